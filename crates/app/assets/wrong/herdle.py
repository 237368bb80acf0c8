answer = input() + input() + input()
guess = input() + input() + input()
stock = {letter: answer.count(letter) for letter in guess}
green = yellow = 0
for a, g in zip(answer, guess):
    if a == g:
        green += 1
    elif stock[g] > 0:
        yellow += 1
    stock[g] -= 1
print(green)
print(yellow)
