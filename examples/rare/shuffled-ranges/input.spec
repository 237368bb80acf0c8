// For each query, print YES if the K items from position p are a rearrangement of the K items from position q.
N Q
A[N]
Q lines: K p q
where
1 <= N, Q <= 1000
1 <= A <= 10^6
1 <= K <= N
1 <= p, q <= N
p + K - 1 <= N
q + K - 1 <= N
