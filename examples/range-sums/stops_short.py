# expect: verdict=WA size=6 cause=none
input()
a = [0, *map(int, input().split())]
for _ in range(int(input())):
    kind, left, right = map(int, input().split())
    if kind == 1:
        a[left] = right
    else:
        print(sum(a[left:right]))
