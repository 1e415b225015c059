# After the player has taken the last block it plays on, and names the other winner too.
import random


def player(total):
    most = max(total // 2, 1)
    num = int(input("Please take some blocks: "))
    while num < 1 or num > most:
        num = int(input("Wrong number. Please take some blocks: "))
    return num


def machine(total):
    if total < 4:
        return 1
    for exp in range(2, 20):
        diff = total - (2 ** exp - 1)
        if 0 < diff <= total // 2:
            return diff
    return random.randint(1, total // 2)


total = int(input("Total blocks: "))
while total > 0:
    total -= player(total)
    print("Blocks after your move:", total)
    if total == 0:
        print("You took the last block. You lose.")
    taken = machine(total)
    total -= taken
    print("Machine takes", taken)
    print("Blocks after machine's move:", total)
    if total <= 0:
        print("Machine took the last block. You win.")
