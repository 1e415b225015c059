simulating = Playing with the seed { $seed }
start-given = Every game starts from { $heaps }, and the player moves first.
start-drawn = Each game draws its starter and { $count ->
        [1] one heap
       *[other] { $count } heaps
    }; the sizes ran from { $least } to { $most }.
games-and-seed = { $games ->
        [1] One game
       *[other] { $games } games
    } for each pair of levels, with the seed { $seed }.
heading-player = Player
heading-opponent = Opponent
heading-wins = Wins
heading-rate = Win rate
heading-margin = Margin
heading-moves = Moves a game
margin-note = Margins are in percentage points, at 95% confidence (Wilson score interval).
games-out-of-range = --games must be from 1 to { $most }.
game-too-long = A game from this position runs past the limit of { $most } moves. Use smaller heaps.
too-many-pieces = A game from this position splits into more than the limit of { $most } heaps. Use smaller heaps.
