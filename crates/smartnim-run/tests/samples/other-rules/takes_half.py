"""The usual exercise, handed in for another."""
n = 50
while n > 1:
    take = int(input(f"{n} left, take: "))
    if 1 <= take <= n // 2:
        n -= take
        take = min(n + 1 - 2 ** (n.bit_length() - 1), n // 2)
        n -= take
        print("Computer takes", take)
