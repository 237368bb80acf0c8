// Print the sum of A.
N
A[N]
where
1 <= N <= 2*10^5
1 <= A <= 10^9
