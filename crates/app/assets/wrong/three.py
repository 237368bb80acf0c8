n, a, b, c = map(int, input().split())
value = {"A": a, "B": b, "C": c}
plan = ["Yes"]
for _ in range(n):
    gains, gives = input().strip()
    if value[gains] > value[gives]:
        gains, gives = gives, gains
    if value[gives] == 0:
        plan = ["No"]
        break
    value[gains] += 1
    value[gives] -= 1
    plan.append(gains)
print("\n".join(plan))
