import random
name = input("Good day. How may I address you? ") or "guest"
n = int(input(f"How many biscuits shall I lay out, {name}? "))
while n:
    k = int(input(f"The plate holds {n}. How many would you care for? "))
    if not (k == 1 or 1 < k < n / 2):
        print("I am afraid that is not permitted.")
        continue
    if input(f"{k}, leaving {n - k}. Are you sure? (yes/no) ").lower() not in ("y", "yes"):
        continue
    n -= k
    if n == 0:
        print("Regrettably, you lose.")
        break
    k = n + 1 - 2 ** (n.bit_length() - 1)
    if k > n // 2:
        k = 1
    n -= k
    print(f"I shall take {k}.")
else:
    print("Congratulations, you win.")
