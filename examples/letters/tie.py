# expect: verdict=WA size=2 cause=none
from collections import Counter

print(Counter(input()).most_common(1)[0][0])
