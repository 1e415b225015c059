import random

wins = 0
losses = 0
playing = True
print("Hello and welcome to my Nim program (lab 6).")
while playing:
    print("Choose a pile:")
    print("  1. Small (12 tokens)")
    print("  2. Medium (31 tokens)")
    print("  3. Large (80 tokens)")
    print("  4. Let me type my own")
    opt = input("Option: ")
    if opt == "1":
        tokens = 12
    elif opt == "2":
        tokens = 31
    elif opt == "3":
        tokens = 80
    else:
        tokens = max(1, int(input("OK how many tokens then: ")))
    genius = input("Do you dare to play against the smart computer? (y = smart, n = dumb) ") == "y"
    humanTurn = input("And do you want the first move? (y/n) ") == "y"
    print("Starting with", tokens, "tokens")
    while tokens != 1:
        if humanTurn:
            print("You may take anything from 1 to", tokens // 2, "of the", tokens, "tokens.")
            amount = int(input())
            if amount >= 1 and amount <= tokens // 2:
                tokens -= amount
                humanTurn = False
        else:
            amount = 1
            found = False
            while genius and amount <= tokens // 2 and not found:
                test = tokens - amount + 1
                while test % 2 == 0:
                    test = test // 2
                if test == 1:
                    found = True
                else:
                    amount += 1
            if not found:
                amount = random.randint(1, tokens // 2)
            tokens -= amount
            print("My turn. I'll have", amount, "so we are down to", tokens)
            humanTurn = True
    if humanTurn:
        losses += 1
        print("The last token is all yours. I win, did you really think you could beat me?")
    else:
        wins += 1
        print("I have to take the last token. You got me this time.")
    print("Wins:", wins, " Losses:", losses)
    playing = input("Play again? (y/n) ") == "y"
