# expect: verdict=WA size=18 cause=output-format
cells = "".join(open(0).read().split())
answer, guess = cells[:9], cells[9:]
green = sum(a == g for a, g in zip(answer, guess))
print(green, sum(min(answer.count(c), guess.count(c)) for c in set(guess)) - green)
