import random


def legal(take, acorns):
    return take >= 1 and take <= acorns / 2


def squirrel(acorns, cunning):
    if cunning:
        for stash in (63, 31, 15, 7, 3, 1):
            if legal(acorns - stash, acorns):
                return acorns - stash
    take = random.randint(1, acorns)
    while not legal(take, acorns):
        take = random.randint(1, acorns)
    return take


print("Autumn in the park. The one who picks up the last acorn loses.")
pet = input("A squirrel approaches. What will you call it? ") or "Nutkin"
cunning = input("Is " + pet + " cunning or clueless? ").strip().lower() == "cunning"
low = int(input("Fewest acorns there could be: "))
high = int(input("Most acorns there could be: "))
acorns = random.randint(min(low, high), max(low, high))
day = 0
DAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"]

while acorns > 0:
    print(DAYS[day % 7] + ":", acorns, "acorns under the oak")
    if day % 2 == 0:
        take = int(input("You gather: "))
        if not (legal(take, acorns) or take == acorns == 1):
            print(pet, "chatters angrily. One to half, please.")
            continue
    else:
        take = squirrel(acorns, cunning)
        print(pet, "buries", take)
    acorns -= take
    day += 1

print("Winter comes.", "You are the winner." if day % 2 == 0 else pet + " is the winner.")
