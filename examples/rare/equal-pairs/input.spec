// Print how many pairs of positions i < j have equal items.
N
A[N]
where
1 <= N <= 3*10^5
1 <= A <= 10^9
