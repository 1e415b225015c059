ending = Last move { $last }
ending-with-splits = Last move { $last }
replay = To play this game again: { $command }
too-small = Please make the window at least 40 by 12.
too-long = That is longer than { $most } characters.
busy = Working…{ $percent ->
        [0] {""}
       *[other] {" "}{ $percent }%
    } (Ctrl-C quits)

space = Space
mouse = Mouse
key-quit = Quit
key-back = Back
key-menu = Menu
key-why = Why
key-more = Read it all
key-rules = Other rules
key-computer = One player
key-other-language = Chinese
key-heap = Heap
key-place = Place
key-amount = Amount
key-move = Move
key-change = Change
key-accept = Choose
key-ending = Ending
key-scroll = Scroll
key-step = Step
key-mistake = Next mistake
key-challenge = Next challenge
key-next = Next puzzle

start = Enter  Start
heaps-random = Random, or type a size
heaps-random-winnable = Random, one you can win; or type a size
rule-type-numbers = Type to change the numbers.

left = { $size } left
more-heaps = { $count } more
no-moves = None yet
legend-takeable = can take
legend-out-of-reach = cannot
legend-selected = selected
legend-just-taken = just taken

may-take = { $choices ->
        [0] Nothing to take from { $heap }
       *[other] { $heaps ->
            [1] Take
           *[other] { $heap } allows
        } { $range }
    }
moved-briefly = { $player ->
       *[human] You
        [computer] The computer
        [player1] Player 1
        [player2] Player 2
    } { $deed }.
take-leaving = { $deed }, leaving { $left }
how-one-heap = Type a number, use the arrows or click
how-heaps = Type as in b3, use the arrows or click
how-together = Type as in a2 b2, use arrows or click
how-place = Use the arrows, click, or type as in { $example }
choose-place = Choose a place
hint-again = Press { $key } again for more.
retry-from = Try again from move { $number }
move-of = Move { $number } of { $count }
puzzle-right = Right
puzzle-wrong = Wrong

explain-amount = Take fewer or more; also PgUp, PgDn, Home and End
explain-place = Go along the row; PgUp and PgDn go further
explain-size = Take more or fewer there
explain-type-place = Type b3+4 to leave 3 and 4 of B, or b2@5 to take 2 from its 5th on
explain-mouse-place = Click an item or a gap to select it, and again to make the move
explain-heap = Go to another heap
explain-type = Type the amount, or the whole move: b3, or a2 b2
explain-space = Bring this heap into the move, or leave it out
explain-enter = Make the move
explain-mouse = Click an item to select up to it, and again to take
explain-hint = A hint: first the idea, then the move
explain-why = The idea behind the position; before the end it counts as a hint
explain-explore = Explore: move for both sides; before the end it counts as a hint
explain-undo = Undo: back to your previous turn
explain-redo = Redo what was undone
explain-rematch = Rematch: a new game with the same settings
explain-language = Switch between English and Chinese
explain-moves = The list of moves
explain-quit = Quit; every move is saved
explain-review = After the game: review it move by move
explain-retry = After the game: try again from a mistake
explain-challenge = After a win: the next level, or the next rule
explain-escape = Clear the selection, or go back
explain-function-keys = Where a letter names a heap, use the function key instead.
key-chapter = Learn how in chapter { $number }
