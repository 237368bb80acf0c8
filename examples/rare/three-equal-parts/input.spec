// Print in how many ways A can be cut into three non-empty runs with equal sums.
N
A[N]
where
1 <= N <= 10^5
-10^9 <= A <= 10^9
