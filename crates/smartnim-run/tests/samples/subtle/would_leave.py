# Its refusal shows the heap that the take would leave, in the words of a move.
import random

pile = random.randint(10, 100)
human = random.choice([True, False])
while pile > 0:
    most = max(1, pile // 2)
    if human:
        take = int(input(f"Heap: {pile}. Your take: "))
        print("That leaves", pile - take)
        if not 1 <= take <= most:
            print("No, so once more.")
            continue
    else:
        take = pile + 1 - 2 ** (pile.bit_length() - 1)
        if take > most:
            take = random.randint(1, most)
        print("The computer takes", take)
    pile -= take
    human = not human
print("You win." if human else "You lose.")
