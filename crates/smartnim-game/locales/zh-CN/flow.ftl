only-in-game = 这条命令只能在对局中使用。
only-after-game = 这条命令要等对局结束才能用。
only-after-answer = 这条命令要等答完题才能用。
no-move-asked = 现在不用拿。
no-question-asked = 现在没有需要回答“是”或“否”的问题。
retry-no-slip = 这一局没有致败的失误，无需重试。
retry-not-here = 只能从轮到你、而且还有办法赢的局面重试。
result-kept = 原来那一局的结果不变。现在另开一局，从你最后一次拿之前接着玩。
no-challenge = 战胜电脑之后才有下一关。
next-challenge = 下一关：{ $name }
illegal-in-link = 链接里的第 { $number } 步“{ $typed }”不能走，从这一步起的走法都已略去。{ $cause }

explore-counts = 终局之前推演，这一局算作用过提示。
explore-verdict = { $moves ->
        [0] 没有能赢的走法：只要不失误，{ $winner }必胜。
        [1] { $winner }必胜，只有这一种走法：
        [more] { $winner }必胜，走法很多，例如：
       *[other] { $winner }必胜，以下走法都可以：
    }

nothing-picked = 请先选好要拿几个。
no-place-picked = 请先在棋盘上选好位置。
picked-together = 两堆都已选中。
picked-alone-so-far = 只选了 { $this } 堆；改选 { $count } 个就是两堆一起拿。
picked-alone = 只选了 { $this } 堆，{ $other } 堆已取消选择。

form-field = { $field }：{ $cause }
form-needs-numbers = 这条规则需要填一个数字。

cheer = 你靠自己战胜了聪明模式，一步都没走错。
cheer-first = 新成就！你在“{ $rules }”中靠自己战胜了从不失误的聪明模式。

puzzle-other-ending = 注意：这一题走最后一步的人{ $last ->
        [loses] 输
       *[wins] 赢
    }。
puzzle-rather-start = 你愿意先拿吗？愿意就走出必胜的一步，不愿意就回答“不”。
puzzle-limit = 这一局已经开始，这一步最多拿 { $limit } 个。

why-outcome = { $when ->
        [start] 开局是
       *[now] 现在是
    } { $heaps }，{ $outcome ->
        [loss] 轮到谁拿，谁就必败。
       *[win] { $deed }就能赢。
    }
why-both-win = 实际走的那一步（{ $played }）同样能赢。下面讲的是另一种走法：{ $explained }。
why-line = 数轴表示剩下的个数，并标出了这一局的每一步。
why-line-with-limit = 数轴表示剩下的个数，并标出了这一局的每一步。本局没出现过的数，标的是从这个数开局的胜负；只剩 1 个时，视为可以拿走。
why-grid = 横向是 A 堆，纵向是 B 堆。每一步只能向左、向下或沿对角线走。

game-progress = { $moves ->
        [0] { $start }，还没有人拿
       *[other] { $start } → { $now }，共 { $moves } 步
    }
