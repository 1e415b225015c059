import random

pile = int(input("Pick a number of buttons between 10 and 100: "))
if not 10 <= pile <= 100:
    pile = random.randint(10, 100)
bots_turn = input("Shall I start? ").lower().startswith("y")

while pile:
    print(f"({pile} on the table)")
    most = max(1, pile // 2)
    if bots_turn:
        take = pile + 1 - (1 << (pile.bit_length() - 1))
        if take > most:
            take = random.randint(1, most)
        print(f"The bot takes {take}.")
    else:
        take = int(input("You take: "))
        while not 1 <= take <= most:
            take = int(input("Nice try. You take: "))
    pile -= take
    bots_turn = not bots_turn

print("The bot wins." if bots_turn else "You win.")
