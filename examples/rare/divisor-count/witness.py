print(1)
print(31607**2)
