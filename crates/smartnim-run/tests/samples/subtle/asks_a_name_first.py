import random

# Jaylen Morris - Nim project FINAL (the real final one)

def bestMove(pile):
    for size in [63, 31, 15, 7, 3, 1]:
        if pile > size and pile - size <= pile // 2:
            return pile - size
    return randomMove(pile)

def randomMove(pile):
    if pile == 1:
        return 1
    return random.randint(1, pile // 2)

print("LADIES AND GENTLEMEN welcome to the Nim Finals!")
player = input("In the home jersey, what's your name? ")
print("Choose the opponent:")
print("   1 - Rookie (dumb, plays random)")
print("   2 - All-Star (smart, plays perfect)")
opp = input("Your pick: ")
pile = int(input("How many balls on the rack? "))
print("Home team starts. Up to half each turn, last ball loses. Let's gooo")

last = ""
while pile > 0:
    print("SCOREBOARD:", pile, "balls left")
    if last != "human":
        shot = int(input(player + ", how many do you take? "))
        if shot < 1 or (shot > pile // 2 and shot != 1):
            print("*whistle* FOUL! Take it again.")
            continue
        last = "human"
    else:
        if opp == 2:
            shot = bestMove(pile)
        else:
            shot = randomMove(pile)
        print("Computer answers by taking", shot, "- the crowd goes mild")
        last = "cpu"
    pile -= shot

if last == "human":
    print("There's the buzzer! Computer defeats " + player + "!")
else:
    print("There's the buzzer! " + player + " defeats Computer!")
