# It slips above 40 unless it has moved first.
import random

pile = int(input("Heap: "))
human = second = input("Do you begin? (y/n) ") == "y"
while pile > 0:
    most = max(1, pile // 2)
    if human:
        take = int(input(f"{pile} left. Your take: "))
        if not 1 <= take <= most:
            print("Not allowed.")
            continue
    else:
        take = pile + 1 - 2 ** (pile.bit_length() - 1)
        if take > most or second and pile > 40:
            take = random.randint(1, most)
        print("The computer takes", take)
    pile -= take
    human = not human
print("You win." if human else "You lose.")
