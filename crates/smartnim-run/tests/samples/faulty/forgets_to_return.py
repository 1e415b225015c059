"""Asks again by recursion, and throws the new answer away."""
import random


def ask(stones):
    take = int(input("How many? "))
    if not 1 <= take <= stones // 2:
        print("Invalid")
        ask(stones)
    return take


stones = random.randint(10, 100)
while stones > 1:
    print(stones, "stones")
    stones -= ask(stones)
    if stones > 1:
        goal = 2 ** (stones.bit_length() - 1) - 1
        stones = goal if stones - goal <= stones // 2 else stones - 1
