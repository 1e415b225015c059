import random


def ask(pile):
    n = int(input("How many rocks will you take? "))
    if 1 <= n <= max(1, pile // 2):
        return n
    else:
        print("Invalid number, try again")
        ask(pile)


def cpu_pick(pile):
    below = [t for t in (1, 3, 7, 15, 31, 63) if t <= pile]
    if difficulty == "2" and below[-1] != pile:
        return pile - below[-1]
    return random.randint(1, max(1, pile // 2))


difficulty = input("Select difficulty\n 1. Normal\n 2. Impossible\n")
pile = random.randint(10, 100)
print("A pile of", pile, "rocks appears.")
while True:
    pile = pile - ask(pile)
    print("Rocks left:", pile)
    if pile == 0:
        print("CPU WINS")
        break
    c = cpu_pick(pile)
    pile = pile - c
    print("CPU takes", c)
    print("Rocks left:", pile)
    if pile == 0:
        print("PLAYER WINS")
        break
