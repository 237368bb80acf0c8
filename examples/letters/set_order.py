# expect: verdict=WA size=2 cause=unstable
s = input()
print(max(set(s), key=s.count))
