# expect: verdict=AC
x1, y1, r1 = map(int, input().split())
x2, y2, r2 = map(int, input().split())
print("YES" if (x1 - x2) ** 2 + (y1 - y2) ** 2 <= (r1 + r2) ** 2 else "NO")
