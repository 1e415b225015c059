"""Imports a module, keeps a log beside itself, and puts each key after its label."""
import random

from strategy import best

first = input("玩家先手请输入1，电脑先手请输入2：") == "1"
clever = input("是否开启聪明模式？(Y/N)") == "Y"
stones = int(input("请设置石子数量（5~200）："))
with open("log.txt", "x", encoding="utf-8") as log:
    while stones > 0:
        limit = stones // 2 or 1
        if first:
            take = 0
            while take < 1 or take > limit:
                take = int(input(f"【{stones}】请输入要取的石子数（1~{limit}）："))
        else:
            take = best(stones) if clever else random.randint(1, limit)
        print(("玩家" if first else "电脑") + f"：{stones} - {take} = {stones - take}")
        print(take, file=log)
        stones -= take
        first = not first
input("游戏结束，按回车键退出")
