// Replace this example. First draw the input: a line with N, then a line with N values.
// Other lines:  M lines: u v w     T tests: n k
N
A[N]
where
// Then copy the limits.
// Other rules:  S is N chars from a-z     A is distinct     (u, v) is a tree on 1..N
1 <= N <= 2*10^5
1 <= A <= 10^9
