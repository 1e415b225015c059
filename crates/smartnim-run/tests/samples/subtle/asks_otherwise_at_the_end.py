import random


class GameOver(Exception):
    pass


def take(who, n):
    global shu
    shu -= n
    print("%s取走%d根，剩%d根" % (who, n, shu))
    if shu == 0:
        raise GameOver(who)


def ren():
    if shu == 1:
        print("只剩1根，系统自动帮你取走")
        return 1
    while True:
        n = int(input("取几根小棒？"))
        if 1 <= n <= shu // 2:
            return n
        print("要在1和%d之间" % (shu // 2))


def ji():
    m = 63
    while m >= shu:
        m >>= 1
    if hard and shu - m <= shu // 2:
        return shu - m
    return random.randint(1, max(1, shu // 2))


hard = input("难度 easy / hard ：").strip() == "hard"
shu = random.randint(10, 100)
print("地上有%d根小棒" % shu)
try:
    if input("输入1你先取，输入其他电脑先取：") != "1":
        take("电脑", ji())
    while True:
        take("你", ren())
        take("电脑", ji())
except GameOver as e:
    print("Game Over！输家是：%s" % e)
