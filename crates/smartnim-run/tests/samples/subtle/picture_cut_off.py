import random


def read_int(tip, low, high):
    """读入一个范围内的整数"""
    while True:
        try:
            v = int(input(tip))
        except ValueError:
            print("  × 这不是整数")
        else:
            if low <= v <= high:
                return v
            print(f"  × 应在 {low} 和 {high} 之间")


def ai_take(rest, clever):
    if rest == 1:
        return 1
    over = rest - (2 ** ((rest + 1).bit_length() - 1) - 1)
    return over if clever and over else random.randint(1, rest // 2)


def main():
    order = read_int("先后手 [1]先手 [2]后手 [3]随机：", 1, 3)
    clever = read_int("AI 类型 [1]聪明 [2]笨：", 1, 2) == 1
    rest = read_int("石头数目 [2-200]：", 2, 200)
    human = order == 1 or (order == 3 and random.random() < .5)
    while rest > 0:
        print(f"石堆 [{'#' * min(rest, 50)}] {rest}")
        if human:
            rest -= read_int("你的回合 → ", 1, max(1, rest // 2))
        else:
            k = ai_take(rest, clever)
            print(f"AI 的回合 → 拿走 {k} 块")
            rest -= k
        human = not human
    print("┌──────────────┐")
    print("│  挑战成功！  │" if human else "│  挑战失败！  │")
    print("└──────────────┘")


if __name__ == "__main__":
    main()
