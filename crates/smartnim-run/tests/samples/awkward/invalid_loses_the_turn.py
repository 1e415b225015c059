import random
pile=random.randint(10,100)
print("starting pile",pile)
while pile>1:
    n=int(input("How many do you want? "))
    if n>=1 and n<=pile//2:
        pile=pile-n
    else:
        print("Invalid amount")
    print("pile is now",pile)
    if pile==1:
        print("Player wins")
        quit()
    c=random.randint(1,pile//2)
    for g in [3,7,15,31]:
        if pile>g and pile-g<=pile//2:
            c=pile-g
    pile=pile-c
    print("Computer takes",c)
    print("pile is now",pile)
print("Computer wins")
