"""Swallows every exception, seeds itself from the clock and plays for ever."""
import random
import time

random.seed(time.time())
while True:
    n = random.randint(10, 100)
    print("New game")
    while n > 1:
        try:
            take = int(input(f"{n} left, take: "))
            assert 1 <= take <= n // 2
        except:
            continue
        n -= take
        if n == 1:
            print("You win")
            break
        take = min(n + 1 - 2 ** (n.bit_length() - 1), n // 2)
        n -= take
        print("Computer takes", take)
    else:
        print("You lose")
