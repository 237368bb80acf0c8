# expect: verdict=AC
input()
a = list(map(int, input().split()))
total = sum(a)
prefix = firsts = ways = 0
for x in a[:-1]:
    prefix += x
    if 3 * prefix == 2 * total:
        ways += firsts
    if 3 * prefix == total:
        firsts += 1
print(ways)
