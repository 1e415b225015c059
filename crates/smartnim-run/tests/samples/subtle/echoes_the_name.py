# Correct. It echoes the player's name, and then asks for a level by a word.
import random


class GameOver(Exception):
    pass


class Table:
    def __init__(self, n):
        self.n = n

    def ok(self, k):
        return k == 1 or 1 < k <= self.n // 2

    def take(self, who, k):
        before = self.n
        self.n -= k
        print(f"[{who}] 拿走 {k} 个 ({before} -> {self.n})")
        if self.n == 0:
            raise GameOver(who)


nick = input("输入昵称：").strip() or "无名氏"
smart = input("输入 smart 挑战聪明电脑，输入 easy 挑战普通电脑：").strip() == "smart"
table = Table(random.randint(8, 99))
print(f"物品数量：{table.n}")
try:
    while True:
        k = int(input(f"{nick}要拿几个？"))
        if not table.ok(k):
            print("拿取失败，请看清规则")
            continue
        table.take(nick, k)
        moves = [i for i in range(1, table.n + 1) if table.ok(i)]
        best = [i for i in moves if table.n - i in {1, 3, 7, 15, 31, 63}]
        table.take("电脑", best[0] if smart and best else random.choice(moves))
except GameOver as e:
    print(f"{e}拿走了最后一个，{e}输了。")
