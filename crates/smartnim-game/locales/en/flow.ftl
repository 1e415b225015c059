only-in-game = That works only during a game.
only-after-game = That works only after the game.
only-after-answer = That works only after you have answered.
no-move-asked = There is no move to make here.
no-question-asked = There is no question to answer with yes or no.
retry-no-slip = There is no mistake that lost this game to go back to.
retry-not-here = You can try again only from a turn on which you had a winning move.
result-kept = The finished game keeps its result. This is a new game from your last turn.
no-challenge = The next challenge follows a win over the computer.
next-challenge = Next: { $name }
illegal-in-link = Move { $number } in the link, “{ $typed }”, cannot be played, so the moves from there on are left out. { $cause }

explore-counts = Exploring before the end counts as a hint in your game.
explore-verdict = { $moves ->
        [0] No move wins: with best play { $winner } wins.
        [1] { $winner } wins, with this move only:
        [more] { $winner } wins, with these moves among others:
       *[other] { $winner } wins, with any of these moves:
    }

nothing-picked = First choose how many to take.
no-place-picked = First choose a place on the board.
picked-together = Both heaps are picked.
picked-alone-so-far = Only { $this }. Pick { $count } there to take from both.
picked-alone = Only { $this } is picked; { $other } is put back.

form-field = { $field }: { $cause }
form-needs-numbers = This rule needs a number.

cheer = You beat Smart on your own, without a single slip.
cheer-first = New achievement! You beat Smart at { $rules } on your own, and Smart never makes a mistake.

puzzle-other-ending = Careful: this time the last move { $last }.
puzzle-rather-start = Would you rather start? If so, make a winning move; if not, answer no.
puzzle-limit = The game is under way, and this move may take at most { $limit }.

why-outcome = { $when ->
        [start] At the start, { $heaps } was
       *[now] { $heaps } is
    } { $outcome ->
        [loss] lost for whoever must move.
       *[win] won by { $deed }.
    }
why-both-win = The move that was played, { $played }, wins too. What follows explains { $explained }.
why-line = The sizes of the heap, with the game's path across them.
why-line-with-limit = The sizes of the heap, with the game's path across them. Sizes off the path are marked as they would be at the start of a game, except that a lone item can be taken.
why-grid = Heap A runs across and heap B upward. A move goes left, down or diagonally.

game-progress = { $moves ->
        [0] { $start }, no move yet
        [1] { $start } → { $now } in one move
       *[other] { $start } → { $now } in { $moves } moves
    }
