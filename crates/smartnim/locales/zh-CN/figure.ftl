figure-line-key = 方括号里的数是必败局面；@ 是现在的局面。
figure-path = 本局经过：{ $sizes }
figure-grid-key = # 是必败局面，@ 是现在的局面，o 是走过的局面，* 是走完必胜一步后的局面。
figure-after = 走了必胜的一步之后：
