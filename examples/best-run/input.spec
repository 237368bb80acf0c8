// Print the largest sum of one or more neighbouring items of A.
N
A[N]
where
1 <= N <= 2*10^5
-10^9 <= A <= 10^9
