// Print how many ordered pairs of different positions (i, j) have A[i] dividing A[j].
N
A[N]
where
1 <= N <= 2*10^5
1 <= A <= 10^6
