# expect: verdict=WA size=7 cause=shell/score-not-reset
rounds = [tuple(map(int, input().split())) for _ in range(int(input()))]
best = score = 0
for pebble in (1, 2, 3):
    for a, b, g in rounds:
        pebble = {a: b, b: a}.get(pebble, pebble)
        score += pebble == g
    best = max(best, score)
print(best)
