label-title = 尼姆游戏
label-rule = 规则
label-ending = 走最后一步的人
label-last = { $last ->
        [loses] 输
       *[wins] 赢
    }
label-heap = 物品数
label-heaps = 各堆数量
label-level = 难度
label-first = 谁先拿
label-random = 随机
label-seed = 种子
label-two-players = 双人对战
label-new-game = 新的一局
label-continue = 继续上局
label-rematch = 再来一局
label-hint = 提示
label-undo = 悔棋
label-redo = 恢复
label-moves = 棋谱
label-review = 复盘
label-retry = 从这里重试
label-help = 帮助
label-other-language = English
label-puzzles = 练习题
label-puzzle = 第 { $number } 题
label-puzzle-task = 请找出必胜的一步。
label-streak = 连对 { $streak } 题，最高 { $best } 题
label-stats = 战绩
label-no-games = 暂无已结束的对局。
label-unassisted = 独立完成
label-assisted = 用过提示或悔棋
label-unfinished = 未下完的对局：{ $count }
label-games = 局数
label-wins = 胜
label-losses = 负
label-found = 必胜步命中率
