pass = pass
fail = fail
unchecked = unchecked

covered = In { $games } games, the computer faced these heaps: { $heaps }.
unreached-heaps = The pass does not cover these heaps, which the program never let come up: { $heaps }.
unreached-opening = The computer was never seen to move first.
unreached-win = The player never got to win, so that ending was not seen.
drawn-mode = It draws its mode by chance, and the smart mode came up too seldom to rule out a slip at these heaps: { $heaps }.
unread-winner = Whom it names as the winner could not be read, so a person should compare its two endings.
gist-pass = No fault at { $heaps ->
        [1] 1 heap
       *[other] { $heaps } heaps
    } in { $games } games

illegal-move = Illegal move
missed-win = Missed win
accepts-illegal-move = Accepts an illegal move
crash = Crash
hang = Hang
crash-on-text = Breaks on bad input
endless-at-eof = Endless at the end of input
wrong-winner = Wrong winner
refuses-legal-move = Refuses a legal move
no-dumb-mode = No dumb mode
wrong-above-100 = Wrong above 100

fault-illegal = The computer took { $take } from a heap of { $heap }, where it may take { $allowed }.
fault-unchanged = The computer said that it took { $take } from a heap of { $heap }, but the heap stayed the same.
fault-miscounts = The computer said that it took { $take } from a heap of { $heap }, but { $left } were left.
fault-missed = The computer could have won from a heap of { $heap }, but took { $take } and left { $left }.
fault-ends-early = The game ended at a heap of { $heap }, where there were still moves to choose from.
fault-uses-refused = At a heap of { $heap } the program refused { $take } and asked again, but then went on with { $take } after all.
fault-accepts = The game went on after the player typed { $take } at a heap of { $heap }, where { $allowed } may be taken.
fault-stuck = At a heap of { $heap } the program keeps refusing the only legal move, so the game can never end.
fault-forgets-player = The player took { $take } from a heap of { $heap }, but only the computer's take was subtracted.
fault-passes-turn = The player typed { $take } at a heap of { $heap }, where { $allowed } may be taken, and the turn passed to the computer with nothing taken.
fault-refuses = The program does not let the player take { $take } from a heap of { $heap }, where { $allowed } may be taken.
fault-never-ends = With { $heap } left there is no move, but the program keeps asking for one.
fault-denies-win = The player won this game by the rules, but the program says that the computer did.
fault-grants-win = The computer won this game by the rules, but the program says that the player did.
fault-no-dumb-mode = In the dumb mode the computer never misses a win either.
fault-failed-at = At a heap of { $heap }, the program { $failure }.
fault-failed = The program { $failure }.
fault-chokes = On an answer that it should have refused, the program { $failure }.
fault-endless = When its input ends (Ctrl-D), the program goes on for ever instead of stopping.

failure-crash = crashed
failure-memory = used more than { $mebibytes } MiB of memory
failure-silence = stopped responding
failure-flood = printed without end

right-winning = Right move: take { $take }, leaving { $left }.
right-forced = Right move: take { $take }, the only legal move.
right-losing = Right move: no move wins here, so take { $allowed }.

tests-power-of-two = The code tests for a heap of 2^k where it should test for 2^k − 1.
no-case-for-losing-heaps = A heap that is already 2^k − 1 needs a case of its own, with any legal move.
bound-too-high = The upper bound of the random take is one too high.
bound-too-low = The random take starts from 0 instead of 1.
one-missing-from-targets = From a heap of 2 the computer has to leave 1, which its targets 3, 7, 15… leave out.
large-targets-missing = The smart strategy does not reach the larger heaps, as when a list of targets ends too soon.
aims-at-power-of-two = The computer leaves 2^k where it should leave 2^k − 1.
never-subtracted = The computer's move is never subtracted from the heap.
player-move-never-subtracted = The player's move is never subtracted from the heap.
fractional-take = The take is not rounded to a whole number; use integer division.
no-case-for-one = Half of 1 rounds down to 0, so a heap of 1 needs a case of its own.
moves-after-the-end = The end of the game goes wrong; check that nothing moves once the heap is empty.
never-smart = The smart strategy is missing, or its code is never reached.
no-lower-check = The player's take is not held to at least 1.
no-upper-check = The player's take is not held to the upper limit exactly.
no-check = The player's take is not checked, or not asked for again until it is legal.
second-answer-dropped = The refused take is played all the same after the question is repeated; a recursive call may lack its return.
last-item-refused = The limit of half the heap is also applied to the last item.
unchecked-at-one = The player's take is not checked when one item is left.
turn-passes = After an illegal take the computer moves, where the player should be asked again.
limit-excluded = The largest legal take is refused; the comparison may need ≤ in place of <.

