print(2)
print(121, 12)
