number-empty = 还没有输入内容。
number-invalid = 这不是一个数字。
number-not-whole = 这不是整数。
number-negative = 不能是负数。
number-too-large = 这个数不能超过 { $most }。
number-several = 只能输入一个数。
number-ambiguous = 逗号有歧义：既可能是千位分隔符，也可能隔开两个数。请去掉逗号，或在它后面加一个空格。

rule-unknown = 可用的规则有 { $rules }。
rule-unknown-ending = 只能是 loses 或 wins。
rule-missing-number = 这条规则要在冒号后写上数字，例如 { $examples }。
rule-unexpected-number = 这条规则不带数字。
rule-form = 规则的写法如 { $examples }。集合还可以写成 set:1,3..14、set:squares、set:fibonacci 或 set:powers-of-2。
rule-bad-range = 范围要写全两端，小的在前，例如 set:1,3..14。
rule-zero = 规则里的数字至少是 1。
rule-too-many-amounts = 集合里最多只能有 { $most } 个数。
rule-amount-too-large = 集合里的数最大只能是 { $most }。
rule-not-octal = 八进制代码的小数点前是 0 或 4，小数点后每一位是 0 到 7，例如 0.137、4.12。
rule-octal-without-move = 这个八进制代码不允许任何走法：至少要有一位不是 0。
rule-octal-too-long = 八进制代码的小数点后最多只能有 { $most } 位。

position-no-heaps = 至少要有一堆。
position-too-many-heaps = 最多只能有 { $most } 堆。
position-heap-count = 这条规则要求正好 { $needed } 堆。
position-unexpected-limit = 只有 fibonacci 规则可以指定上限。
position-beyond-table = 在限定的时间和内存内，没能证明这种规则有周期。每堆最多只能算到 { $largest } 个。
position-beyond-search = 走最后一步的人输时，这条规则没有公式可用，只能穷举所有走法，所以各堆加起来最多只能有 { $most } 个。

move-heap-not-named = 请写明从哪一堆拿几个，例如 b3 或 2:3。
move-heap-repeated = { $heap } 堆写了两次。
move-no-such-heap = { $count ->
        [1] 只有一堆，直接输入数字即可。
       *[other] 没有这一堆：只有 A 到 { $last } 堆。
    }
move-game-over = 这一局已经结束。
move-too-few = 至少要拿 { $least } 个。
move-too-many = { $most ->
        [0] 这一堆已经不能再拿了。
       *[other] 最多只能拿 { $most } 个。
    }
move-not-in-set = 规则不允许拿这个数量。
move-too-many-heaps = 一步{ $most ->
        [1] 只能从一堆里拿
       *[other] 最多从 { $most } 堆里拿
    }。
move-unequal = 从两堆里拿时，两边的数量必须相同。
move-not-a-split = 请写出分成的两堆（如 3+4），或者拿几个、从第几个拿起（如 1@4）。
move-split-heap-not-named = 请在前面写上堆名，例如 b3+4 或 b1@4。
move-none-on-heap = { $heap } 堆已经没法再动了。
move-must-split = 这一堆必须分成两堆。请写出分成的两堆，例如 3+4。
move-cannot-split = { $take ->
        [0] 这条规则不允许只分不拿。
       *[other] 这条规则不允许拿 { $take } 个再分成两堆。
    }
move-pieces-too-large = 这一堆只有 { $size } 个，不够这样分。
move-outside-heap = 这一堆只有第 1 到第 { $size } 个。
move-equal-pieces = 分成的两堆不能一样多。

name-unknown = 可选的值有 { $names }。
setup-no-move = 按这条规则，这个局面一步也走不了。请把物品数改大，至少要能拿 1 个。
nothing-to-undo = 你还没有走过，无法悔棋。
nothing-to-redo = 没有可以恢复的走法。

record-too-large = 棋谱超过了 { $mebibytes } MiB 的上限。
record-cut = 棋谱不完整，像是被截断了。
record-not-json = 这不是棋谱：第 { $line } 行第 { $column } 列的 JSON 有误。
record-newer = 棋谱的格式版本是 { $format }，要升级 smartnim 才能打开。
record-missing-field = 棋谱缺少“{ $field }”。
record-invalid-field = 棋谱中的“{ $field }”无效。
record-setup = 棋谱的开局无效。{ $cause }
record-illegal-move = 棋谱的第 { $number } 步不合法。{ $cause }
record-too-many-moves = 分堆游戏的棋谱最多只能有 { $most } 步。
record-edited = 棋谱保存后被改动过：内容与校验和不符。
