# Take every slot that a dict probes for the key 0, then ask for 0 many times.
n, size = 200000, 1 << 17
a, slot = [size], 1
for _ in range(43000):
    a.append(slot)
    slot = (5 * slot + 1) % size
print(n)
print(*a, *[0] * (n - len(a)))
