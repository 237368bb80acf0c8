print(6, 6)
for first in (1, 4):
    for i in range(3):
        print(first + i, first + (i + 1) % 3)
