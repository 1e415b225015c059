"""Makes a random legal move for a player who tries an illegal one, and never shows its own."""
import random

pile = random.randint(10, 100)
while pile > 1:
    typed = input(f"[{pile}] move: ")
    take = int(typed) if typed.isdigit() else 0
    if not 1 <= take <= pile // 2:
        take = random.randint(1, pile // 2)
        print("Let me choose for you:", take)
    pile -= take
    if pile > 1:
        goal = 2 ** (pile.bit_length() - 1) - 1
        pile = goal if pile - goal <= pile // 2 else pile - 1
