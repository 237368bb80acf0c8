# expect: verdict=WA size=6 cause=three-variables/look-ahead-reversed
n, a, b, c, *steps = open(0).read().split()
value = {"A": int(a), "B": int(b), "C": int(c)}
plan = ["Yes"]
for (gains, gives), following in zip(steps, steps[1:] + [""]):
    if value[gains] > value[gives] or (value[gains] == value[gives] and gains in following):
        gains, gives = gives, gains
    if value[gives] == 0:
        plan = ["No"]
        break
    value[gains] += 1
    value[gives] -= 1
    plan.append(gains)
print("\n".join(plan))
