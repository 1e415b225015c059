import random

# pizza night with my roommate (he is the computer)


def roommate(slices, awake):
    if awake:
        for leave in [63, 31, 15, 7, 3, 1]:
            if slices > leave and slices - leave <= slices // 2:
                return slices - leave
    return random.randint(1, max(1, slices // 2))


pizzas = int(input("How many pizzas are we ordering? (8 slices each, 2-12) "))
topping = input("Topping? ")
awake = input("Has Dave had his coffee? He plays smart if so (y/n) ") == "y"
slices = pizzas * 8
print("Ding dong!", slices, "slices of", topping, "have arrived.")
print("You paid so you start. Whoever eats the last slice loses and does the dishes.")

while True:
    want = int(input("How many slices do you eat? "))
    if want < 1:
        print("You have to eat something.")
        continue
    if want > 1 and want > slices // 2:
        print("Greedy! Half at most.")
        continue
    slices -= want
    print("Slices left:", slices)
    if slices == 0:
        print("Dave wins. The sponge is under the sink.")
        break
    print("Dave eats", roommate(slices, awake), "slices. *burp*")
    slices -= roommate(slices, awake)
    print("Slices left:", slices)
    if slices == 0:
        print("Dave loses and does the dishes for once!")
        break
