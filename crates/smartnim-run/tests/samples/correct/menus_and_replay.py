"""A main menu, lettered levels, a y/n starter, colours, pauses and another game on offer."""
import random

GREEN, PLAIN = "\033[1;32m", "\033[0m"
SAFE = (63, 31, 15, 7, 3, 1)


def ask_take(coins):
    top = max(1, coins // 2)
    while True:
        raw = input(f"How many coins will you take? [1-{top}] ")
        if raw.isdigit() and 1 <= int(raw) <= top:
            return int(raw)
        print(f"Sorry, {raw} is not allowed with {coins} on the table.")


def game():
    print("Choose your opponent:\n  a) Easy - plays at random\n  b) Hard - never errs")
    hard = input("Your choice: ").strip().lower() == "b"
    mine = input("Would you like to go first? (y/n) ").strip().lower() == "y"
    coins, round_number = random.randint(10, 100), 0
    while coins:
        round_number += 1
        print(f"--- Round {round_number} ---\n{GREEN}{coins}{PLAIN} coins {'o' * coins}")
        if mine:
            coins -= ask_take(coins)
        else:
            input("Press Enter to see my move.")
            goals = [coins - safe for safe in SAFE if 1 <= coins - safe <= coins // 2]
            take = goals[0] if hard and goals else random.randint(1, max(1, coins // 2))
            print(f"I pocket {take} coin{'s' * (take != 1)}.")
            coins -= take
        mine = not mine
    print("You win!" if mine else "You lose!")


print("=== NIM 2.0 ===\n1. Start a game\n2. Rules\n0. Quit")
if input("> ") == "1":
    game()
    while input("Play again? (y/n) ") == "y":
        game()
