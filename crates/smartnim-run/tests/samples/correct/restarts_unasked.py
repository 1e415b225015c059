"""Thinks for a moment, and begins the next game without asking, perhaps with a move of its own."""
import random
import time

while True:
    balls, human = random.randint(10, 40), random.random() < 0.5
    print("新的一局开始了")
    while balls > 1:
        if human:
            print("当前球数：%d" % balls)
            taken = int(input(">>> "))
            if taken < 1 or taken > balls // 2:
                continue
        else:
            print("电脑思考中...")
            time.sleep(0.1)
            taken = balls - max(2**power - 1 for power in range(1, 7) if 2**power - 1 <= balls) or 1
            print("电脑拿了%d个" % taken)
        balls -= taken
        human = not human
    print("你输了" if human else "你赢了")
