# expect: verdict=WA
# The formula misses the exception for a square two steps away along a diagonal.
x1, y1, x2, y2 = map(int, input().split())
y, x = sorted((abs(x1 - x2), abs(y1 - y2)))
if (x, y) == (1, 0):
    print(3)
else:
    moves = max((x + 1) // 2, (x + y + 2) // 3)
    print(moves + (moves + x + y) % 2)