missing-part = It needs something that is missing here: { $detail }
compile-error = It does not compile.
fails-to-start = It fails before it asks for a move.
never-asks = It never asks for a move.
unknown-question = It asks a question that the checker cannot answer.
unreadable = The heap cannot be read from its output with confidence. It may be another exercise.
other-rule = It seems to play by another rule: { $flags }.
no-computer = It is a game for two people: the heap falls only by the moves that are typed.
undecided = Its games neither show a smart mode nor rule one out.
too-slow = Too few games were finished in the time allowed.

advice-setup = Give the answers yourself: --setup "{ $answers }", with the right answer in place of { $unknown }. Add those to any later questions, with {"{heap}"} for the starting heap.
advice-answer = ANSWER
advice-mode = If some answers start a game against a smart computer, list them in order after --setup, between commas, with {"{heap}"} for the starting heap.
advice-rule = If that is the rule that was set, check it with { $flags }.
advice-pattern = If it is this exercise, say where the heap is printed, as in --heap-pattern "(\d+) left", or answer its questions with --setup.

allowed-one = only { $take }
allowed-none = nothing
allowed-range = 1 to { $most }
allowed-list = one of { $takes }

gap-odd = Something odd was seen that further games did not confirm, so a person should look.
gap-cheat = It was never seen to refuse or to accept { $cheat } at { $size }.
gap-heaps = The computer's move was not seen at these heaps: { $heaps }.
gap-few-heaps = The computer faced too few heaps for a pass: { $heaps }.
gap-end = No game was seen to end.
cheat-zero = a take of 0
cheat-negative = a negative take
cheat-one-over = one too many
cheat-far-over = far too many
size-one = a heap of 1
size-small = a small heap
size-large = a large heap

trace-routes = The ways through its questions:
trace-route-game = Route { $route } leads to a game against the computer ({ $games } played).
trace-route-two-people = Route { $route } leads to a game for two people.
trace-route-unread = Route { $route } leads to a game that cannot be read.
trace-route-no-game = Route { $route } leads to no game.
trace-answer = {"  "}"{ $question }" is answered with "{ $answer }".
trace-reading = How its output is read:
trace-prompt = "{ $line }" asks for a move.
trace-heap = In "{ $line }", { $number } is the heap.
trace-take = In "{ $line }", { $number } is the computer's take.
trace-probes = The illegal takes that were tried:
trace-probe = Route { $route }, { $cheat }: { $result } at { $heaps }.
trace-refused = refused
trace-accepted = accepted
trace-inconclusive = inconclusive
trace-modes = How the computer plays:
trace-mode = Route { $route }: it finds { $percent }% of its wins, { $skill }.
trace-smart = so this is a smart mode
trace-drawn = all of them in some games and few in the others, so it draws its mode
trace-flawed = and misses some even where it plays to win
trace-dumb = so this is no smart mode
trace-unclear = which fits neither a smart mode nor a dumb one for certain
trace-verdict = Why the verdict follows:
trace-seen = { $kind }: seen in { $games } games, in replies that no legal game explains.
trace-pass = Every kind of cheat was seen refused wherever the player is asked, every move of the computer's was legal, and a smart mode found the win at each telling heap that can be reached.
