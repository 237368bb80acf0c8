# expect: verdict=AC
input()
a = input().split()
a.sort(key=lambda s: (s * 20)[:20], reverse=True)
print("".join(a))
