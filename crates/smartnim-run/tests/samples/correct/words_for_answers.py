"""Asks for a name, words and a heap within limits, and makes a legal move for a cheat."""
import random

name = input("What is your name? ")
starter = input("Who starts, 'player' or 'computer'? ")
level = input("Difficulty (easy/hard): ")
size = 0
while not 12 <= size <= 80:
    size = int(input("How many sticks are there in the pile? "))
turn = starter
while size > 1:
    if turn == "player":
        take = int(input(f"{name}, {size} sticks remain. Remove: "))
        if not 1 <= take <= size // 2:
            take = min(max(take, 1), size // 2)
            print(f"That is not allowed, so you take {take} instead.")
    else:
        take = size - 2 ** (size.bit_length() - 1) + 1
        if level != "hard" or take > size // 2:
            take = random.randint(1, size // 2)
        print(f"The computer removes {take}.")
    size -= take
    turn = "computer" if turn == "player" else "player"
raise SystemExit(f"The {turn} is left with the last stick and loses.")
