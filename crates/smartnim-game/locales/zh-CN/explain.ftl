idea-ladder = { $first ->
        [1] 物品数恰好是“二的幂减一”时，轮到谁拿谁就必败。
       *[other] 从二开始，不断翻倍再加一：物品数是这些数时，轮到谁拿谁就必败。
    }
idea-remainder = 不管一方拿几个，另一方总能把两步凑成 { $modulus } 个，所以要看除以它的余数。{ $last ->
        [loses] 这样一直凑下去，直到只剩最后一个。
       *[wins] {""}
    }
idea-one-heap = 从最小的数量往上推：能给对方留下必败局面的就是必胜局面；轮到自己却没法再拿，就算{ $last ->
        [loses] 赢
       *[wins] 输
    }。
idea-xor = 把各堆写成二进制，上下对齐。每一列都有偶数个 1 时，轮到谁拿谁就必败。{ $last ->
        [loses] 不过到了每堆都不超过一个的时候，剩下的堆数是奇数才必败。
       *[wins] {""}
    }
idea-grundy = 先求每堆的 SG 值（一步能到的各个局面的 SG 值里，没有出现的最小自然数），再写成二进制。每一列都有偶数个 1 时，轮到谁拿谁就必败。{ $last ->
        [loses] 不过到了每个值都不超过 1 的时候，1 有奇数个才必败。
       *[wins] {""}
    }
idea-columns = 把各堆写成二进制。每一列里 1 的个数都是 { $modulus } 的倍数时，轮到谁拿谁就必败。{ $last ->
        [loses] 不过到了每堆都不超过一个的时候，剩下的堆数除以 { $modulus } 余 1 才必败。
       *[wins] {""}
    }
idea-fibonacci = { $last ->
        [loses] 先把最后一个放在一边，再
       *[wins] {""}
    }把物品数拆成斐波那契数之和，每次都取不超过剩余数量的最大一项。关键在于最小的一项能不能拿。
idea-wythoff = 两堆之差每取一个值，都恰好对应一个必败数对；每个数也恰好出现在一个数对里。从 { $last ->
        [loses] (0, 1) 和 (2, 2)
       *[wins] (0, 0)
    } 往上推：每次取没用过的最小的数，差比上一对大 1。
idea-within-reach = 一步就能从每一堆里拿，想一想该给对方留下什么。

reason-over = 已经没法再拿了。最后一步是对方走的，而走最后一步的人{ $last ->
        [loses] 输
       *[wins] 赢
    }。
reason-ladder = 必败的物品数依次是 { $first ->
        [1] 1、3、7、15……（2^k − 1）
       *[other] 2、5、11、23……（3·2^k − 1）
    }。从其中一个数出发，即使拿走一半，也到不了前一个数。{ $outcome ->
        [lowest] { $heap } 是其中最小的：只能拿 1 个，{ $last ->
            [loses] 而这就是最后一步
           *[wins] 最后一个就归对方了
        }。
        [loss] { $heap } 正是其中之一，不管怎么拿，对方都能再留下这样的数。
       *[win] { $rung ->
            [0] { $heap } 比这些数都小，拿走它就赢了。
           *[other] 从 { $heap } 往下，最近的必败数是 { $rung }，一步就能留给对方。
        }
    }
reason-remainder = { $heap } = { $quotient } × { $modulus } + { $remainder }。余数为 { $losing } 的局面必败，因为对方总能把两步凑成 { $modulus } 个。{ $outcome ->
        [loss] 现在正是这样的局面。
       *[win] 拿走 { $take } 个，正好留下这样的局面。
    }
reason-one-heap = { $last ->
        [loses] 因为走最后一步的人输，只有一堆时，SG 值为 1
       *[wins] SG 值为 0
    } 的局面必败，而 { $heap } 的 SG 值是 { $value }。{ $outcome ->
        [loss] 不管怎么拿，都会留给对方必胜的局面。
       *[win] 这一步剩下 { $left } 个，正是这样的必败局面。
    }
reason-xor = { $of ->
        [sizes] { $values } 的异或是 { $xor }。
       *[values] 各堆的 SG 值是 { $values }，异或为 { $xor }。
    }
reason-balance = { $outcome ->
        [loss] 二进制的每一列都有偶数个 1。
       *[win] 这一步让异或变成 0，即二进制的每一列都有偶数个 1。
    }{ restoring }{ $last ->
        [loses] 如果恢复后这些数都不超过 1，应对的一方就改为留下奇数个 1。
       *[wins] {""}
    }
restoring = { $last ->
        [loses] 一方怎么拿都会打破这个平衡，另一方随后把它恢复。不过走最后一步的人输，所以有一个例外：
       *[wins] 一方怎么拿都会打破这个平衡，而另一方每次都能把它恢复。
    }
reason-odd-ones = { $outcome ->
        [loss] 这些数都不超过 1，而且 1 有奇数个，所以轮到的一方会被迫走最后一步。
       *[win] 因为走最后一步的人输，这一步把它们变成 { $left }：都不超过 1，而且 1 有奇数个，此后每次都恢复成这样，对方就不得不走最后一步。
    }
reason-columns = 数出二进制每一列有几个 1，再除以 { $modulus }，余数依次是 { $remainders }。{ $outcome ->
        [loss] 余数全是 0。
       *[win] 这一步让余数全变成 0。
    }{ restoring }{ $last ->
        [loses] 如果恢复后每堆都不超过 1 个，应对的一方就改为每堆最多留 1 个，并让剩下的堆数除以 { $modulus } 余 1。
       *[wins] {""}
    }
reason-columns-ending = 二进制各列的余数是 { $remainders }，但快到终局了，而走最后一步的人输。{ $outcome ->
        [loss] 现在
       *[win] 走完这一步，
    }每堆最多只剩 1 个，剩下的堆数除以 { $modulus } 余 1。每次都面对这种局面的一方，不得不拿最后一个。
reason-only-last-item = 只剩最后一个，不得不拿。
reason-within-reach = { $last ->
        [loses] 留下最后一个，其余的可以一次拿完。
       *[wins] 可以一次全部拿走。
    }
reason-fibonacci = { $last ->
        [loses] 先把最后一个放在一边。
       *[wins] {""}
    }{ $terms ->
        [1] { $total } 本身就是斐波那契数。
       *[other] 拆成互不相邻的斐波那契数：{ $total } = { $sum }。
    }{ $outcome ->
        [loss] 要赢至少得拿走最小的一项 { $smallest }，可是现在最多只能拿 { $limit } 个。
       *[win] 最小的一项 { $smallest } 没有超过上限 { $limit }。下一项比它的两倍还大，对方没法一次拿完。
    }
reason-wythoff = 必败数对是 { $last ->
        [loses] (0, 1)、(2, 2)，以及从 k = 2 起的
       *[wins] (0, 0)、(1, 2)、(3, 5)……，即
    } (⌊kφ⌋, ⌊kφ⌋ + k)，两个数不分先后，其中 φ 是黄金分割比（约 1.618）。从一个必败数对出发，一步到不了另一个。{ $outcome ->
        [loss] 现在正是
       *[win] 这一步留下
    }差为 { $difference } 的那一对：({ $first }, { $second })。
