# Each rule has these texts, and a test fails where one is missing:
#   title  names a game; $numbers are the rule's numbers
#   move   says what may be taken, as a sentence without its end
#   help   does so in a line of --help
#   menu   names the rule before its numbers are chosen, if it has any

rule-half-title = Up to half
rule-half-move = Take at least one item and at most half of a heap
rule-half-help = 1 to half of one heap; a heap of 1 may be taken (the default)

rule-half-strict-title = Strictly up to half
rule-half-strict-move = Take at least one item and at most half of a heap, so never its last item
rule-half-strict-help = 1 to half of one heap; a heap of 1 has no move

rule-classic-title = Classic Nim
rule-classic-move = Take as many items as you like from one heap
rule-classic-help = any number from one heap

rule-max-title = Up to { $numbers }
rule-max-move = Take { $numbers ->
        [1] one item
       *[other] from 1 to { $numbers } items
    } from one heap
rule-max-help = 1 to K from one heap
rule-max-menu = Up to K

rule-set-title = Only { $numbers ->
        [fibonacci] Fibonacci numbers
        [powers-of-2] powers of 2
       *[other] { $numbers }
    }
rule-set-move = Take { $numbers ->
        [squares] a square number of items (1, 4, 9, …) from one heap
        [fibonacci] a Fibonacci number of items (1, 2, 3, 5, 8, …) from one heap
        [powers-of-2] a power of 2 (1, 2, 4, 8, …) from one heap
       *[other] one of these amounts from one heap: { $numbers }
    }
rule-set-help = one of the amounts from one heap; also 1,3..14, squares, fibonacci, powers-of-2
rule-set-menu = Listed amounts

rule-fibonacci-title = Fibonacci Nim
rule-fibonacci-move = Take anything but the whole heap at first, then at most twice the previous take
rule-fibonacci-help = at first anything but all, then up to twice the previous take

rule-wythoff-title = Wythoff's game
rule-wythoff-move = Take any number from one heap, or the same number from both
rule-wythoff-help = any number from one of two heaps, or the same number from both

rule-moore-title = Moore's Nim ({ $numbers })
rule-moore-move = Take any numbers from up to { $numbers } of the heaps
rule-moore-help = any numbers from 1 to K heaps
rule-moore-menu = Moore's Nim, K heaps

rule-kayles-title = Kayles
rule-kayles-move = Knock one pin, or two neighbours, out of a row
rule-kayles-help = one pin, or two neighbours, from anywhere in a row

rule-grundy-title = Grundy's game
rule-grundy-move = Split one heap into two heaps of different sizes
rule-grundy-help = nothing, but one heap is split into two unequal heaps

rule-lasker-title = Lasker's Nim
rule-lasker-move = Take as many items as you like from one heap, or split it in two
rule-lasker-help = any number from one heap, or the heap is split in two

rule-octal-title = Octal game { $numbers }
rule-octal-move = From one heap, take { $numbers }
rule-octal-help = takes and splits as an octal code says, such as 0.137
rule-octal-menu = Octal game
