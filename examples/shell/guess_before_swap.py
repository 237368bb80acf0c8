# expect: verdict=WA size=7 cause=shell/guess-before-swap
start = [0, 1, 2, 3]
score = [0] * 4
for _ in range(int(input())):
    a, b, g = map(int, input().split())
    score[start[g]] += 1
    start[a], start[b] = start[b], start[a]
print(max(score))
