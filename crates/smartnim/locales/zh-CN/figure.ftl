figure-line-key = 方括号里的数，轮到谁谁必败；@ 是现在的局面。
figure-path = 已走过：{ $sizes }
figure-grid-key = # 处轮到谁谁必败；@ 是现在的局面，o 是走过的局面，* 是必胜的一步走到的局面。
