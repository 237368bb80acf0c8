print(7, 1, 7, 3)
print(7, 5, 7, 9)
