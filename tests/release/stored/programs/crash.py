print([0, 0][int(input())])
