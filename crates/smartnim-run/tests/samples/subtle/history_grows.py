import random

pile = random.randint(10, 100)
smart = random.choice([True, False])
cat_turn = random.choice([True, False])
start = pile

print(r" /\_/\ ")
print(r"( o.o )  Mittens challenges you to knock pens off the desk.")
print(r" > ^ <   One at least, half at most. Last pen gets the blame (and loses).")
print("She may be smart today or she may not. You'll find out at the end.")
input("[Enter] to accept ")

history = [pile]
while pile != 0:
    allowed = pile // 2 if pile > 1 else 1
    print("Desk:", " > ".join(map(str, history)))
    if cat_turn:
        swipe = random.randint(1, allowed)
        if smart:
            power = 2
            while power <= pile:
                if pile - (power - 1) <= allowed:
                    swipe = pile - (power - 1)
                power *= 2
        print("Me" + "o" * min(swipe, 8) + "w! Mittens swats", swipe, "off the desk.")
    else:
        try:
            swipe = int(input("Your swat: "))
        except ValueError:
            swipe = 0
        if swipe < 1 or swipe > allowed:
            print("Hiss! 1 to", allowed, "please.")
            continue
    pile -= swipe
    history.append(pile)
    cat_turn = not cat_turn

print("All", start, "pens are on the floor.")
print("Cat 1, human 0." if cat_turn else "Human 1, cat 0.")
print("(She was in", "smart" if smart else "dumb", "mode.)")
