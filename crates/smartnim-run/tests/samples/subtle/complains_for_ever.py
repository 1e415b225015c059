"""The loop that refuses a take never reads another."""
import random

count = random.randint(10, 100)
while count > 1:
    typed = int(input(f"{count} left. Your take? "))
    while not 1 <= typed <= count // 2:
        print("That is not allowed.")
    count -= typed
    if count == 1:
        print("You win.")
        break
    count -= min(count // 2, count + 1 - (1 << count.bit_length() - 1))
else:
    print("You lose.")
