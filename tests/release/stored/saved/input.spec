N
A[N]
where
1 <= N <= 50
1 <= A <= 99
