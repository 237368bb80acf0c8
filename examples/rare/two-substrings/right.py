# expect: verdict=AC
s = input()
ab, ba = s.find("AB"), s.find("BA")
print("YES" if (ab >= 0 and "BA" in s[ab + 2 :]) or (ba >= 0 and "AB" in s[ba + 2 :]) else "NO")
