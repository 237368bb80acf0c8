# expect: verdict=AC
start = [0, 1, 2, 3]
score = [0] * 4
for _ in range(int(input())):
    a, b, g = map(int, input().split())
    start[a], start[b] = start[b], start[a]
    score[start[g]] += 1
print(max(score))
