// Print 1 + A + A^2 + ... + A^(N-1) modulo 998244353.
A N
where
1 <= A, N <= 10^18
