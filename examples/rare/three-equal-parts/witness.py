print(4)
print(5, -5, 8, -8)
