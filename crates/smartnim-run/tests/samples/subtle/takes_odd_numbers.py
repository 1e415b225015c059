# It plays another game, in which 1, 3 or 4 are taken.
import random

pile = random.randint(10, 100)
human = random.choice([True, False])
while pile > 0:
    if human:
        take = int(input(f"{pile} left. Your take: "))
        if take not in (1, 3, 4) or take > pile:
            print("Not allowed.")
            continue
    else:
        take = random.choice([take for take in (1, 3, 4) if take <= pile])
        print("The computer takes", take)
    pile -= take
    human = not human
print("You win." if human else "You lose.")
