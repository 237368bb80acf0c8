# expect: verdict=WA
# Only the first AB and the last BA are tried.
s = input()
ab, ba = s.find("AB"), s.rfind("BA")
print("YES" if ab >= 0 and ba >= 0 and abs(ab - ba) >= 2 else "NO")
