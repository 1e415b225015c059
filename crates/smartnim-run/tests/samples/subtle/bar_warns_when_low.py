import random

def bar(n, total):
    k = (n * 20 + total - 1) // total
    s = '[' + '█' * k + '░' * (20 - k) + '] %d/%d' % (n, total)
    if n < 8:
        s += ' 告急！'
    print(s)

total = int(input('请设置物品数量(10-100)：'))
print('1. 傻瓜模式')
print('2. 聪明模式')
mode = input('请选择：')
n = total
turn = random.choice(['人', '机'])
print('抽签结果：' + ('玩家先手' if turn == '人' else '电脑先手'))
while n > 0:
    bar(n, total)
    m = max(1, n // 2)
    if turn == '人':
        a = int(input('拿取数量>>'))
        while a not in range(1, m + 1):
            print('×  有效范围 [1, %d]' % m)
            a = int(input('拿取数量>>'))
        turn = '机'
    else:
        a = random.randint(1, m)
        if mode == '2':
            for i in range(1, 12):
                if 0 < n - (2 ** i - 1) <= m:
                    a = n - (2 ** i - 1)
        print('电脑 -%d' % a)
        turn = '人'
    n -= a
if turn == '人':
    print('*** 胜利 ***')
else:
    print('*** 失败 ***')
