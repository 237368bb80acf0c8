// Each of M slopes leads from station u down to station v. Print how many stations can be reached from station 1.
N M
M lines: u v
where
2 <= N <= 10^5
1 <= M <= 2*10^5
1 <= u < v <= N
(u, v) are distinct
