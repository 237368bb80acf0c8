print(2)
print(12, 345)
print(123, 45)
