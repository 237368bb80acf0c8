# expect: verdict=WA size=11 cause=none
n, m = map(int, input().split())
edges = [[] for _ in range(n + 1)]
for _ in range(m):
    u, v, w = map(int, input().split())
    edges[u].append((v, w))
    edges[v].append((u, w))
distance, queue = {1: 0}, [1]
for u in queue:
    for v, w in edges[u]:
        if v not in distance:
            distance[v] = distance[u] + w
            queue.append(v)
print(distance[n])
