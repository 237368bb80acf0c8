// N jobs of length A run one at a time, in any order. Print the least sum of their finishing times.
N
A[N]
where
1 <= N <= 3*10^5
1 <= A <= 10^6
