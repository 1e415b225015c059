"""Checks the player with `if` for `while`, and has no random range at a heap of 1."""
import random

left = random.randint(10, 100)
while left > 0:
    take = int(input("{} left, take how many? ".format(left)))
    if take < 1 or take > max(1, left // 2):
        take = int(input("Invalid. Take how many? "))
    left -= take
    if left > 0:
        goal = 2 ** (left.bit_length() - 1) - 1
        left = goal if left - goal <= left // 2 else left - random.randint(1, left // 2)
