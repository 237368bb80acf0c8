// For each query, print the number of edges between vertices a and b of the tree.
N Q
N-1 lines: u v
Q lines: a b
where
2 <= N <= 10^5
1 <= Q <= 2*10^5
(u, v) is a tree on 1..N
1 <= a, b <= N
