import random


def 分割线():
    print('·' * 36)


print('图书馆搬书大赛：每次搬1本到一半，搬最后一本的人输')
floor = input('去几楼？1楼30本 2楼55本 3楼88本：').strip()
books = {'1': 30, '2': 55, '3': 88}.get(floor, 30)
rival = input('对手是 A.学渣(随机) B.学霸(聪明)：').strip().upper()
name = '学霸' if rival == 'B' else '学渣'
now = 0 if input('你先搬吗 y/n：') == 'y' else 1
while books > 0:
    分割线()
    print('书架上还有', books, '本')
    limit = max(books // 2, 1)
    if now == 0:
        a = int(input('你搬：'))
        while a > limit or a <= 0:
            a = int(input('管理员瞪了你一眼，请重新输入：'))
        books = books - a
    else:
        b = random.randint(1, limit)
        print(name, '搬走了', b, '本')
        if rival == 'B':
            for g in (1, 3, 7, 15, 31, 63):
                if 1 <= books - g <= limit:
                    b = books - g
        books = books - b
    now = 1 - now
分割线()
if now == 0:
    print(name + '搬了最后一本，你赢了，志愿时长+2h')
else:
    print('你搬了最后一本，你输了，留下来扫地')
