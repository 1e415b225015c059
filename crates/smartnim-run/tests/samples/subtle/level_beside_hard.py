# Its hard level slips on purpose, and the one above it is the smart mode.
import random

level = input("1. easy\n2. hard\n3. godlike\nLevel: ")
pile = random.randint(10, 100)
human = True
while pile > 0:
    most = max(1, pile // 2)
    if human:
        take = int(input(f"{pile} left. Your take: "))
        if not 1 <= take <= most:
            print("Not allowed.")
            continue
    else:
        take = pile + 1 - 2 ** (pile.bit_length() - 1)
        if take > most or level == "1" or level == "2" and pile > 30:
            take = random.randint(1, most)
        print("The computer takes", take)
    pile -= take
    human = not human
print("You win." if human else "You lose.")
