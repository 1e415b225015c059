"""Shows a score, and each side's heap and take in the same form; asks its questions anew each game."""
import random

score = [0, 0]
while True:
    n = int(input("请输入物品的数量："))
    level = input("请选择模式(smart/stupid)：")
    human = random.randint(0, 1)
    while n > 1:
        print("比分 %d:%d" % tuple(score))
        if human:
            take = int(input("玩家回合（剩余%d，可取1-%d）>>" % (n, n // 2)))
            if not 1 <= take <= n // 2:
                print("非法操作")
                continue
        else:
            take = n + 1 - 2 ** (n.bit_length() - 1)
            if level != "smart" or take > n // 2:
                take = random.randint(1, n // 2)
            print("电脑回合（剩余%d）>>%d" % (n, take))
        n -= take
        human = 1 - human
    print("电脑胜" if human else "玩家胜")
    score[human] += 1
