// Print how many times the most frequent item of A occurs.
N
A[N]
where
1 <= N <= 2*10^5
0 <= A <= 10^9
