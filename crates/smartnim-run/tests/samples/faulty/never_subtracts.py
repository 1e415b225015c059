"""Announces its move and forgets to make it."""
import random


def computer(pile):
    take = random.randint(1, max(1, pile // 2))
    print("The computer takes", take)
    pile -= take


pile = random.randint(10, 100)
while pile > 0:
    print("The pile holds", pile)
    take = int(input("You take: "))
    if 1 <= take <= max(1, pile // 2):
        pile -= take
        if pile:
            computer(pile)
