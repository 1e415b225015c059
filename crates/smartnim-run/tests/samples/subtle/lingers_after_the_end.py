# It names the winner in Spanish, and then waits for ever.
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
        print("The computer takes", take)
    pile -= take
    human = not human
print("Ganaste" if human else "Perdiste")
import time
while True: time.sleep(1)
