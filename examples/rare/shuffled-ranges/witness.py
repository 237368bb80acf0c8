print(6, 1)
print(1, 5, 6, 2, 3, 7)
print(3, 1, 4)
