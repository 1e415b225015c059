"""Reads a picture from a sub-folder, and writes into one that it expects to be empty."""
import os

print(open("art/title.txt").read())
os.mkdir("saved")
open("saved/game", "x")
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
