number-empty = Nothing was typed.
number-invalid = That is not a number.
number-not-whole = That is not a whole number.
number-negative = The number cannot be negative.
number-too-large = The number can be at most { $most }.
number-several = Only one number is expected.
number-ambiguous = The comma is ambiguous: it could group digits or separate two numbers. Leave it out, or put a space after it.

rule-unknown = The rules are { $rules }.
rule-unknown-ending = The choices are loses and wins.
rule-missing-number = This rule needs its numbers after a colon. For example: { $examples }.
rule-unexpected-number = This rule takes no number.
rule-form = Rules are written like { $examples }. A set may also be written set:1,3..14, set:squares, set:fibonacci or set:powers-of-2.
rule-bad-range = A range needs both its ends, the smaller first, as in set:1,3..14.
rule-zero = A rule's numbers must be at least 1.
rule-too-many-amounts = A set can have at most { $most } amounts.
rule-amount-too-large = An amount can be at most { $most }.
rule-not-octal = An octal code is 0 or 4, a point, and digits from 0 to 7, such as 0.137 or 4.12.
rule-octal-without-move = This octal code allows no move: it needs a digit other than 0.
rule-octal-too-long = An octal code can have at most { $most } digits after its point.

position-no-heaps = At least one heap is needed.
position-too-many-heaps = There can be at most { $most } heaps.
position-heap-count = This rule is played on exactly { $needed ->
        [1] one heap
       *[other] { $needed } heaps
    }.
position-unexpected-limit = Only the fibonacci rule has a limit.
position-beyond-table = No period of this rule was proved within the budget of time and memory. The largest heap that can be solved is { $largest }.
position-beyond-search = Where the last move loses, no formula solves this rule and every line of play has to be tried. That can be done for at most { $most } items in all.

move-heap-not-named = Name the heap and the number, as in b3 or 2:3.
move-heap-repeated = Heap { $heap } is named twice.
move-no-such-heap = { $count ->
        [1] There is only one heap, so type just the number.
       *[other] There is no such heap: they run from A to { $last }.
    }
move-game-over = The game is over.
move-too-few = You must take at least { $least }.
move-too-many = { $most ->
        [0] Nothing can be taken from that heap.
       *[other] You can take at most { $most }.
    }
move-not-in-set = That is not one of the amounts that the rule allows.
move-too-many-heaps = A move can take from { $most ->
        [1] only one heap
       *[other] at most { $most } heaps
    }.
move-unequal = To take from both heaps, take the same number from each.
move-not-a-split = Type the two heaps to leave, as in 3+4, or how many to take and from which place, as in 1@4.
move-split-heap-not-named = Put the heap's letter in front, as in b3+4 or b1@4.
move-none-on-heap = Heap { $heap } has no move left.
move-must-split = That heap has to be split. Type the two heaps to leave, as in 3+4.
move-cannot-split = { $take ->
        [0] This rule does not allow a split that takes nothing.
       *[other] This rule does not allow a split that takes { $take }.
    }
move-pieces-too-large = That is more than the heap's { $size }.
move-outside-heap = The places in that heap run from 1 to { $size }.
move-equal-pieces = The two heaps must differ in size.

name-unknown = The choices are { $names }.
setup-no-move = That leaves no move to make under this rule. Use a larger heap, from which at least 1 item may be taken.
nothing-to-undo = There is no move of yours to undo.
nothing-to-redo = There is nothing to redo.

record-too-large = The record is larger than the limit of { $mebibytes } MiB.
record-cut = The record is cut short.
record-not-json = This is not a game record: the JSON is invalid at line { $line }, column { $column }.
record-newer = The record has format { $format }, which needs a newer smartnim.
record-missing-field = The record has no "{ $field }".
record-invalid-field = The record's "{ $field }" is not valid.
record-setup = The record's starting position is not valid. { $cause }
record-illegal-move = Move { $number } of the record is illegal. { $cause }
record-too-many-moves = A record of a game that splits heaps can have at most { $most } moves.
record-edited = The record was edited after it was saved: it no longer matches its checksum.
