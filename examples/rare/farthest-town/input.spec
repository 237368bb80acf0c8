// The towns are joined by two-way roads of length w. Print the largest distance from town 1 to a town.
N M
M lines: u v w
where
2 <= N <= 2*10^5
1 <= M <= 3*10^5
(u, v) is a simple connected graph on 1..N
1 <= w <= 10^9
