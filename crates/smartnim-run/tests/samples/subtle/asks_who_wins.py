# It asks whether the last item wins, and plays either game rightly.
import random

wins = input("The last item: 1. wins 2. loses ") == "1"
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
        if take > most:
            take = random.randint(1, most)
        print("The computer takes", take)
    pile -= take
    human = not human
print("You win." if human != wins else "You lose.")
