// A drone lands on N points in turn. Print how many landings are on a point that it has visited before.
N
N lines: x y
where
1 <= N <= 10^5
0 <= x, y <= 10^9
