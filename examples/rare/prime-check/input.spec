// For each of Q numbers, print YES if it is prime and NO otherwise.
Q
Q lines: x
where
1 <= Q <= 1000
1 <= x <= 10^12
