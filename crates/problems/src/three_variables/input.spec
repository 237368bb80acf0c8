N A B C
N lines: S
where
1 <= N <= 10^5
0 <= A, B, C <= 10^9
S in {AB, AC, BC}
