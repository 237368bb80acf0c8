// Each of M one-way roads has a toll w. Print the least total toll from town 1 to town N, or -1.
N M
M lines: u v w
where
2 <= N <= 10^5
1 <= M <= 2*10^5
1 <= u, v <= N
u != v
1 <= w <= 10^9
