n = 160000
print(n)
print(*[1] * (n - 3), 2, 3, 4)
