# expect: verdict=TLE
# Integer keys can fill the probe sequence of one key in a dict.
input()
counts = {}
for x in map(int, input().split()):
    counts[x] = counts.get(x, 0) + 1
print(max(counts.values()))
