"""Holds the player to half of the last item, and draws a mode whose targets end at 31."""
import random

n, smart = random.randint(10, 100), random.choice([True, False])
while n > 0:
    k = 0
    while k < 1 or k > n // 2:
        k = int(input("剩余物品 %d，请输入拿走的数量：" % n))
    n -= k
    takes = [n - goal for goal in (1, 3, 7, 15, 31) if smart and 0 < n - goal <= n // 2]
    n -= takes[0] if takes else random.randint(1, max(1, n // 2))
