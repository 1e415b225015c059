# 这个示例里有一处错误。看看报告，改好它，再检查一次。
import random


def computer_takes(heap):
    for target in (255, 127, 63, 31, 15, 7, 3, 1):
        if 1 <= heap - target <= heap // 2:
            return heap - target
    return random.randint(1, max(1, heap // 2))


def player_takes(heap):
    while True:
        answer = input(f"现在有 {heap} 颗石子，你要拿几颗？")
        if answer.isdigit() and 1 <= int(answer) <= heap // 2 + 1:
            return int(answer)
        print("至少拿一颗，最多拿一半。")


heap = random.randint(10, 100)
while True:
    heap -= player_takes(heap)
    if heap == 0:
        print("你拿走了最后一颗，你输了！")
        break
    taken = computer_takes(heap)
    heap -= taken
    print(f"电脑拿走 {taken} 颗，还剩 {heap} 颗。")
    if heap == 0:
        print("电脑拿走了最后一颗，你赢了！")
        break
