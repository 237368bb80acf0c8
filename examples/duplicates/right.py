# expect: verdict=AC
for _ in range(int(input())):
    print("YES" if int(input()) > len(set(input().split())) else "NO")
