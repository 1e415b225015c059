figure-lost = 必败的数：{ $sizes }
figure-lost-with-limit = 必败的数（本局出现过的按当时的上限算，其余按开局算）：{ $sizes }
figure-path = 本局经过：{ $sizes }
figure-grid-key = # 是必败局面，@ 是现在的局面，o 是走过的局面，* 是走完必胜一步后的局面。
figure-after = 走了必胜的一步之后：
