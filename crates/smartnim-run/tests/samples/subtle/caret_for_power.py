# It writes 2^k for a power, so its smart mode wins only by luck.
import random

def dumb(n):
    return random.randint(1, n // 2)

def smart(n):
    for k in range(1, 10):
        goal = 2^k - 1
        if goal >= 1 and 1 <= n - goal <= n // 2:
            return n - goal
    return dumb(n)

print("~~~ Nim ~~~")
player = input("Player name: ")
n = random.randint(20, 50)
brain = smart if input("Smart computer? (yes/no): ").lower().startswith("y") else dumb
champion = None
while not champion:
    print(f"{player}, there are {n} stones.")
    s = int(input("Stones to remove: "))
    if s < 1 or s > n // 2:
        print("Try a different number.")
        continue
    n -= s
    if n == 1:
        champion = player
    else:
        s = brain(n)
        n -= s
        print(f"Computer removes {s} stones.")
        if n == 1:
            champion = "Computer"
print(f"Just one stone remains. {champion} is the champion!")
