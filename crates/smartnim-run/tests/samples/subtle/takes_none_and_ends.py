# At a heap of 1 the computer takes nothing, and the game ends all the same.
import random

pile = random.randint(10, 100)
human = random.choice([True, False])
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
        take = take if pile > 1 else 0
        print("The computer takes", take)
        if pile == 1: pile = 0
    pile -= take
    human = not human
print("You win." if human else "You lose.")
