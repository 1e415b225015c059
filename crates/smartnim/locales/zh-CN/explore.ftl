explore-title = 推演
explore-either = { $one }；{ $other }
explore-moves = { $moves }。
explore-other-heaps = 换个局面
explore-type-heaps = 请输入各堆的数量；不输入则随机。
explore-words = 双方都由你来走，这里的棋局不会保存。输入“悔棋”“恢复”可以进退，“推演”加各堆数量可以换局面，“返回”可以离开。
explore-ask-word = 请输入“悔棋”“推演”或“返回”
explore-not-in-json = 推演没有 JSON 输出。
