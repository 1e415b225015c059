"""Sleeps in every turn, and fails only after the winner is named."""
import os
import time

n = int(input("Heap: "))
while n:
    take = int(input(f"{n} left, take: "))
    if not 1 <= take <= max(1, n // 2):
        continue
    n -= take
    if n == 0:
        break
    take = min(n + 1 - 2 ** (n.bit_length() - 1), max(1, n // 2))
    n -= take
    print("Computer takes", take)
    time.sleep(2)
    os.system("cls")
    if n == 0:
        print("You win")
        time.sleep(600)
        exit()
print("You lose")
import msvcrt

msvcrt.getch()
1 / 0
