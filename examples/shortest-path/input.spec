// Print the length of the shortest path from vertex 1 to vertex N. Edges go both ways.
N M
M lines: u v w
where
2 <= N <= 10^4
1 <= M <= 2*10^4
(u, v) is a simple connected graph on 1..N
1 <= w <= 10^9
