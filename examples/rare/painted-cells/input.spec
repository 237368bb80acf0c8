// N cells of a huge board are painted, some perhaps more than once. Print how many cells end up painted.
N
N lines: r c
where
1 <= N <= 10^5
1 <= r, c <= 10^9
