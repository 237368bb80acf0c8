# expect: verdict=WA
# When the total is zero, one position serves as both cuts.
input()
a = list(map(int, input().split()))
total = sum(a)
prefix = firsts = ways = 0
for x in a[:-1]:
    prefix += x
    if 3 * prefix == total:
        firsts += 1
    if 3 * prefix == 2 * total:
        ways += firsts
print(ways)
