"""Shows the heap only at the start; after that the player must keep count."""
import random

total = random.randint(20, 60)
print("规则：每次最少拿1个，最多拿一半，拿到最后1个的人输。")
print("桌上一共有", total, "根火柴")
while True:
    want = int(input("你要几根？"))
    if not 0 < want <= max(total // 2, 1):
        print("不能这么拿")
        continue
    total -= want
    if total == 0:
        print("电脑获胜")
        break
    reply = total + 1 - (1 << (total.bit_length() - 1))
    if reply > total // 2:
        reply = 1
    total -= reply
    print("电脑拿走", reply, "根")
    if total == 0:
        print("玩家获胜")
        break
