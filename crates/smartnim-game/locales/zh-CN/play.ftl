list-separator = 、
sentence-separator = {""}
heaps = { $count ->
        [1] { $sizes } 个
       *[other] { $sizes }
    }
taken = { $count } 个
taken-from = { $heap } 堆的 { $count } 个
range = { $least } 到 { $most }
range-empty = 不能拿

rule-name = { $rule ->
       *[half] 至多拿一半
        [half-strict] 严格至多一半
        [classic] 经典尼姆
        [max] 巴什博弈（{ $numbers }）
        [set] 只能拿 { $numbers }
        [fibonacci] 斐波那契博弈
        [wythoff] 威佐夫博弈
        [moore] 摩尔尼姆（{ $numbers }）
    }
rules = { $rule ->
       *[half] 每次从一堆里拿，少则一个，多则一半
        [half-strict] 每次从一堆里拿，少则一个，多则一半，只剩一个的堆不能再拿
        [classic] 每次任选一堆，想拿几个就拿几个
        [max] 每次从一堆里拿 { $numbers ->
            [1] 1
           *[other] 1 到 { $numbers }
        } 个
        [set] 每次从一堆里拿，个数只能是 { $numbers }
        [fibonacci] 第一步不能全拿，此后每步不超过上一步的两倍
        [wythoff] 每次从一堆里随意拿，或者从两堆里拿同样多
        [moore] 每次最多选 { $numbers } 堆，每堆想拿几个就拿几个
    }；{ $ending }。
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
moved = { player }拿走 { $taken }，剩下 { $left }。
undone = 已悔棋，回到 { $left }。
result = { $winner ->
       *[human] 你赢了！
        [computer] 电脑赢了。
        [player1] 玩家一赢了！
        [player2] 玩家二赢了！
    }
