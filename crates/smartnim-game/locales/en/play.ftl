list-separator = {", "}
sentence-separator = {" "}
heaps = { $count ->
       *[other] { $sizes }
    }
taken = { $count }
taken-from = { $count } from { $heap }
range = { $least } to { $most }
range-empty = nothing

rules = { $moves }; { $ending }.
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
