import random

class Robot:
    def __init__(this, name, clever):
        this.name = name
        this.clever = clever

    def getMove(this, size):
        if size == 1:
            return 1
        power = 2
        while power <= size:
            power *= 2
        if this.clever and size != power - 1:
            return size - (power // 2 - 1)
        return random.randint(1, size // 2)

ok = "n"
while ok != "y":
    size = random.randint(10, 100)
    ok = input("How about a pile of " + str(size) + "? (y = keep, n = draw again) ").lower()
print("Opponents: Homer (plays at random), Lisa (plays perfectly)")
if input("Type your opponent's name: ").lower() == "lisa":
    bot = Robot("Lisa", True)
else:
    bot = Robot("Homer", False)
seat = 0
while seat != 1 and seat != 2:
    seat = int(input("Do you want to be player 1 or player 2? "))
current = 1
while size > 0:
    print("-- " + str(size) + " left --")
    if current == seat:
        move = int(input("You take: "))
        if move < 1 or move > max(1, size // 2):
            print("You can't take that many.")
            continue
    else:
        move = bot.getMove(size)
        print(bot.name + " takes " + str(move))
    size -= move
    current = 3 - current
print(("You are" if current == seat else bot.name + " is") + " the winner.")
