import random

heap = int(input("Starting heap: "))
if heap > 120:
    print("That is too many, so we use 100.")
    heap = 100
smart = input("Mode (1 dumb, 2 smart): ") == "2"
while heap > 1:
    take = int(input(f"{heap} left. How many do you take? "))
    if not 1 <= take <= heap // 2:
        continue
    heap -= take
    if heap == 1:
        print("You win.")
        break
    target = 2 ** heap.bit_length() - 1
    take = heap - target if smart and target != heap else random.randint(1, heap // 2)
    heap -= take
    print(f"The computer takes {take}.")
else:
    print("You lose.")
