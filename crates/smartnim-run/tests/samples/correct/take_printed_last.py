"""Recursive, reads with eval, and prints other numbers after the heap."""
from random import choice, randint


def human(n, turn):
    k = eval(input("第{}回合，请拿：".format(turn)))
    if k not in range(1, max(2, n // 2 + 1)):
        print("输入有误，请重新输入")
        return human(n, turn)
    return machine(n - k, turn) if n - k else "你输了"


def machine(n, turn):
    options = range(1, max(2, n // 2 + 1))
    good = [k for k in options if k < n and "0" not in bin(n - k)[2:]]
    k = choice(good if smart and good else options)
    print("目前还有{}颗，因为电脑刚取走{}颗，你这次可以取{}颗以内".format(n - k, k, max(1, (n - k) // 2)))
    return human(n - k, turn + 1) if n - k else "你赢了"


start = randint(10, 100)
smart = randint(0, 1)
print("开局有{}颗".format(start))
print(choice([human, machine])(start, 1))
