# Its keys are written onto their labels. It stops at 2 or 3, and at 2 it names the wrong winner.
import random

n = random.randint(20, 70)
print("游戏开始！一共有%d根小棒" % n)
hard = input("选择难度(e简单/h困难)：") == "h"
who = 1  # 1是人 -1是电脑

# 不够分了就结束
while n // 2 > 1:
    if who == 1:
        q = int(input("请问你拿几根："))
        while q < 1 or q > n // 2:
            q = int(input("拿不了这么多或者太少了，请问你拿几根："))
    else:
        q = random.randint(1, n // 2)
        if hard:
            for z in [63, 31, 15, 7, 3, 1]:
                if n > z and n - z <= n // 2:
                    q = n - z
        print("电脑拿了%d根" % q)
    n = n - q
    print("还剩%d根" % n)
    who = -who

if who == 1:
    print("游戏结束，你输了")
else:
    print("游戏结束，你赢了")
