# Correct. A 0 is allowed once, before anybody has moved, and gives the computer the first move.
pile = int(input("How many stones? "))
may_pass = True
while pile > 0:
    answer = int(input(f"{pile} stones lie there. You take (0 passes the first move): "))
    if not (0 < answer <= max(pile // 2, 1) or (answer == 0 and may_pass)):
        print("That is not allowed.")
        continue
    may_pass = False
    pile -= answer
    if pile == 0:
        print("You took the last one. The computer wins.")
        break
    mine = pile - (2 ** (pile.bit_length() - 1) - 1)
    if mine > pile // 2:
        mine = 1
    pile -= mine
    print(f"The computer takes {mine}.")
    if pile == 0:
        print("It took the last one. You win.")
