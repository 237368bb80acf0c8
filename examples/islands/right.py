# expect: verdict=AC
height, _ = map(int, input().split())
land = {(y, x) for y in range(height) for x, cell in enumerate(input()) if cell == "#"}
count = 0
while land:
    count += 1
    queue = [land.pop()]
    for y, x in queue:
        near = {(y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)} & land
        land -= near
        queue += near
print(count)
