import random
def word(text, *ok):
    print(text)
    while True:
        w = input("> ").strip().lower()
        if w in ok:
            return w
        print("I only understand: " + ", ".join(ok))
word("Type start to begin.", "start")
level = word("Shall I be gentle or ruthless?", "gentle", "ruthless")
human = word("Do you want to go first or second?", "first", "second") == "first"
pile = random.randint(10, 100)
while pile:
    print("The bowl holds", pile, "olives.")
    top = pile // 2 or 1
    if human:
        s = input("> ")
        if not s.isdigit() or not 0 < int(s) <= top:
            print("That won't do.")
            continue
        pile -= int(s)
    else:
        good = [pile - g for g in (1, 3, 7, 15, 31, 63) if 0 < pile - g <= top]
        k = good[0] if good and level == "ruthless" else random.randint(1, top)
        print("I eat", k)
        pile -= k
    human = not human
print("I ate the last olive. Victory is yours." if human else "You ate the last olive. Victory is mine.")
