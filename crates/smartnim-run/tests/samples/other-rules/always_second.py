"""21 matches: the computer always moves second and makes each round up to 5."""
matches = 21
while matches > 1:
    take = int(input(f"还有{matches}根火柴，你拿几根（1-4）？"))
    if not 1 <= take <= 4:
        print("只能拿1到4根")
        continue
    matches -= 5
    print(f"电脑拿了{5 - take}根")
print("只剩最后一根，你输了")
