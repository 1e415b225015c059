hint-won = 这个局面你能赢。
hint-lost = 只要对方不出错，这个局面怎么拿都赢不了，只能等对方失误。
hint-move = { $deed }。

verdict = { $verdict ->
       *[winning] 必胜
        [mistake] 失误
        [lost] 必败
    }
verdict-winning = 这是必胜的一步。
verdict-mistake = 失误：{ $better }就能赢。
verdict-lost = 已是必败局面，怎么拿都赢不了。

lesson-given-a-chance = 开局虽是必败局面，后来却有过机会。
lesson-slipped = 第 { $number } 步错失胜机：当时剩 { $heaps }，{ $player ->
        [player1] 玩家一
        [player2] 玩家二
       *[human] 你
    }{ $deed }；{ $better }就能赢。
lesson-no-chance = 这不怪{ $player ->
        [player1] 玩家一
        [player2] 玩家二
       *[human] 你
    }：开局就是必败局面，始终没有必胜的走法。
lesson-ahead = { $mistakes ->
        [0] 每次获胜的机会你都抓住了。
       *[other] 你有 { $mistakes } 次错失胜机，好在电脑也失误了。
    }

answer-right = 答对了！剩下 { $left }，胜局已定。
answer-hinted = 答对了：剩下 { $left }，胜局已定。这题用了提示，不计入连对。
answer-refuted = 不对。面对 { $faced }，电脑会{ $deed }，剩下 { $left }，这样电脑就赢定了。
answer-last-move = 不对：这就是最后一步，而走最后一步的人输。
answer-passed = 答对了！剩 { $heaps }，谁先拿谁必败。
answer-should-start = 不对，你应该先拿：剩 { $heaps }，{ $better }就能赢。
answer-should-pass = 剩 { $heaps }，怎么拿都赢不了。你应该让电脑先拿。
answer-better = { $better }就能赢。

stats-rule-with-ending = { $rule }，走最后一步的人{ $last ->
        [loses] 输
       *[wins] 赢
    }
