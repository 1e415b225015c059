from random import randint
from time import sleep

def say(text):
    print(text)
    sleep(0.05)

say("THE COOKIE JAR")
say("Eat from 1 cookie up to half the jar. Don't get stuck with the last one!")
jar = int(input("Cookies in the jar: "))
say("a) Sleepy Monster (random)")
say("b) Clever Monster (smart)")
monster = input("Choose your opponent: ")
say("1) Me   2) Monster")
go = input("Who eats first: ")

while jar > 1:
    if go == "1":
        bite = int(input("The jar has " + str(jar) + ". How many do you eat? "))
        while bite < 0 or bite > jar // 2:
            bite = int(input("No cheating! How many do you eat? "))
        jar -= bite
        go = "2"
    else:
        bite = randint(1, jar // 2)
        if monster == "b":
            safe = 1
            while safe * 2 < jar:
                safe = safe * 2 + 1
            if safe != jar:
                bite = jar - safe
        jar -= bite
        say("Om nom nom... Monster eats " + str(bite) + ", leaving " + str(jar) + ".")
        go = "1"

if go == "1":
    say("The last cookie is yours. You lose!")
else:
    say("Monster is stuck with the last cookie. You win!")
