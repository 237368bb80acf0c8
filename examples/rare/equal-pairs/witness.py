# With 23000 keys, the table of libstdc++ has 42043 buckets.
n = 300000
print(n)
print(*((i % 23000 + 1) * 42043 for i in range(n)))
