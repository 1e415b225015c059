import random

n = int(input("Starting heap: "))
players_turn = random.random() < 0.5
while n > 1:
    if players_turn:
        take = int(input(f"| left: {n} | limit: {n // 2} |\n? "))
        if not 1 <= take <= n // 2:
            continue
    else:
        aim = n + 1 - (1 << (n.bit_length() - 1))
        take = aim if aim <= n // 2 else random.randint(1, n // 2)
    n -= take
    print(f"-{take}")
    players_turn = not players_turn
print("You lose." if players_turn else "You win.")
while True:
    int(input("Noch einmal? "))
