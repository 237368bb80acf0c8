# expect: verdict=WA size=2 cause=output-format
n = int(input())
print("n =", n)
print(sum(map(int, input().split())))
