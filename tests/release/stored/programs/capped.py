input()
print(sum(min(int(a), 6) for a in input().split()))
