# A move in words, to be set into a sentence. $form is one of:
#   do ("take"), does ("takes"), did ("took"), doing ("taking"), instead ("taking", of a better move)
# $heap is a heap's letter, or 0 where there is only one heap.

deed-take = { verb-take } { $taken }
deed-split = { verb-split } { $heap ->
        [0] the heap
       *[other] { $heap }
    } into { $kept } and { $piece }
deed-take-and-split = { verb-take } { $taken } and { verb-split } the rest into { $kept } and { $piece }
deed-knock = { verb-knock } out { $count ->
        [1] pin { $first }
       *[other] pins { $first } and { $last }
    }{ $heap ->
        [0] {""}
       *[other] {" "}of { $heap }
    }
taken = { $count }
taken-from = { $count } from { $heap }

verb-take = { $form ->
       *[do] take
        [does] takes
        [did] took
        [doing] taking
        [instead] taking
    }
verb-split = { $form ->
       *[do] split
        [does] splits
        [did] split
        [doing] splitting
        [instead] splitting
    }
verb-knock = { $form ->
       *[do] knock
        [does] knocks
        [did] knocked
        [doing] knocking
        [instead] knocking
    }

typed-example = { $typed } would { $deed }
typed-examples = Type a move ({ $one }; { $other })
typed-only-example = Type a move ({ $one })
