list-separator = {", "}
sentence-separator = {" "}
heaps = { $count ->
       *[other] { $sizes }
    }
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
       *[human] You
        [computer] The computer
        [player1] Player 1
        [player2] Player 2
    } { $deed }, leaving { $left }.
undone = Undone: back to { $left }.
result = { $winner ->
       *[human] You win!
        [computer] The computer wins.
        [player1] Player 1 wins!
        [player2] Player 2 wins!
    }
