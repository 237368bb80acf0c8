// `1 k x` sets A[k] to x. `2 l r` prints the sum of A[l] to A[r].
N
A[N]
Q
Q lines, each one of:
  1 k x
  2 l r
where
1 <= N, Q <= 2000
0 <= A, x <= 10^9
1 <= k <= N
1 <= l <= r <= N
count(type = 2) >= 1
