n = 300000
print(n)
print(*(500 + i % 7 for i in range(n)))
