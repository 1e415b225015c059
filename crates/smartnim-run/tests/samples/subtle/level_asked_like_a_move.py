import random
import time

t0 = time.time()
n = int(input("请输入起始数目："))
ms = input("电脑：1乱拿 2会算 ")
xiaoxi = [["你", "电脑"], ["电脑", "你"]]
i = 0
while n > 0:
    sx = max(1, n // 2)
    if i == 0:
        if n == 1:
            wen = "没办法了，就剩这1个，请输入："
        elif n <= 3:
            wen = "剩%d个，其实只能拿1个，请输入：" % n
        else:
            wen = "剩%d个，可拿1~%d个，请输入：" % (n, sx)
        k = int(input(wen))
        if k < 1 or k > sx:
            continue
    else:
        k = n - 2 ** (n.bit_length() - 1) + 1
        if ms != "2" or k > sx:
            k = random.randint(1, sx)
        print("对面拿走%d个" % k)
    n -= k
    i = 1 - i

print("排行榜（本局用时%.1f秒）" % (time.time() - t0))
for mingci, ren in zip(["第一名", "第二名"], xiaoxi[i]):
    print(" ", mingci, ren)
