// Print the number of edges from vertex 1 to the vertex farthest from it.
N
N-1 lines: u v
where
2 <= N <= 10^5
(u, v) is a tree on 1..N
