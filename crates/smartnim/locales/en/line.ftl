prompt = { $question }:{" "}
rejected = "{ $input }": { $cause }
line-too-long = The line is longer than { $mebibytes } MiB.
line-not-utf8 = The line is not UTF-8 text.
input-ended = The input ended before the game did.
input-failed = The input could not be read. { $cause }

ask-heaps-size = { $heaps ->
        [1] Heap size (Enter for a random one)
       *[other] Heap sizes, with spaces between (Enter for random ones)
    }
ask-level = Level: 1 dumb, 2 smart, 3 medium (Enter for smart)
ask-first = Who starts: 1 you, 0 the computer (Enter for you)
choose-one = Type one of { $numbers }.
questions-help = Answer with a number, or press Enter for the usual choice. A random heap is one that you can win. Type quit to leave.

against-computer = Level: { $level }.
two-players = Two players.
help-exists = Type help at any time.
seed = Seed: { $seed }.
replay = Seed: { $seed }. To play this game again: { $command }
heap = Heap: { $size }
may-take = (take { $range })
ask-move = { $turn }. { $question }
ask-count = Take { $range }
ask-heap = Heap and number, as in { $example }
ask-heaps = Heaps and numbers, as in { $example } or { $example } { $other }
hint-again = Type hint again for more.
game-help =
    { $heaps ->
        [1] Type how many items to take, or a word:
        [pieces] Type a move: b3+4 leaves 3 and 4 of heap B, b2@5 takes 2 of it from the 5th on, and b2 takes 2 from its end. Or a word:
       *[other] Type a heap and a number (b3 or 2:3 takes 3 from the second heap), or a word:
    }
    {"  "}hint     the idea; again, the move and why it wins
    {"  "}why      the idea behind the position; it counts as a hint
    {"  "}explore  move for both sides and see who wins; it counts as a hint
    {"  "}undo     go back to your previous turn
    {"  "}redo     take the undo back
    {"  "}review   after the game, a verdict on every move
    {"  "}retry    after a lost game, try again from the mistake
    {"  "}quit     leave

after-game = { $slip ->
        [0] Type review to see every move, or undo to step back.
       *[other] Type retry to try again from move { $slip }, review to see every move, or undo to step back.
    }
after-win = { $challenge }. Type next to take it on.
ask-rematch = Play again? (Y/n)
yes-or-no = Answer y or n.

puzzle-help = Type a move that wins against perfect play; any such move counts. Type hint for help, which keeps the streak from growing, or quit to leave.
best-streak = Best streak: { $best }.
