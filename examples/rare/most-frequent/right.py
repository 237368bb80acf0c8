# expect: verdict=AC
from itertools import groupby

input()
print(max(len(list(run)) for _, run in groupby(sorted(map(int, input().split())))))
