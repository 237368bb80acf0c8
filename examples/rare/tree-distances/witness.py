n, q = 100000, 200000
print(n, q)
for v in range(1, n):
    print(v, v + 1)
for i in range(q):
    print(1 + i % 100, n - i % 97)
