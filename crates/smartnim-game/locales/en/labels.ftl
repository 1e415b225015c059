label-title = Nim
label-rule = Rule
label-ending = Last move
label-last = { $last ->
        [loses] loses
       *[wins] wins
    }
label-heap = Heap
label-heaps = Heaps
label-level = Level
label-first = Who starts
label-random = Random
label-seed = Seed
label-two-players = Two players
label-new-game = New game
label-continue = Continue
label-rematch = Rematch
label-hint = Hint
label-undo = Undo
label-redo = Redo
label-moves = Moves
label-review = Review
label-retry = Try again from here
label-help = Help
label-other-language = 中文
label-puzzles = Puzzles
label-puzzle = Puzzle { $number }
label-puzzle-task = Find a winning move.
label-streak = Streak { $streak }, best { $best }
label-stats = Statistics
label-no-games = No finished games yet.
label-unassisted = On your own
label-assisted = With hints or undo
label-unfinished = Unfinished games: { $count }
label-games = Games
label-wins = Won
label-losses = Lost
label-found = Winning moves found
