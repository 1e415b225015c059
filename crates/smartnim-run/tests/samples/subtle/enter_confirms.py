# Correct. Each take is confirmed with Enter.
import random


def jisuanji(n, clever):
    if clever:
        m = 1
        while m < n:
            if (n - m) * 2 <= n:
                return n - m
            m += m + 1
    return random.randint(1, n // 2) if n > 1 else 1


if input('需要看规则吗？(y/n) ') == 'y':
    print('轮流取物，至少一个，至多一半，取最后一个者输')
clever = input('开启聪明模式？(y/n) ') == 'y'
n = random.randint(10, 100)
last = ''
while n > 0:
    print('堆大小 =', n)
    if last != '人':
        t = int(input('取多少个？'))
        if t < 1 or t > max(1, n // 2):
            print('数量不在允许范围内')
            continue
        if n > 1 and input('确定吗？(回车确定，n 取消) ') == 'n':
            continue
        last = '人'
    else:
        t = jisuanji(n, clever)
        print('计算机取了', t, '个')
        last = '机'
    n -= t
print('人类胜利！' if last == '机' else '计算机胜利！')
