list-separator = {", "}

pass = pass
fail = fail
unchecked = unchecked

covered = In { $games } games, the computer faced these heaps: { $heaps }.
gist-pass = No fault at { $heaps } heaps in { $games } games


illegal-move = Illegal move
missed-win = Missed win
accepts-illegal-move = Accepts an illegal move
crash = Crash
hang = Hang
crash-on-text = Breaks on bad input
endless-at-eof = Endless at the end of input

fault-illegal = The computer took { $take } from a heap of { $heap }, where { $most ->
        [1] it may take only 1
       *[other] it may take 1 to { $most }
    }.
fault-unchanged = The computer said that it took { $take } from a heap of { $heap }, but the heap stayed the same.
fault-missed = The computer could have won from a heap of { $heap }, but took { $take } and left { $left }.
fault-ends-early = The game ended on the computer's move at a heap of { $heap }, so it must have taken more than { $most }.
fault-uses-refused = At a heap of { $heap } the program refused { $take } and asked again, but then went on with { $take } after all.
fault-accepts = The game went on after the player typed { $take } at a heap of { $heap }, where only 1 to { $most } may be taken.
fault-stuck = At a heap of { $heap } the program keeps refusing the only legal move, so the game can never end.
fault-failed-at = At a heap of { $heap }, the program { $failure }.
fault-failed = The program { $failure }.
fault-chokes = On an answer that it should have refused, the program { $failure }.
fault-endless = When its input ends (Ctrl-D), the program goes on for ever instead of stopping.

failure-crash = crashed
failure-memory = used more than { $mebibytes } MiB of memory
failure-silence = stopped responding
failure-flood = printed without end

right-winning = Right move: take { $take }, leaving { $left }.
right-losing = Right move: { $most ->
        [1] take 1, the only legal move.
       *[other] no move wins here, so take any number from 1 to { $most }.
    }

tests-power-of-two = The code tests for a heap of 2^k where it should test for 2^k − 1.
no-case-for-losing-heaps = A heap that is already 2^k − 1 needs a case of its own, with any legal move.
bound-too-high = The upper bound of the random take is one too high.
bound-too-low = The random take starts from 0 instead of 1.
one-missing-from-targets = 1 is missing from the targets 1, 3, 7, 15, 31, 63.
large-targets-missing = The list of targets ends too soon for large heaps.
aims-at-power-of-two = The computer leaves 2^k where it should leave 2^k − 1.
never-subtracted = The computer's move is never subtracted from the heap.
player-move-never-subtracted = The player's move is never subtracted from the heap.
fractional-take = The take is not rounded to a whole number; use integer division.
no-case-for-one = Half of 1 rounds down to 0, so a heap of 1 needs a case of its own.
moves-after-the-end = The end of the game goes wrong; check that nothing moves once the heap is empty.
never-smart = The smart strategy is missing, or its code is never reached.
no-lower-check = The player's take is not held to at least 1.
no-upper-check = The player's take is not held to half the heap, rounded down.
no-check = The player's take is not checked, or not asked for again until it is legal.
second-answer-dropped = The answer to the repeated question is thrown away; a recursive call may lack its return.
last-item-refused = The limit of half the heap is also applied to the last item.

system-error = It could not be run: { $detail }
unknown-file-type = This is not a Python, Java, C or C++ source file. An archive must be unpacked first.
no-source = There is no Python, Java, C or C++ program here.
missing-tool = { $detail } was not found. Install it, or add it to PATH.
compile-error = It does not compile.
fails-to-start = It fails before it asks for a move.
never-asks = It never asks for a move.
unknown-question = It asks a question that the checker cannot answer.
unreadable = The heap cannot be read from its output with confidence. It may be another exercise.
other-rule = It seems to play by another rule than "take at most half".
no-computer = No move by the computer was seen. It may be a game for two people.
refuses-a-move = It refuses to let the player take { $take } from { $heap }, which is legal, so its rule is not quite the exercise's.
undecided = Its games neither show a smart mode nor rule one out.
too-slow = Too few games were finished in the time allowed.
interrupted = The check was interrupted.

advice-setup = To give the answers yourself, list them in order: --setup '{"{heap}"},2,1'
advice-pattern = If it is this exercise, say where the heap is printed, as in --heap-pattern '(\d+) left', or answer its questions with --setup.
advice-command = To run it another way: smartnim check -- COMMAND

wrong-winner = Wrong winner
no-dumb-mode = No dumb mode
wrong-above-100 = Wrong above 100
refuses-legal-move = Refuses a legal move
