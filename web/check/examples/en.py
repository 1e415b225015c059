# This example has one mistake. Read the report, mend it, and check again.
import random


def computer_takes(heap):
    for target in (255, 127, 63, 31, 15, 7, 3, 1):
        if 1 <= heap - target <= heap // 2:
            return heap - target
    return random.randint(1, max(1, heap // 2))


def player_takes(heap):
    while True:
        answer = input(f"There are {heap} stones. How many do you take? ")
        if answer.isdigit() and 1 <= int(answer) <= heap // 2 + 1:
            return int(answer)
        print("Take at least one stone, and at most half of them.")


heap = random.randint(10, 100)
while True:
    heap -= player_takes(heap)
    if heap == 0:
        print("You took the last stone. You lose!")
        break
    taken = computer_takes(heap)
    heap -= taken
    print(f"The computer takes {taken}, which leaves {heap}.")
    if heap == 0:
        print("The computer took the last stone. You win!")
        break
