# expect: verdict=WA size=5 cause=none
n = int(input())
depth = [0] * (n + 1)
for _ in range(n - 1):
    parent, child = sorted(map(int, input().split()))
    depth[child] = depth[parent] + 1
print(max(depth))
