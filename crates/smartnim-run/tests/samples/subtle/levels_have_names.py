# 实验五 尼姆游戏  摘桃子版
import random


def 画桃树(n):
    for i in range(0, n, 20):
        print('   ' + '🍑' * min(20, n - i))
    print(f'   树上还有 {n} 个桃子')


def 猴子摘(n, 是悟空):
    if n == 1:
        return 1
    if 是悟空:
        for t in (63, 31, 15, 7, 3, 1):
            if 1 <= n - t <= n // 2:
                return n - t
    return random.randint(1, n // 2)


print('～～ 蟠桃园 ～～')
print('每次至少摘1个，至多摘一半。摘到最后一个的会被王母娘娘抓住（算输）。')
名号 = input('来者何人？报上名来：').strip() or '无名小仙'
对手 = ''
while 对手 not in ('八戒', '悟空'):
    对手 = input('你要和谁比？八戒（傻）还是悟空（聪明），请输入名字：').strip()
n = random.randint(10, 100)
该我 = input(f'{对手}：让你先摘，要不要？(要/不要) ').strip() == '要'
while n:
    画桃树(n)
    if 该我:
        s = input(f'{名号}摘几个？').strip()
        if not s.isdigit() or not 1 <= int(s) <= max(1, n // 2):
            print('土地公：使不得，使不得！重新摘吧。')
            continue
        n -= int(s)
    else:
        k = 猴子摘(n, 对手 == '悟空')
        print(f'{对手}一伸手，摘了{k}个。')
        n -= k
    该我 = not 该我
if 该我:
    print(f'王母娘娘驾到！{对手}被抓个正着，{名号}获胜！')
else:
    print(f'王母娘娘驾到！{名号}被抓个正着，{对手}获胜！')
