# expect: verdict=AC
from collections import Counter

cells = "".join(open(0).read().split())
answer, guess = cells[:9], cells[9:]
green = sum(a == g for a, g in zip(answer, guess))
print(green)
print(sum((Counter(answer) & Counter(guess)).values()) - green)
