"""Thinks for a moment, and begins the next game without asking."""
import random
import time

while True:
    balls = random.randint(10, 40)
    print("新的一局开始了")
    while True:
        print("当前球数：%d" % balls)
        taken = int(input(">>> "))
        if taken < 1 or taken > max(1, balls // 2):
            continue
        balls -= taken
        if balls <= 1:
            print("你赢了" if balls else "你输了")
            break
        print("电脑思考中...")
        time.sleep(0.1)
        target = max(2**power - 1 for power in range(1, 7) if 2**power - 1 <= balls)
        balls = target if target < balls else balls - 1
