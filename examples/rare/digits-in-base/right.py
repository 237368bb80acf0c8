# expect: verdict=AC
n, b = map(int, input().split())
digits = 0
while n:
    n //= b
    digits += 1
print(digits)
