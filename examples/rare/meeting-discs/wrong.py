# expect: verdict=WA
# The distance is a float, so discs that barely miss seem to touch.
x1, y1, r1 = map(int, input().split())
x2, y2, r2 = map(int, input().split())
distance = ((x1 - x2) ** 2 + (y1 - y2) ** 2) ** 0.5
print("YES" if distance <= r1 + r2 else "NO")
