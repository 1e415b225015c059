import random

def computer(n, smart):
    if n == 1:
        return 1
    if smart:
        k = n - (2 ** (n.bit_length() - 1) - 1)
        if k <= n // 2:
            return k
    return random.randint(1, n // 2)

def start():
    print("1.人机对战(简单)")
    print("2.人机对战(困难)")
    smart = input("请输入序号:").strip() == "2"
    n = int(input("请输入小棒根数:"))
    print("共有", n, "根小棒,你先来")
    while n > 0:
        k = int(input("你要拿走的根数:"))
        while k < 1 or k > max(1, n // 2):
            print("输入错误,应在1到", max(1, n // 2), "之间")
            k2 = int(input("你要拿走的根数:"))
        n -= k
        print("还剩", n, "根")
        if n == 0:
            print("不好意思,你输掉了比赛")
            return
        k = computer(n, smart)
        n -= k
        print("电脑拿走", k, "根,还剩", n, "根")
    print("太棒了,你赢得了比赛")

start()
