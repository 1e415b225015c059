idea-pieces = Each heap is a game of its own, with a Grundy value: the smallest number that no move from it reaches, where two pieces count as the XOR of their values. When the XOR of all the values is 0, whoever must move is lost.
first-values = Heaps of 1, 2, 3, … have the values { $values }, …
idea-searched = Since the last move loses, Grundy values do not decide this game. Work upward from the smallest positions: one with no move is won, and so is one from which some move leaves a lost one.

values-now = { $count ->
        [1] The heap has the Grundy value { $values }.
       *[other] The heaps have the Grundy values { $values }, whose XOR is { $xor }.
    }
values-lost = An XOR of 0 is lost: any move upsets it, and the reply can restore it each time.
values-after = The move leaves { $count ->
        [0] nothing.
        [1] one heap, of value 0.
       *[other] the values { $values }, whose XOR is 0.
    }{ $count ->
        [0] {""}
       *[other] {" "}Any move upsets that, and the reply can restore it each time.
    }
reason-searched = No formula decides this game when the last move loses, so every line of play was tried. { $outcome ->
        [loss] After each move, the other player can force a win.
       *[win] After this move, the other player loses whatever they do.
    }

octal-or = { $earlier }, or { $next }
octal-take = { $counts ->
        [0] nothing
       *[other] { $counts }
    }{ $digit ->
        [digit1] {" "}if that is the whole heap
        [digit2] {" "}from an end but not the whole heap
        [digit3] {" "}from an end
        [digit4] {" "}and split the rest in two
        [digit5] {" "}if that empties or splits the heap
        [digit6] {" "}from anywhere but not the whole heap
       *[digit7] {" "}from anywhere
    }
octal-counts = { $earlier } or { $next }
