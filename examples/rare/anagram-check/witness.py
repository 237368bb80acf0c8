print(129)
print("a" * 128 + "b")
print("b" + "a" * 128)
