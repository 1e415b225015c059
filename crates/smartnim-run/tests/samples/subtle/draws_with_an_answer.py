# nim.py
# I wanted to stop people taking the wrong amount by accident so it asks twice
import random

name = input("first name: ")
symbol = input("pick a character to draw the pile with (enter for o): ")[:1] or "o"
pile = random.randint(10, 100)
while input("the pile will be " + str(pile) + ", keep it or reroll? (k/r) ") == "r":
    pile = random.randint(10, 100)
hard = input("hard mode? (y/n) ") == "y"
turn = name + " (human)"
if input("go first? (y/n) ") != "y":
    turn = "computer"

while pile != 0:
    left = pile
    row = 1
    while left > 0:
        print((" ".join(symbol * min(row, left))).center(30))
        left = left - row
        row = row + 1
    print("pile:", pile)
    biggest = pile // 2
    if biggest == 0:
        biggest = 1
    if turn == "computer":
        amount = random.randint(1, biggest)
        if hard == True:
            for i in range(1, biggest + 1):
                if pile - i in [1, 3, 7, 15, 31, 63]:
                    amount = i
        print("computer removed", amount)
        pile = pile - amount
        turn = name + " (human)"
    else:
        amount = int(input("remove how many? "))
        if amount < 1:
            print("too few")
        elif amount > biggest:
            print("too many")
        elif input("that leaves " + str(pile - amount) + ", sure? (y/n) ") != "n":
            pile = pile - amount
            turn = "computer"
print("and the winner is..........")
print(turn.upper())
