print(1)
print(151 * 751 * 28351)
