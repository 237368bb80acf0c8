n, *a = map(int, open(0).read().split())
assert len(a) == n > 0 and all(1 <= x <= 99 for x in a)
