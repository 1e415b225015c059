# Correct. Its question on who starts has a number beside the word for the computer's move.
import random
n=int(input("n = "))
t=int(input("first? (0 me, 1 computer) "))
while n>0:
    h=max(n//2,1)
    if t==0:
        x=int(input("take: "))
        if x<1 or x>h:
            print("bad move")
            continue
    else:
        x=n-2**(len(bin(n))-3)+1
        if x>h: x=random.randint(1,h)
        print("computer:",x)
    n-=x
    print("left:",n)
    t=1-t
print("you win" if t==0 else "you lose")
