n = 200000
print(n)
print(*[1] * (n - 1), 10**6)
