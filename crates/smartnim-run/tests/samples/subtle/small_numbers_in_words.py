import random

WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split()


def say(n):
    # small numbers look nicer spelled out
    return WORDS[n] if n < len(WORDS) else str(n)


def butler(n, clever):
    options = list(range(1, n // 2 + 1))
    best = [o for o in options if "0" not in bin(n - o)[2:]]
    return best[0] if clever and best else random.choice(options)


print("Good afternoon. I am Jeeves, and I shall be your opponent.")
title = input("How should I address you (Sir, Madam, Doctor...)? ") or "Sir"
if input("Shall I recite the rules? (y/n) ").startswith("y"):
    print("We remove at least one sugar lump and no more than half.")
    print("The party left with the final lump loses.")
clever = input("Would you have me play cleverly or carelessly? ").strip().lower() != "carelessly"
lumps = int(input("How many lumps shall I put in the bowl? "))
yours = input("Who is to begin, 'me' or 'jeeves'? ").strip().lower() == "me"

while lumps > 1:
    print(f"The bowl contains {say(lumps)} lumps.")
    if yours:
        k = int(input(f"How many would you care for, {title}? "))
        if k < 1 or 2 * k > lumps:
            print("I am afraid that would not be quite proper.")
            continue
    else:
        k = butler(lumps, clever)
        print(f"I shall take {say(k)}, if I may.")
    lumps -= k
    yours = not yours

if yours:
    print(f"The final lump is yours, {title}. I regret to say that I have prevailed.")
else:
    print(f"I am obliged to take the final lump. The game is yours, {title}.")
