from engine import Heap
size = 30
while True:
    print("[1] Rules  [2] Set heap size  [3] Play  [0] Quit")
    c = input("Select: ").strip()
    if c == "0":
        break
    if c == "1":
        print("Take 1 up to half. Whoever takes the last token loses.")
    elif c == "2":
        size = max(2, int(input("New heap size: ")))
    elif c == "3":
        h = Heap(size)
        while h.n:
            if h.human:
                if not h.take(int(input(f"Tokens: {h.n}. Take: "))):
                    print("Illegal.")
            else:
                m = h.think()
                h.take(m)
                print("Computer takes", m)
        print("YOU WIN" if h.human else "YOU LOSE")
