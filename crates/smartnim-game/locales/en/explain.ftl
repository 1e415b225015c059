idea-ladder = { $first ->
        [1] A heap that is one less than a power of two is lost for whoever must move.
       *[other] Start at two and keep doubling and adding one: those heaps are lost for whoever must move.
    }
idea-remainder = Whatever one player takes, the other can make the two takes add up to { $modulus }, so look at the remainder on dividing by it.{ $last ->
        [loses] {" "}That goes on until only the last item is left.
       *[wins] {""}
    }
idea-one-heap = Work upward from the smallest heaps: a heap is won if some take leaves a lost one, and a heap with no move is { $last ->
        [loses] won
       *[wins] lost
    }.
idea-xor = Write the heaps in binary, one above the other. When every column has an even number of ones, whoever must move is lost.{ $last ->
        [loses] {" "}But once no heap is above one, it is an odd number of ones that loses.
       *[wins] {""}
    }
idea-grundy = Give each heap its Grundy value, the smallest number that is not the value of a heap it can become, and write the values in binary. When every column has an even number of ones, whoever must move is lost.{ $last ->
        [loses] {" "}But once no value is above one, it is an odd number of ones that loses.
       *[wins] {""}
    }
idea-columns = Write the heaps in binary. When the ones in every column come to a multiple of { $modulus }, whoever must move is lost.{ $last ->
        [loses] {" "}But once no heap is above one, it is one more than such a multiple that loses.
       *[wins] {""}
    }
idea-fibonacci = Write the heap{ $last ->
        [loses] , less its last item,
       *[wins] {""}
    } as a sum of Fibonacci numbers, taking the largest that fits each time. What matters is whether the smallest of them may be taken.
idea-wythoff = For each difference between the heaps, just one pair is lost for whoever must move, and every number is in just one such pair. Build them upward from { $last ->
        [loses] (0, 1) and (2, 2)
       *[wins] (0, 0)
    }, each time with the smallest unused number and the next difference.
idea-within-reach = One move may take from every heap, so think of what the other player should be left with.

reason-over = No move is left. The other player made the last move, and the last move { $last }.
reason-ladder = The losing heaps form the ladder { $first ->
        [1] 1, 3, 7, 15, … (2^k − 1)
       *[other] 2, 5, 11, 23, … (3·2^k − 1)
    }: from a rung, half is never enough to reach the one below. { $outcome ->
        [lowest] { $heap } is the lowest rung: the only move leaves 1, and { $last ->
            [loses] is the last move
           *[wins] the other player takes that
        }.
        [loss] { $heap } is a rung, so every move lets the other player step back on.
       *[win] { $rung ->
            [0] { $heap } is below the ladder, and taking it ends the game.
           *[other] The rung below { $heap } is { $rung }, and it is within reach.
        }
    }
reason-remainder = { $heap } = { $quotient } × { $modulus } + { $remainder }. A heap with remainder { $losing } is lost, because the other player can always make two takes add up to { $modulus }. { $outcome ->
        [loss] This is such a heap.
       *[win] Taking { $take } leaves such a heap.
    }
reason-one-heap = { $last ->
        [loses] Since the last move loses, a lone heap is lost exactly when its Grundy value is 1
       *[wins] A heap is lost exactly when its Grundy value is 0
    }, and { $heap } has the value { $value }. { $outcome ->
        [loss] Every take leaves a heap that the other player wins.
       *[win] The move leaves { $left }, which has the losing value.
    }
reason-xor = { $of ->
        [sizes] The XOR of the heaps { $values } is { $xor }.
       *[values] The heaps have the Grundy values { $values }, whose XOR is { $xor }.
    }
reason-balance = { $outcome ->
        [loss] Every binary column has an even number of ones.
       *[win] The move makes it 0, with an even number of ones in every binary column.
    } { restoring }{ $last ->
        [loses] {" "}Where it would leave none of these numbers above 1, the reply leaves an odd number of 1s instead.
       *[wins] {""}
    }
restoring = { $last ->
        [loses] Any move upsets that, and the reply restores it, with one exception because the last move loses.
       *[wins] Any move upsets that, and the reply can restore it each time.
    }
reason-odd-ones = { $outcome ->
        [loss] None of these is above 1 and there is an odd number of 1s, so the player to move can be made to move last.
       *[win] Since the last move loses, the move turns them into { $left }: none above 1 and an odd number of 1s, which, restored after each reply, forces the last move on the other player.
    }
reason-columns = Count the ones in each binary column and divide by { $modulus }: the remainders are { $remainders }. { $outcome ->
        [loss] All are 0.
       *[win] The move makes them all 0.
    } { restoring }{ $last ->
        [loses] {" "}Where it would leave no heap above 1, the reply leaves only heaps of 1 instead, one more than a multiple of { $modulus }.
       *[wins] {""}
    }
reason-columns-ending = The binary columns leave the remainders { $remainders }, but the end is near and the last move loses. { $outcome ->
        [loss] Only heaps of 1 are left
       *[win] The move leaves only heaps of 1
    }, one more than a multiple of { $modulus }, and whoever is left such a number each time must take the last.
reason-only-last-item = Only the last item is left, and it has to be taken.
reason-within-reach = { $last ->
        [loses] All but the last item can be taken at once.
       *[wins] The whole heap can be taken at once.
    }
reason-fibonacci = { $last ->
        [loses] Set the last item aside.{" "}
       *[wins] {""}
    }{ $terms ->
        [1] { $total } is itself a Fibonacci number.
       *[other] As a sum of non-neighbouring Fibonacci numbers, { $total } = { $sum }.
    } { $outcome ->
        [loss] Winning means taking at least the smallest term, { $smallest }, but the limit is { $limit }.
       *[win] The smallest term, { $smallest }, is within the limit of { $limit }. The next is more than twice as large, so the other player cannot take it whole.
    }
reason-wythoff = The losing pairs are { $last ->
        [loses] (0, 1), (2, 2), and from k = 2 on
       *[wins] (0, 0), (1, 2), (3, 5), …, that is
    } (⌊kφ⌋, ⌊kφ⌋ + k), in either order, where φ is the golden ratio. No move leads from one to another. { $outcome ->
        [loss] This is
       *[win] The move leaves
    } ({ $first }, { $second }), the pair with the difference { $difference }.
