# It asks for a name that it never prints, and its computer only ever plays at random.
import random

input("What is your name? ")
pile, mine = random.randint(10, 100), True
while pile:
    top = max(1, pile // 2)
    count = int(input(f"Pile: {pile}. Take: ")) if mine else random.randint(1, top)
    if 1 <= count <= top:
        if not mine:
            print("The computer takes", count)
        pile, mine = pile - count, not mine
print("You win." if mine else "You lose.")
