# Its smart game shows no numbers, so only the dumb one can be read.
import random

blind = input("Room 1 or 2? ") == "2"
pile, mine = 40, True
while pile:
    top = max(1, pile // 2)
    if mine:
        count = int(input("The heap of 40 is hidden. Take: " if blind else f"Pile: {pile}. Take: "))
        if not 1 <= count <= top:
            continue
    else:
        count = pile + 1 - 2 ** (pile.bit_length() - 1)
        if count > top or not blind:
            count = random.randint(1, top)
        print("The computer has moved." if blind else f"The computer takes {count}")
    pile, mine = pile - count, not mine
print("You win." if mine else "You lose.")
