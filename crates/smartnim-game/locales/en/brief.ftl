nudge-one-heap = Which small heaps would you hate to face? Work upward from the smallest, and try to leave one of those.
nudge-two-heaps = Which small pairs of heaps would you hate to face? Look for what they have in common.
nudge-heaps = Try just two small heaps first: which would you hate to face? Then add a third.
nudge-lost = What makes this position so bad? See how the other player can answer each move.

wins-at-once = That is the last move, and the last move wins.
wins-by-last-item = That leaves the other player only the last item.
wins-by-ladder = That leaves { $left }, on the losing ladder { $first ->
        [1] 1, 3, 7, 15, …
       *[other] 2, 5, 11, 23, …
    }, where no move reaches the rung below.
wins-by-remainder = That leaves { $left }, and every later round can be made to take { $modulus } in all.
wins-by-xor = That leaves { $left }, whose XOR is 0, and any reply upsets that.
wins-by-values = That leaves { $left }, whose Grundy values have the XOR 0, and any reply upsets that.
wins-by-odd-ones = That leaves an odd number of single items, so the other player takes the last.
wins-by-fibonacci = That leaves { $left }, whose smallest Fibonacci term, { $smallest }, is more than the other player may take.
wins-by-pair = That leaves the losing pair { $left }, and no move leads from one such pair to another.
wins-plainly = That leaves { $left }, from where every move hands the win back.
