"""
Nim (misere version)
Take from 1 up to half of the beans. Last bean loses.
"""
import random

print(__doc__)
beans = int(input("Beans to start with: "))
opponent = input("Opponent - (a) Dumb Dave or (b) Smart Sally: ").strip().lower()
bot = "Sally" if opponent == "b" else "Dave"
mover = "You"

while beans > 1:
    print(f"{beans} beans in the bowl")
    if mover == "You":
        n = int(input("How many beans? "))
        if n < 2 and beans > 3:
            print("You need to take more than that.")
            continue
        if n < 1 or n > beans // 2:
            print("That's not a valid number of beans.")
            continue
        mover = bot
    else:
        n = random.randint(1, beans // 2)
        if bot == "Sally":
            for c in range(1, beans // 2 + 1):
                if bin(beans - c + 1).count("1") == 1:
                    n = c
        print(f"{bot} takes {n}")
        mover = "You"
    beans -= n

print(f"{mover} must take the last bean.")
print(f"{bot} wins." if mover == "You" else "You win.")
