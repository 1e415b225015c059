# The computer opens, and names its take before the heap, which is shown nowhere else at the start.
import random

pile = random.randint(10, 100)
human = False
while pile > 0:
    most = max(1, pile // 2)
    if human:
        take = int(input("You? "))
        print(f"You take {take} of the {pile}")
        if not 1 <= take <= most:
            print("Not allowed.")
            continue
    else:
        take = pile + 1 - 2 ** (pile.bit_length() - 1)
        if take > most:
            take = random.randint(1, most)
        print(f"The computer takes {take} of the {pile}")
    pile -= take
    human = not human
print("You win." if human else "You lose.")
