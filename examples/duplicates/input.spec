// For each test, print YES if some value occurs twice, and otherwise NO.
t
t tests:
  n
  a[n]
where
1 <= t <= 1000
1 <= n, a <= 10^5
sum(n) <= 10^5
