"""Correct. An example with digits stands above the question for the heap, which is confirmed."""
import random

print("比如桌上有8根，可以抽1到4根；有5根，可以抽1到2根。")
while True:
    count = int(input("摆几根？"))
    if input(f"摆{count}根，对吗？(y/n)") != "n":
        break
is_smart = input("难度填 困难 或 简单：") == "困难"
while count > 1:
    typed = int(input(f"桌上有{count}根，你抽几根？"))
    if not 1 <= typed <= count // 2:
        continue
    count -= typed
    if count == 1:
        print("你赢了")
        break
    aimed = count + 1 - (1 << count.bit_length() - 1)
    count -= aimed if is_smart and aimed <= count // 2 else random.randint(1, count // 2)
else:
    print("电脑赢了")
