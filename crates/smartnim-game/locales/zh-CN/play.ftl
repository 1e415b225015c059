list-separator = 、
sentence-separator = {""}
heaps = { $count ->
        [1] { $sizes } 个
       *[other] { $sizes }
    }
range = { $least } 到 { $most }
range-empty = 不能拿

rules = { $moves }；{ $ending }。
ending-last-item = 谁拿到最后一个，谁就{ $last ->
        [loses] 输
       *[wins] 赢
    }
ending-last-move = 谁走了最后一步，谁就{ $last ->
        [loses] 输
       *[wins] 赢
    }

level = { $level ->
        [dumb] 傻瓜模式
        [medium] 中等模式
       *[smart] 聪明模式
    }
player = { $player ->
       *[human] 你
        [computer] 电脑
        [player1] 玩家一
        [player2] 玩家二
    }
to-move = 轮到{ player }
moved = { player }{ $deed }，剩下 { $left }。
undone = 已悔棋，回到 { $left }。
result = { $winner ->
       *[human] 你赢了！
        [computer] 电脑赢了。
        [player1] 玩家一赢了！
        [player2] 玩家二赢了！
    }
