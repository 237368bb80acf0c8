import sys

print(1)
print(int(sys.argv[1]) % 99 + 1)
