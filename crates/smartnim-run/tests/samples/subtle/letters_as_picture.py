# The heap is shown only as a row of letters.
import random

pile = random.randint(10, 100)
human = random.choice([True, False])
while pile > 0:
    most = max(1, pile // 2)
    if human:
        print("O " * pile)
        take = int(input("Your take: "))
        if not 1 <= take <= most:
            print("Not allowed.")
            continue
    else:
        take = pile + 1 - 2 ** (pile.bit_length() - 1)
        if take > most:
            take = random.randint(1, most)
        pass
    pile -= take
    human = not human
print("You win." if human else "You lose.")
