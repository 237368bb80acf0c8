// For each of Q numbers, print how many divisors it has.
Q
Q lines: x
where
1 <= Q <= 1000
1 <= x <= 10^9
