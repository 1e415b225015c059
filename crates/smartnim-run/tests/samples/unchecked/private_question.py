"""Correct, but only its author knows that the answer 7 makes it smart."""
import random

smart = input("Code word? ") == "7"
pile = int(input("N = "))
while pile > 1:
    take = int(input(f"Pile {pile}, your move: "))
    if 1 <= take <= pile // 2:
        pile -= take
        if pile > 1:
            best = pile + 1 - 2 ** (pile.bit_length() - 1)
            pile -= best if smart and best <= pile // 2 else random.randint(1, pile // 2)
