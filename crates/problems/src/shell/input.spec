N
N lines: a b g
where
1 <= N <= 100
1 <= a, b, g <= 3
a != b
