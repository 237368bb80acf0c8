# expect: verdict=TLE
# The cells of one colour are scanned again from each of them.
n = int(input())
a = list(map(int, input().split()))
cells = {}
for i, colour in enumerate(a):
    cells.setdefault(colour, []).append(i)
dist = [-1] * n
dist[0] = 0
queue = [0]
for i in queue:
    if dist[-1] >= 0:
        break
    for group in ((max(i - 1, 0), min(i + 1, n - 1)), cells[a[i]]):
        for j in group:
            if dist[j] < 0:
                dist[j] = dist[i] + 1
                queue.append(j)
print(dist[-1])
