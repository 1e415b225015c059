# Correct. Its hard level slips now and then, and only the one above it never does.
import random

level = int(input("1. Easy  2. Hard  3. Nightmare: "))
pile = random.randint(10, 100)
while pile > 1:
    take = int(input(f"{pile} stones. How many do you take? "))
    if not 1 <= take <= pile // 2:
        print("Not allowed.")
        continue
    pile -= take
    if pile == 1:
        print("Computer defeated!")
        break
    take = pile + 1 - 2 ** (pile.bit_length() - 1)
    if take > pile // 2 or random.random() < (1, 0.2, 0)[level - 1]:
        take = random.randint(1, pile // 2)
    pile -= take
    print("The computer takes", take)
else:
    print("You are defeated!")
