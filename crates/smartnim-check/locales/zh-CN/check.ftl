list-separator = 、

pass = 通过
fail = 未通过
unchecked = 无法检查

covered = 共下了 { $games } 局，电脑面对过的物品数：{ $heaps }。
gist-pass = { $games } 局、{ $heaps } 种物品数，未发现错误


illegal-move = 电脑犯规
missed-win = 错过必胜步
accepts-illegal-move = 允许玩家犯规
crash = 崩溃
hang = 卡死
crash-on-text = 遇到错误输入就出故障
endless-at-eof = 输入结束后不退出

fault-illegal = 剩 { $heap } 个时电脑拿了 { $take } 个，而按规则{ $most ->
        [1] 只能拿 1 个
       *[other] 只能拿 1 到 { $most } 个
    }。
fault-unchanged = 剩 { $heap } 个时电脑说拿了 { $take } 个，物品数却没有变。
fault-missed = 剩 { $heap } 个时电脑本可必胜，却拿了 { $take } 个，留下 { $left } 个。
fault-ends-early = 剩 { $heap } 个时电脑走了一步，游戏就结束了，可见它拿了不止 { $most } 个。
fault-uses-refused = 剩 { $heap } 个时，程序拒绝了 { $take } 并重新询问，最后用的却还是 { $take }。
fault-accepts = 剩 { $heap } 个时只能拿 1 到 { $most } 个，玩家输入 { $take }，游戏却照常继续。
fault-stuck = 剩 { $heap } 个时，程序一再拒绝唯一合规的拿法，游戏永远无法结束。
fault-failed-at = 剩 { $heap } 个时，程序{ $failure }。
fault-failed = 程序{ $failure }。
fault-chokes = 遇到本该拒绝的输入，程序{ $failure }。
fault-endless = 输入结束（Ctrl-D）后，程序没有退出，而是一直循环。

failure-crash = 崩溃了
failure-memory = 占用的内存超过了 { $mebibytes } MiB
failure-silence = 不再有反应
failure-flood = 不停地输出

right-winning = 正确的走法：拿 { $take } 个，留下 { $left } 个。
right-losing = 正确的走法：{ $most ->
        [1] 拿 1 个，这是唯一合规的拿法。
       *[other] 此时没有必胜步，拿 1 到 { $most } 个都可以。
    }

tests-power-of-two = 本该判断物品数是不是 2^k − 1，代码判断的却是 2^k。
no-case-for-losing-heaps = 物品数已经是 2^k − 1 的情况要单独处理，按规则随便拿即可。
bound-too-high = 随机数的上界大了 1。
bound-too-low = 随机数应该从 1 开始，而不是从 0 开始。
one-missing-from-targets = 目标 1、3、7、15、31、63 里漏掉了 1。
large-targets-missing = 目标列得不够多，物品数较大时就找不到了。
aims-at-power-of-two = 电脑本该留下 2^k − 1 个，留下的却是 2^k 个。
never-subtracted = 电脑拿走的个数没有从物品数里减掉。
player-move-never-subtracted = 玩家拿走的个数没有从物品数里减掉。
fractional-take = 拿的个数没有取整，应该用整除。
no-case-for-one = 1 的一半取整后是 0，所以只剩 1 个的情况要单独处理。
moves-after-the-end = 游戏结束时出了错，请检查物品拿完以后是不是还在继续走。
never-smart = 没有实现聪明模式，或者那段代码从未执行。
no-lower-check = 没有保证玩家至少拿 1 个。
no-upper-check = 没有保证玩家最多拿一半（向下取整）。
no-check = 没有检查玩家的输入，或者没有一直问到输入合规为止。
second-answer-dropped = 重新输入的数没有用上，也许是递归调用时漏写了 return。
last-item-refused = 只剩最后 1 个时，仍然要求最多拿一半。

system-error = 无法运行：{ $detail }
unknown-file-type = 这不是 Python、Java、C 或 C++ 源文件。压缩包请先解压。
no-source = 这里没有 Python、Java、C 或 C++ 程序。
missing-tool = 找不到 { $detail }。请先安装，或把它加入 PATH。
compile-error = 编译没有通过。
fails-to-start = 还没轮到玩家拿，程序就出错了。
never-asks = 程序始终没有让玩家拿。
unknown-question = 程序问了一个不知如何回答的问题。
unreadable = 无法从输出中可靠地读出物品数，这也许是另一道题。
other-rule = 程序用的似乎不是“最多拿一半”的规则。
no-computer = 没有看到电脑走棋，这也许是双人游戏。
refuses-a-move = 剩 { $heap } 个时拿 { $take } 个是合规的，程序却不允许，可见它的规则与题目有出入。
undecided = 从已下的对局看不出它有没有聪明模式。
too-slow = 在限定时间内下完的对局太少。
interrupted = 检查被中断了。

advice-setup = 可以按顺序给出各个问题的回答，例如：--setup '{"{heap}"},2,1'
advice-pattern = 如果确实是这道题，可以指明物品数的位置，例如 --heap-pattern '还剩(\d+)个'，或者用 --setup 回答开局的问题。
advice-command = 也可以自己指定运行方式：smartnim check -- 命令

wrong-winner = 胜负判反
no-dumb-mode = 没有傻瓜模式
wrong-above-100 = 超过 100 个时出错
refuses-legal-move = 拒绝合法的拿法
