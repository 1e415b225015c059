n = int(input())
while True:
    print(n)
    t = int(input())
    if not 1 <= t <= max(1, n // 2):
        print("no")
        continue
    n -= t
    if n == 0:
        print("you lose")
        break
    if n == 1:
        print("you win")
        break
    n = n - 1 if n & (n + 1) == 0 else 2 ** (n.bit_length() - 1) - 1
