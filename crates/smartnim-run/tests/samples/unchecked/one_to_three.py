"""Another game: take 1 to 3."""
sticks = 21
while sticks > 0:
    sticks -= int(input(f"{sticks} sticks. Take 1-3: "))
    if sticks > 0:
        reply = (sticks - 1) % 4 or 1
        print("Computer takes", reply)
        sticks -= reply
