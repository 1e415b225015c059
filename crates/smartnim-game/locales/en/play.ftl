list-separator = {", "}
sentence-separator = {" "}
heaps = { $count ->
       *[other] { $sizes }
    }
taken = { $count }
taken-from = { $count } from { $heap }
range = { $least } to { $most }
range-empty = nothing

rule-name = { $rule ->
       *[half] Up to half
        [half-strict] Strictly up to half
        [classic] Classic Nim
        [max] Up to { $numbers }
        [set] Only { $numbers }
        [fibonacci] Fibonacci Nim
        [wythoff] Wythoff's game
        [moore] Moore's Nim ({ $numbers })
    }
rules = { $rule ->
       *[half] Take at least one item and at most half of a heap
        [half-strict] Take at least one item and at most half of a heap, so never its last item
        [classic] Take as many items as you like from one heap
        [max] Take { $numbers ->
            [1] one item
           *[other] from 1 to { $numbers } items
        } from one heap
        [set] Take one of these amounts from one heap: { $numbers }
        [fibonacci] Take anything but the whole heap at first, then at most twice the previous take
        [wythoff] Take any number from one heap, or the same number from both
        [moore] Take any numbers from up to { $numbers } of the heaps
    }; { $ending }.
ending-last-item = whoever takes the last item { $last }
ending-last-move = whoever makes the last possible move { $last }

level = { $level ->
        [dumb] Dumb
        [medium] Medium
       *[smart] Smart
    }
player = { $player ->
       *[human] You
        [computer] Computer
        [player1] Player 1
        [player2] Player 2
    }
to-move = { $player ->
       *[human] Your turn
        [computer] The computer's turn
        [player1] Player 1's turn
        [player2] Player 2's turn
    }
moved = { $player ->
       *[human] You take
        [computer] The computer takes
        [player1] Player 1 takes
        [player2] Player 2 takes
    } { $taken }, leaving { $left }.
undone = Undone: back to { $left }.
result = { $winner ->
       *[human] You win!
        [computer] The computer wins.
        [player1] Player 1 wins!
        [player2] Player 2 wins!
    }
