# expect: verdict=AC
from math import isqrt

print(isqrt(int(input())))
