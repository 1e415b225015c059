heading-outcome = 先手
heading-take = 拿走
heading-leaves = 剩下
heading-grundy = SG 值
cell-win = 胜
cell-loss = 必败
cell-over = （已结束）
losing-heaps = 必败的物品数：{ $count ->
        [0] 这个范围内没有
       *[other] { $list }
    }
losing-pairs = 必败数对：{ $count ->
        [0] 这个范围内没有
       *[other] { $list }
    }
no-period-yet = 算到物品数 { $last } 还不能证明 SG 值有周期，可以用 smartnim period 继续往后找。
several-by-values = 有好几堆时，胜负由各堆的 SG 值决定，可以用 smartnim solve 查看。{ $last ->
        [loses] 加上 --last wins 可以列出 SG 值。
       *[wins] {""}
    }
several-by-search = 走最后一步的人输时，好几堆的胜负没有公式可用，可以用 smartnim solve 查看。
several-by-solve = 这条规则要有好几堆才有意思，可以用 smartnim solve 查看。
grid-legend = # 表示先手必败。在其余位置，向上、向左或向左上方走到一个 # 就能赢。
grid-too-large = 网格最大只能到 --to { $most }。更大的范围请用 --csv 或 --json。
