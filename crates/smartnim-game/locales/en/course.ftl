# What any chapter may say. A card holds at most two sentences, and a test counts them.

contents = { $done } of { $all } chapters finished
no-such-chapter = There is no chapter "{ $name }". The chapters are { $names }.
invitation = Find out how to win in chapter { $number }, { $title }

choice-won = Won
choice-lost = Lost
choice-me = I start
choice-computer = The computer starts
cell-won = won
cell-lost = lost
onward-again = Try again
onward-next = Next
onward-chapter = Next chapter

mark-won = { $heaps } is won: you can leave { $left }, which is lost.
mark-won-at-once = { $heaps } is won: you can make the last move at once.
mark-lost = { $heaps } is lost: every move lets the other side win.
mark-next = What about { $heaps }?
play-out = { $outcome ->
        [won] You say that whoever faces { $heaps } loses, so the computer starts. Try to beat it.
       *[lost] You say that whoever faces { $heaps } can win, so you start. Show how.
    }
played-out = { $outcome ->
        [won] The computer started from { $heaps } and won. So that position is not lost after all.
       *[lost] You started from { $heaps } and lost. No other move would have helped.
    }

value-right = Heap { $heaps } has the value { $value }.
value-wrong = { $fault ->
        [reached] One move reaches a heap of value { $value }, so that number is taken.
       *[large] A smaller number than { $value } is still free.
    }
value-next = { $moves ->
        [0] Heap { $heaps } can become nothing else, so which is the smallest free number?
       *[other] Heap { $heaps } can become { $sizes }: which is the smallest number missing from the values there?
    }

test-fails = That one fails at n = { $heap }, which is { $outcome }. Which test is right for every heap?
test-holds = At n = { $heap } the test says "{ $outcome }", and that is right. At which heap is it wrong?

move-wrong = You left { $heaps }, and from there the computer can force a win.
move-was-last = That was the last move, and the last move loses.
game-slipped = The computer wins. Your mistake was to leave { $left } when you faced { $faced }.
duel-on = No hints now, and Smart never slips.
duel-misjudged = The computer wins. { $outcome ->
        [won] { $heaps } was won for whoever starts, so you should have started.
       *[lost] { $heaps } was lost for whoever starts, so you should have let it start.
    }
hint-take = { $deed }.
hint-too-late = The win has slipped away. Play to the end, and you can try again.

summary-done = Chapter finished. Here is why the strategy works.
summary-open = Here is why the strategy works. To finish the chapter, beat Smart in the step before.

answer-first = Answer first, or skip the step.
choose-by-letter = Answer with the letter of one of the choices.
nothing-to-answer = There is nothing to answer here.
nothing-further = This is the end.
no-hint-here = There is no hint for this step.
step-unusable = This step cannot be set up.

daily-title = Daily puzzle { $day }
daily-no-skip = The daily puzzle has no other step to go to.
daily-share = smartnim { $day } · { $rules } · level { $level }/7 · { $tries ->
        [1] solved at the first try
       *[other] solved in { $tries } tries
    }, { $hints ->
        [0] no hint
        [1] one hint
       *[other] { $hints } hints
    }
not-a-day = A date is written as YYYY-MM-DD, and must be in the calendar.

achieved-chapters = Chapters finished: { $list }
achieved-beaten = Smart beaten on your own: { $list }
achieved-streaks = Best streaks: { $list }
achieved-days = Daily puzzles solved: { $list }
streak-under = { $streak } in { $rules }
