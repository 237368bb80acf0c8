# expect: verdict=RE cause=stack-overflow
height, width = map(int, input().split())
grid = [list(input()) for _ in range(height)]


def sink(y, x):
    if not (0 <= y < height and 0 <= x < width and grid[y][x] == "#"):
        return 0
    grid[y][x] = "."
    for dy, dx in (1, 0), (-1, 0), (0, 1), (0, -1):
        sink(y + dy, x + dx)
    return 1


print(sum(sink(y, x) for y in range(height) for x in range(width)))
