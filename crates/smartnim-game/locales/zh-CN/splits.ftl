idea-pieces = 每一堆都是独立的游戏，各有一个 SG 值：一步能到的各个局面的 SG 值里，没有出现的最小自然数；分成两堆时，取两堆 SG 值的异或。所有 SG 值的异或为 0 时，轮到谁，谁就必败。
first-values = 1、2、3……个的一堆，SG 值依次是 { $values }……
idea-searched = 走最后一步的人输时，SG 值决定不了这个游戏的胜负。从最小的局面往上推：无步可走的是必胜局面，能给对方留下必败局面的也是。

values-now = { $count ->
        [1] 这一堆的 SG 值是 { $values }。
       *[other] 各堆的 SG 值是 { $values }，异或为 { $xor }。
    }
values-lost = 异或为 0 的局面必败：不管怎么走，异或都不再是 0，而对方每次都能把它变回 0。
values-after = 走完这一步，{ $count ->
        [0] 就一个也不剩了。
        [1] 只剩一堆，SG 值是 0。
       *[other] 各堆的 SG 值是 { $values }，异或为 0。
    }{ $count ->
        [0] {""}
       *[other] 此后不管对方怎么走，每次都能把异或变回 0。
    }
reason-searched = 走最后一步的人输时，这个游戏没有公式可用，结论来自穷举所有走法。{ $outcome ->
        [loss] 不管怎么走，对方都有办法赢。
       *[win] 走完这一步，对方怎么走都赢不了。
    }

octal-or = { $earlier }，或者{ $next }
octal-take = { $digit ->
        [digit1] 拿走恰好有 { $counts } 个的一整堆
        [digit2] 从一端拿 { $counts } 个（不能拿光）
        [digit3] 从一端拿 { $counts } 个
        [digit4] { $counts ->
            [0] 把它分成两堆
           *[other] 从中间拿 { $counts } 个，使它分成两堆
        }
        [digit5] 拿 { $counts } 个（必须拿光或使它分成两堆）
        [digit6] 从任意位置拿相邻的 { $counts } 个（不能拿光）
       *[digit7] 从任意位置拿相邻的 { $counts } 个
    }
octal-counts = { $earlier } 或 { $next }
