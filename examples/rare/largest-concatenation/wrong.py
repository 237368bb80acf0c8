# expect: verdict=WA
# Numbers are ordered after padding each with its own first digit.
input()
a = input().split()
a.sort(key=lambda s: s.ljust(10, s[0]), reverse=True)
print("".join(a))
