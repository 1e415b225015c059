contents = 共 { $all } 章，已完成 { $done } 章
no-such-chapter = 没有“{ $name }”这一章。各章的名字是：{ $names }。
invitation = 想知道怎么赢？看第 { $number } 章：{ $title }

choice-won = 必胜
choice-lost = 必败
choice-me = 我先拿
choice-computer = 电脑先拿
cell-won = 胜
cell-lost = 败
onward-again = 再试一次
onward-next = 继续
onward-chapter = 下一章

mark-won = 剩 { $heaps }，必胜：可以给对方留下必败的 { $left }。
mark-won-at-once = 剩 { $heaps }，必胜：一步就能拿完。
mark-lost = 剩 { $heaps }，必败：怎么拿，对方都能赢。
mark-next = 那么剩 { $heaps }，是胜是败？
play-out = { $outcome ->
        [won] 你认为剩 { $heaps }，先拿的人必败，那就让电脑先拿。看你能不能赢它。
       *[lost] 你认为剩 { $heaps }，先拿的人必胜，那就请你先拿。赢一局试试。
    }
played-out = { $outcome ->
        [won] 剩 { $heaps }，电脑先拿，结果它赢了。可见这个局面并非必败。
       *[lost] 剩 { $heaps }，你先拿，结果输了。换别的拿法也一样。
    }

value-right = 剩 { $heaps }，SG 值是 { $value }。
value-wrong = { $fault ->
        [reached] 一步就能走到值为 { $value } 的局面，所以不能选它。
       *[large] 还有比 { $value } 更小的数没出现。
    }
value-next = { $moves ->
        [0] 剩 { $heaps }，一步也走不了，那么没出现的最小自然数是几？
       *[other] 从 { $heaps }一步能走到 { $sizes }，那里的值中没出现的最小自然数是几？
    }

test-fails = 这一行在 n = { $heap } 时判断错了，那其实是{ $outcome ->
        [won] 必胜
       *[lost] 必败
    }局面。哪一行对所有的 n 都正确？
test-holds = n = { $heap } 时它判断为{ $outcome ->
        [won] 必胜
       *[lost] 必败
    }，没有错。n 是几时它会出错？

move-wrong = 你留下了 { $heaps }，这样电脑就赢定了。
move-was-last = 你走了最后一步，而走最后一步的人输。
game-slipped = 电脑赢了。问题出在剩 { $faced }的那一步，你留下了 { $left }。
duel-on = 这一局没有提示，聪明模式也从不失误。
duel-misjudged = 电脑赢了。开局是 { $heaps }，{ $outcome ->
        [won] 先拿的人必胜，你应该自己先拿。
       *[lost] 先拿的人必败，你应该让电脑先拿。
    }
hint-take = { $deed }。
hint-too-late = 胜机已经错过了。下完这一局，就可以再试一次。

summary-done = 本章完成。下面是这个策略的证明。
summary-open = 下面是这个策略的证明。回到上一步战胜电脑，本章才算完成。

answer-first = 请先作答，或者跳过这一步。
choose-by-letter = 请输入选项前面的字母。
nothing-to-answer = 这里不需要作答。
nothing-further = 后面没有了。
no-hint-here = 这一步没有提示。
step-unusable = 这一步的局面摆不出来。

daily-title = 每日一题 { $day }
daily-no-skip = 每日一题只有这一步。
daily-share = smartnim { $day } · { $rules } · 难度 { $level }/7 · { $tries ->
        [1] 一次答对
       *[other] 第 { $tries } 次答对
    }，{ $hints ->
        [0] 没用提示
       *[other] 用了 { $hints } 次提示
    }
not-a-day = 日期要写成 YYYY-MM-DD，而且必须是日历上有的一天。

achieved-chapters = 已完成的章节：{ $list }
achieved-beaten = 独立战胜聪明模式：{ $list }
achieved-streaks = 最长连对：{ $list }
achieved-days = 已解出的每日一题：{ $list } 道
streak-under = { $rules } { $streak } 题
