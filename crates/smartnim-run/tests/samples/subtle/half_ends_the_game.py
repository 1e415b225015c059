# It ends the game over an illegal take, and counts exactly half as one.
import random

pile = random.randint(10, 100)
human = random.choice([True, False])
while pile > 0:
    most = max(1, pile // 2)
    if human:
        take = int(input(f"{pile} left. Your take: "))
        if take < 1 or take > 1 and 2 * take >= pile:
            print("Illegal move, you lose.")
            raise SystemExit
    else:
        take = pile + 1 - 2 ** (pile.bit_length() - 1)
        if take > most:
            take = random.randint(1, most)
        print("The computer takes", take)
    pile -= take
    human = not human
print("You win." if human else "You lose.")
