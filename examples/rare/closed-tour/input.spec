// Print YES if one closed walk can use each of the M two-way roads exactly once, and NO otherwise.
N M
M lines: u v
where
3 <= N <= 10^5
1 <= M <= 2*10^5
(u, v) is a simple graph on 1..N
