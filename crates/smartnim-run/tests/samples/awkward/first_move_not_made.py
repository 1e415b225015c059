import random

class Game():
    def __init__(self):
        self.left = int(input("要玩多少个石头的："))
        self.hard = int(input("0休闲 1聪明："))
        self.pcfirst = int(input("电脑先走吗 1是 0否："))

    def think(self):
        if self.left <= 3:
            return 1
        if self.hard == 1 and self.left not in (7, 15, 31, 63):
            x = 1
            while self.left - x not in (3, 7, 15, 31, 63):
                x += 1
            return x
        return random.randint(1, self.left // 2)

    def run(self):
        print("石头:", self.left)
        if self.pcfirst == 1:
            print("电脑搬走了", self.think(), "个")
        while True:
            print("石头:", self.left)
            x = int(input("你搬几个："))
            if x < 1 or x > max(1, self.left // 2):
                print("搬不了")
                continue
            self.left -= x
            if self.left == 0:
                return "你输了..."
            x = self.think()
            self.left -= x
            print("电脑搬走了", x, "个")
            if self.left == 0:
                return "你赢了!!!"

print(Game().run())
