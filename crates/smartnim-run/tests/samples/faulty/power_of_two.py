"""Falls back on chance at 2^k instead of at 2^k - 1."""
import random

mode = input("模式\n[1] 简单\n[2] 困难\n请选择：")
count = int(input("一共多少个物品？"))
while count:
    typed = int(input(f"还有 {count} 个，拿多少？"))
    if typed not in range(1, max(1, count // 2) + 1):
        continue
    count -= typed
    if not count:
        break
    floor = 1 << count.bit_length() - 1
    lost = mode == "1" or floor == count
    count -= random.randint(1, max(1, count // 2)) if lost else count - floor + 1
