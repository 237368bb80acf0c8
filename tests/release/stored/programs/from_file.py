open("sum.out", "w").write(str(sum(map(int, open("sum.in").read().split()[1:]))))
