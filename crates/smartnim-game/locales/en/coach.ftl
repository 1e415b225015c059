hint-won = You can win from here.
hint-lost = No move wins from here against perfect play; you can only hope for a mistake.
hint-move = { $deed }.

verdict = { $verdict ->
       *[winning] winning
        [mistake] mistake
        [lost] lost
    }
verdict-winning = A winning move.
verdict-mistake = A mistake: { $better } would have won.
verdict-lost = Already lost: no move could win.

lesson-given-a-chance = Starting from a lost position was nobody's fault, but a chance came.
lesson-slipped = The game slipped on move { $number }: at { $heaps } { $player ->
        [player1] player 1
        [player2] player 2
       *[human] you
    } { $deed }, and { $better } would have won.
lesson-no-chance = { $player ->
        [player1] It was not player 1's fault: they
        [player2] It was not player 2's fault: they
       *[human] It was not your fault: you
    } started from a lost position and never had a winning move.
lesson-ahead = { $mistakes ->
        [0] You did not throw a single win away.
        [1] You threw a win away once, and the computer gave it back.
       *[other] You threw a win away { $mistakes } times, and the computer gave it back.
    }

answer-right = Right! Leaving { $left } wins.
answer-hinted = Right: leaving { $left } wins. With a hint, the streak does not grow.
answer-refuted = Not that one. From { $faced } the computer { $deed }, leaving { $left }, and wins.
answer-last-move = Not that one: it is the last move, and the last move loses.
answer-passed = Right! { $heaps } is lost for whoever starts.
answer-should-start = No, you should have started: from { $heaps }, { $better } wins.
answer-should-pass = No move wins from { $heaps }. You should have let the computer start.
answer-better = { $better } would have won.

stats-rule-with-ending = { $rule }, last move { $last }
