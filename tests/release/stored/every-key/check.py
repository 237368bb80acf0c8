import sys

output, answer = (open(name).read().split() for name in sys.argv[2:4])
sys.exit(output != answer and "not the sum")
