names = [input("玩家1的名字："), input("玩家2的名字：")]
n = int(input("物品数量："))
i = 0
while n > 0:
    k = int(input(f"还有{n}个，{names[i]}拿几个？"))
    if k < 1 or k > max(1, n // 2):
        print("不行")
        continue
    n -= k
    i = 1 - i
print(names[i], "赢了")
