# expect: verdict=AC
from itertools import accumulate

input()
print(max(accumulate(map(int, input().split()), lambda run, a: max(run + a, a))))
