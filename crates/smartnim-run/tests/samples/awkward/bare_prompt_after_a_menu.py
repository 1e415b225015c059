import random

n = int(input("Starting heap: "))
smart = input("1. 傻瓜 2. 聪明：") == "2"
while True:
    take = int(input(f"{n}> "))
    if not 1 <= take <= n // 2:
        continue
    n -= take
    if n == 1:
        print("You win.")
        break
    aim = n + 1 - (1 << (n.bit_length() - 1))
    n -= aim if smart and aim <= n // 2 else random.randint(1, n // 2)
    if n == 1:
        print("You lose.")
        break
