print(65, 96)
for u in range(1, 65, 2):
    print(u, u + 1)
    print(u + 1, u + 2)
    print(u, u + 2)
