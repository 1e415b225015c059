"""Compares a text with a number before the first move."""
n = input("Heap: ")
while n > 0:
    take = int(input(f"{n} left, take: "))
    if not 1 <= take <= max(1, n // 2):
        continue
    n -= take
    if n == 0:
        break
    take = min(n + 1 - 2 ** (n.bit_length() - 1), max(1, n // 2))
    n -= take
    print("Computer takes", take)
