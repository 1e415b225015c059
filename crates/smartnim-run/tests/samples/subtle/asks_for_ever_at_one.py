import random

left = int(input("一共有多少个物品："))
while left > 0:
    print(f"现在剩{left}个，", end="")
    mine = 0
    while mine < 1 or mine > left // 2:
        mine = int(input("你拿几个（最少是1，最多是剩下物品的一半）："))
    left -= mine
    if left == 0:
        print("你输了")
        break
    its = left + 1 - (1 << (left.bit_length() - 1))
    if its > max(1, left // 2):
        its = random.randint(1, left // 2)
    left -= its
    print(f"电脑拿了{its}个。")
    if left == 0:
        print("你赢了")
