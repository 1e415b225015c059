simulating = 正在对战（种子 { $seed }）
start-given = 每局都从 { $heaps } 开始，己方先拿。
start-drawn = 每局随机决定先手和{ $count ->
        [1] 一堆
       *[other] {" "}{ $count } 堆
    }物品的数量，抽到的数量在 { $least } 到 { $most } 之间。
games-and-seed = 每组对战 { $games } 局，种子为 { $seed }。
heading-player = 己方
heading-opponent = 对方
heading-wins = 胜局
heading-rate = 胜率
heading-margin = 误差
heading-moves = 平均步数
margin-note = 误差以百分点计，置信水平为 95%（威尔逊区间）。
games-out-of-range = --games 必须在 1 到 { $most } 之间。
game-too-long = 从这个局面开始，一局的步数会超过上限（{ $most } 步）。请把物品数改小一些。
too-many-pieces = 从这个局面开始，分出的堆数会超过上限（{ $most } 堆）。请把物品数改小一些。
