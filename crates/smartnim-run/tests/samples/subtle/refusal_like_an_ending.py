# It never allows the last item, in words that have the Chinese for losing in them, and its take is capped.
import random

def dn(n):
    if n == 1:
        return 1
    y = 1
    while 2 * y + 1 <= n:
        y = 2 * y + 1
    if y == n:
        return random.randint(1, n // 2)
    return min(n - y, 20)

n = random.randint(10, 100)
p = random.randint(0, 1)
while n > 0:
    print('当前数量：', n)
    if p:
        k = int(input('请玩家输入：'))
        while k < 1 or k > n / 2:
            k = int(input('必须在1和一半之间，请重输：'))
    else:
        k = dn(n)
        print('电脑选择拿', k, '个')
    n -= k
    p = not p

if p:
    print('玩家赢')
else:
    print('电脑赢')
