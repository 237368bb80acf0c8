# expect: verdict=RE size=4 cause=wrong-io-file
lines = open("shellgame.in").read().splitlines()
start, score = [0, 1, 2, 3], [0] * 4
for line in lines[1:]:
    a, b, g = map(int, line.split())
    start[a], start[b] = start[b], start[a]
    score[start[g]] += 1
print(max(score), file=open("shellgame.out", "w"))
