import random
mode = input("Face the cabin boy (easy) or the captain (hard)? ").strip().lower()
gold = random.randint(10, 100)
tide = 0
while gold > 0:
    tide += 1
    print(f"Tide {tide}, wind {random.randint(3, 40)} knots. {gold} doubloons in the chest.")
    if tide % 2:
        t = int(input("How many do ye take? "))
        while t < 1 or t > max(1, gold // 2):
            t = int(input("Belay that! How many? "))
    else:
        if mode == "easy":
            t = random.randint(1, gold // 2 + 1)
        else:
            t = min(max(1, gold // 2), gold + 1 - 2 ** (gold.bit_length() - 1))
        print("The pirate takes", t)
    gold -= t
print("You lose, matey." if tide % 2 else "You win, matey.")
