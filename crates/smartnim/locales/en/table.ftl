heading-outcome = Player to move
heading-take = Take
heading-leaves = Leaves
heading-grundy = Grundy value
cell-win = wins
cell-loss = LOSES
cell-over = {" "}(game over)
losing-heaps = Losing heaps: { $count ->
        [0] none so far
       *[other] { $list }
    }
losing-pairs = Losing pairs: { $count ->
        [0] none so far
       *[other] { $list }
    }
no-period-yet = The heaps up to { $last } prove no period; smartnim period looks further.
several-by-values = With several heaps, the Grundy values decide: see smartnim solve.{ $last ->
        [loses] {" "}Add --last wins to list them.
       *[wins] {""}
    }
several-by-search = With several heaps, no formula decides when the last move loses: see smartnim solve.
several-by-solve = This rule comes into its own with several heaps: see smartnim solve.
grid-legend = At a #, the player to move loses. From a dot, move up, left or diagonally to a #.
grid-too-large = The grid goes up to --to { $most }. For more, use --csv or --json.
