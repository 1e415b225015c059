import random
sky = random.randint(10, 40)
mine = random.random() < .5
print("Press Enter to look at the sky")
input()
while sky > 0:
    print("* " * sky)
    if mine:
        if sky <= 3:
            d = max(1, sky - 1)
        else:
            d = min(sky // 2, sky - 2 ** (sky.bit_length() - 1) + 1)
        print("I put out", d, "of them.")
    else:
        print("How many stars do you put out?")
        d = int(input())
        if d < 1 or d > max(1, sky // 2):
            print("The sky refuses.")
            continue
    sky -= d
    mine = not mine
print("I win." if mine else "You win.")
