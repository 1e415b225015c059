# CS101 lab 6 - I added a settings screen so you don't have to answer everything
import random

cfg = {"pile": 40, "brain": "smart", "first": "you"}


def settings():
    while True:
        print("\n+------ NIM ------+")
        print(f" [P] pile size : {cfg['pile']}")
        print(f" [B] cpu brain : {cfg['brain']}")
        print(f" [F] first move: {cfg['first']}")
        print(" [S] start game")
        c = input("option> ").strip().upper()
        if c == "P":
            v = input("new pile size (2-100)> ")
            if v.isdigit() and 2 <= int(v) <= 100:
                cfg["pile"] = int(v)
        elif c == "B":
            cfg["brain"] = "dumb" if cfg["brain"] == "smart" else "smart"
        elif c == "F":
            cfg["first"] = "cpu" if cfg["first"] == "you" else "you"
        elif c == "S":
            return
        else:
            print("unknown option")


def play():
    n, who = cfg["pile"], cfg["first"]
    while n > 1:
        print(f"[{'#' * (n * 30 // cfg['pile']):<30}] {n}/{cfg['pile']}")
        if who == "you":
            k = int(input(f"take (1..{n // 2})> "))
            if k < 1 or k > n // 2:
                print("out of range")
                continue
        else:
            k = n - (1 << (n.bit_length() - 1)) + 1
            if cfg["brain"] == "dumb" or k > n // 2:
                k = random.randint(1, n // 2)
            print(f"cpu takes {k}")
        n -= k
        who = "cpu" if who == "you" else "you"
    print(f"1 left, and it goes to: {who}")
    print("*** VICTORY ***" if who == "cpu" else "*** DEFEAT ***")


settings()
play()
