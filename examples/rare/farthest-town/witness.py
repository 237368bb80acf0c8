k = 150000
hub = k + 2
print(hub, 2 * k)
for v in range(2, hub):
    print(1, v, v)
    print(v, hub, 2 * (hub - v))
