prompt = { $question }：
rejected = “{ $input }”：{ $cause }
line-too-long = 这一行超过了 { $mebibytes } MiB。
line-not-utf8 = 这一行不是 UTF-8 文本。
input-ended = 对局还没结束，输入就中断了。
input-failed = 无法读取输入。{ $cause }

ask-heaps-size = { $heaps ->
        [1] 这堆物品有多少个（直接回车则随机）
       *[other] 每堆各有多少个，用空格隔开（直接回车则随机）
    }
ask-level = 难度：1 傻瓜模式，2 聪明模式，3 中等模式（直接回车选聪明模式）
ask-first = 谁先拿：1 你，0 电脑（直接回车则你先拿）
choose-one = 请输入 { $numbers } 中的一个。
questions-help = 输入数字作答，或者直接回车用默认值。随机给出的局面保证你有办法赢。输入“退出”可以离开。

against-computer = 难度：{ $level }。
two-players = 双人对战。
help-exists = 随时可以输入“帮助”。
seed = 种子：{ $seed }。
replay = 种子：{ $seed }。重玩这一局：{ $command }
heap = 现有 { $size } 个
may-take = （{ $range }）
ask-move = { $turn }，{ $question }
ask-count = 拿几个（{ $range }）
ask-heap = 从哪堆拿几个（如 { $example }）
ask-heaps = 从哪些堆拿几个（如 { $example } 或 { $example } { $other }）
hint-again = 再输入一次“提示”可以看详解。
game-help =
    { $heaps ->
        [1] 输入要拿的个数，或者下面的命令：
        [pieces] 输入走法（b3+4 表示让 B 堆剩下 3 个和 4 个两堆，b2@5 表示从它的第 5 个起拿 2 个，b2 表示从末端拿 2 个），或者下面的命令：
       *[other] 输入堆名和个数（b3 或 2:3 表示从第二堆拿 3 个），或者下面的命令：
    }
    {"  "}提示 hint     先给思路；再输入一次给出走法和理由
    {"  "}原理 why      讲解当前局面，算作用过提示
    {"  "}推演 explore  替双方走棋，看谁能赢，算作用过提示
    {"  "}悔棋 undo     回到你的上一回合
    {"  "}恢复 redo     撤回刚才的悔棋
    {"  "}复盘 review   对局结束后，点评每一步
    {"  "}重试 retry    输了以后，从失误的那一步再试一次
    {"  "}退出 quit     离开游戏

after-game = { $slip ->
        [0] 输入“复盘”查看每一步，输入“悔棋”退回一步。
       *[other] 输入“重试”从第 { $slip } 步再试一次，“复盘”查看每一步，“悔棋”退回一步。
    }
after-win = { $challenge }。输入“下一关”就开始。
ask-rematch = 再来一局？（Y/n）
yes-or-no = 请回答 y（是）或 n（否）。

puzzle-help = 请输入必胜的一步，只要能赢都算对。输入“提示”可以求助，但这一题不计入连对；输入“退出”离开。
best-streak = 最高连对 { $best } 题。
