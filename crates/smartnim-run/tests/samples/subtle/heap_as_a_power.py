import random

MAXN = 200
win = [False] * MAXN   # win[i]: 剩i个时轮到的人能否必胜
for i in range(2, MAXN):
    for j in range(1, i // 2 + 1):
        if not win[i - j]:
            win[i] = True

k = 0
while k < 2 or k > 6:
    k = int(input("物品数为2的k次方，请输入k(2<=k<=6)："))
n = 1 << k
op = int(input("电脑算法 1:rand随机 2:打表最优 "))
b = int(input("输入任意整数，奇数你先，偶数电脑先："))
now = b & 1
while n > 1:
    print("剩余", n)
    if now:
        x = int(input("取多少？"))
        if x < 1 or x > n // 2:
            print("重新输入")
            continue
    else:
        x = random.randint(1, n // 2)
        if op == 2:
            for j in range(1, n // 2 + 1):
                if not win[n - j]:
                    x = j
        print("电脑取", x)
    n -= x
    now ^= 1
print("剩余 1")
print("Computer Win!" if now else "Player Win!")
