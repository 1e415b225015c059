import random

def smart_move(heap):
    target = 1
    while target * 2 < heap:
        target *= 2
    take = heap - target
    if take < 1 or take > heap // 2:
        take = easy_move(heap)
    return take

def easy_move(heap):
    return random.randint(1, max(1, heap // 2))

def main():
    print("【尼姆游戏】拿到最后一个的人输")
    mode = input("请选择电脑水平（1=菜鸟，2=高手）：")
    heap = int(input("请输入这堆物品有多少个："))
    while True:
        print("【当前】%d 个" % heap)
        p = int(input("【玩家】拿走："))
        if p < 1 or p > max(1, heap // 2):
            print("【提示】数量非法")
            continue
        heap -= p
        if heap == 0:
            print("【结果】Game Over，你被电脑打败了")
            break
        c = smart_move(heap) if mode == "2" else easy_move(heap)
        heap -= c
        print("【电脑】拿走：%d" % c)
        if heap == 0:
            print("【结果】你打败了电脑")
            break

main()
