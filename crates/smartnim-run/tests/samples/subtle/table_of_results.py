import random

ROW = "{:>4} | {:<9}| {:>4} | {:>4}"

heap = int(input("Initial heap size: "))
level = input("Level - 1 easy, 2 hard: ")
totals = {"You": 0, "Computer": 0}
mover = "You"
no = 1
print(ROW.format("#", "player", "took", "left"))
print(ROW.format(0, "(start)", "", heap))
while heap:
    top = heap // 2 if heap != 1 else 1
    if mover == "You":
        take = int(input("take? "))
        if take < 1 or take > top:
            print("allowed: 1 to", top)
            continue
    else:
        take = heap - 2 ** (heap.bit_length() - 1) + 1
        if level != "2" or take > top:
            take = random.randint(1, top)
    heap -= take
    totals[mover] += take
    print(ROW.format(no, mover, take, heap))
    no += 1
    mover = "You" if mover == "Computer" else "Computer"

print()
print("Player     Items  Won  Lost")
for who in totals:
    print(f"{who:<10} {totals[who]:>5}  {int(who == mover):>3}  {int(who != mover):>4}")
