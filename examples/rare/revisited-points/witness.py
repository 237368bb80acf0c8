n = 100000
print(n)
for x in range(n):
    print(x, 31 * (n - x))
