rounds = [list(map(int, input().split())) for _ in range(int(input()))]
best = 0
for start in range(1, 3):
    pebble, score = start, 0
    for a, b, g in rounds:
        if pebble == a:
            pebble = b
        elif pebble == b:
            pebble = a
        if pebble == g:
            score += 1
    best = max(best, score)
print(best)
