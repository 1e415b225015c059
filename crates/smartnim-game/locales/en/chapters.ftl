# The texts that the chapters' data name. Each step has one that asks, a -nudge that is its first hint,
# and a -done that says what was found. Each is at most two sentences. A proof has a paragraph to a line.

find-move = Find a winning move.
next-lost = Which heap is the next lost one?
duel = Now beat Smart on your own. Look at the position: who should start?
duel-done = You beat Smart, which never makes a mistake!
daily-move = { find-move }
daily-move-done = Solved! There is a new puzzle tomorrow.

three-title = Take 1 to 3
three-first = You and the computer take turns to take 1, 2 or 3 stones, and whoever takes the last one wins. Pick all three and take them.
three-first-nudge = A move may take up to 3, and there are just 3.
three-first-done = You took the last stone, so you win. That is the whole game.
three-five = Five are too many to take at once. Can you still get the last one?
three-five-nudge = Leave so many that the computer cannot take them all, but you can take whatever it leaves.
three-five-done = You left 4. Whatever the computer took, you could take the rest.
three-mark = A heap is "won" if the player to move can force a win, and "lost" if not. It is your move with 1 stone left: which is it?
three-mark-nudge = Try each take. If one of them gets the last stone or leaves a lost heap, this heap is won.
three-mark-done = A heap is won if you can leave a lost one. It is lost if you can leave only won ones.
three-next = { next-lost }
three-next-nudge = A heap from which 1 to 3 stones lead down to 8 is won. Where does that run of heaps end?
three-next-done = The lost heaps are 4, 8, 12 and so on: the multiples of 4.
three-move = Leave the computer a lost heap.
three-move-nudge = The lost heaps are the multiples of 4. Which of them is within reach?
three-move-done = 20 is a multiple of 4. From now on, make each round add up to 4.
three-proof =
    Claim. If a move takes 1 to 3 stones and the last stone wins, a heap is lost for the player to move exactly when it is a multiple of 4.
    Proof. From a multiple of 4, taking 1, 2 or 3 never leaves a multiple of 4. From any other heap, taking the remainder on division by 4 leaves one.
    So whoever once leaves a multiple of 4 can do so at every turn, and the other player never can. The heap shrinks, and 0 is a multiple of 4, so that player takes the last stone.

half-title = Up to half
half-first = New rules: take at least 1 stone and at most half, and whoever takes the last one loses. Leave it to the computer.
half-first-nudge = The computer must be left with just one stone. What can it do with 3, and what with 2?
half-first-done = The computer had to take the last stone. Now find out which heaps are lost.
half-mark = Work from the bottom up. It is your move, and you must take the last stone: is 1 won or lost?
half-mark-nudge = Halve the heap to see how far down a move reaches. Is there a lost heap on the way?
half-mark-done = 1, 3 and 7 are lost. Every other heap here can reach one of them.
half-next = { next-lost }
half-next-nudge = Look for the first heap from which even taking half leaves more than 7.
half-next-done = From 8 to 14, half is enough to reach 7. From 15 it is one short.
half-again = 1, 3, 7, 15 are lost. Which comes next?
half-again-nudge = Compare each lost heap with twice the one before it.
half-again-done = Each is twice the one before, plus 1. So they are one less than a power of two: 2^k − 1.
half-move = Use the formula: leave the computer a lost heap.
half-move-nudge = Find the largest power of two below the heap, and leave one less than that.
half-move-done = You left 31, and can go on to 15, 7, 3 and 1.
half-proof =
    Claim. If a move takes from 1 stone to half of the heap and the last stone loses, a heap of n is lost for the player to move exactly when n = 2^k − 1 for some k ≥ 1.
    Proof, by induction on n. A heap of 1 is lost, since the last stone must be taken. Let m = 2^k − 1, so that the next number of that form is 2m + 1.
    If m < n ≤ 2m, then n − m is at least 1 and at most n/2. Taking that many leaves the lost heap m, so n is won.
    If n = 2m + 1, a move takes at most m and leaves from m + 1 to 2m. All of those are won, so n is lost.

code-title = From strategy to code
code-which = A program for "up to half" must recognise the lost heaps 1, 3, 7, 15, … Which Python test is true for just those n?
code-which-nudge = Try each test on 8, on 9 and on 127. Only the last of those is lost.
code-which-done = In binary, 2^k − 1 is all ones, like 111. Adding 1 gives 1000, which shares no bit with it.
code-odd = This test calls every odd heap lost. At which heap is it wrong?
code-odd-nudge = Look for an odd heap that is not one less than a power of two.
code-odd-done = 9 is odd, but taking 2 leaves 7. Every lost heap is odd, yet not every odd heap is lost.
code-power = This test has a minus in place of the plus. At which heap is it wrong?
code-power-nudge = Write n and n − 1 in binary. For which won heap do they share no bit?
code-power-done = It finds the powers of two, like 8, and not the numbers just below them.
code-listed = This test passes every game that starts at 100 or fewer. At which heap is it wrong?
code-listed-nudge = Carry the list on: what is twice its last heap, plus 1?
code-listed-done = 127 is lost too. A list always ends, and the formula does not.
code-move = Be the program: start with m = 1, and set m = 2m + 1 while that stays within the heap. Then leave m.
code-move-nudge = m goes 1, 3, 7, 15, … Stop before it passes the heap, and take the difference.
code-move-done = m ends at 63, so the program takes 100 − 63 = 37.
code-proof =
    Claim. For n ≥ 1, (n & (n + 1)) == 0 holds exactly when n = 2^k − 1.
    Proof. Adding 1 turns the ones at the end of n into zeros, turns the zero before them into a one, and leaves every higher bit alone. So n and n + 1 share just the ones in those higher bits, and share none exactly when n is all ones.
    The move. Let m be the largest 2^k − 1 that is at most n. If m < n, take n − m, which is at most half because n ≤ 2m. If m = n, no move wins, so take any legal number.

mirror-title = Two heaps
mirror-first = Now there are two heaps: take as many as you like, but from one heap only. The last stone wins.
mirror-first-nudge = If you empty a heap, the computer takes all of the other. Make it empty one first.
mirror-first-done = You left one stone in each heap. The computer had to take one, and you took the other.
mirror-mark = It is your move, and heap A is empty. Is this won or lost?
mirror-mark-nudge = Suppose that the other player copies each of your moves in the other heap. Can you take that role yourself?
mirror-mark-done = Equal heaps are lost, and unequal ones are won.
mirror-copy = The heaps were equal, and the computer has started. Beat it.
mirror-copy-nudge = See what the computer has just taken, and make the heaps equal again.
mirror-copy-done = You copied each move in the other heap. A mirror always has a reply.
mirror-move = { find-move }
mirror-move-nudge = Equal heaps are lost. By how many do these differ?
mirror-move-done = First make the heaps equal, then mirror.
mirror-proof =
    Claim. If a move takes any number from one of two heaps and the last stone wins, the position is lost for the player to move exactly when the heaps are equal.
    Proof. A move changes just one heap, so it makes equal heaps unequal. From unequal heaps, taking the difference from the larger makes them equal.
    So whoever once leaves equal heaps can do so at every turn. The heaps shrink, and the end, 0 and 0, is equal, so that player takes the last stone.

xor-title = Three heaps and XOR
xor-first = Three heaps, and the same rules. Turn this into a position that you know is lost.
xor-first-nudge = Two of the heaps are equal already. What is in the way?
xor-first-done = Two equal heaps are left. But what if no two are equal?
xor-mark = It is your move, with one stone in each heap. Won or lost?
xor-mark-nudge = Can one move leave two equal heaps and nothing else, or a position that you have found to be lost?
xor-mark-done = (1, 2, 3) is lost, with no mirror in sight. The mirror is hidden: 3 is 1 + 2.
xor-columns = Split each heap into groups of 4, 2 and 1, as in binary. Move so that every column has an even number of ones.
xor-columns-nudge = Just one column has an odd number of ones. Which heap has a one there?
xor-columns-done = Now every group has a twin. Marking the odd columns is called XOR, and here it is 0.
xor-highest = Find the highest odd column, and take from a heap that has a one there. Make every column even.
xor-highest-nudge = Only one heap has a one in the highest column. Leave of it what would pair up the ones of the other two.
xor-highest-done = That always works. And from even columns, any move makes one odd.
xor-which = Now without the picture. Which of these is lost?
xor-which-nudge = Split each heap into groups of 4, 2 and 1. Where does no group stay single?
xor-which-done = 2, 4 + 1 and 4 + 2 + 1: every group has its twin.
xor-proof =
    Claim (Bouton). In Nim where the last stone wins, a position is lost for the player to move exactly when the XOR of the heaps is 0.
    Proof. A move changes one heap, and so at least one of its bits. If the XOR was 0, it no longer is.
    If the XOR is s ≠ 0, some heap h has a one at the highest bit of s. Then h XOR s is less than h, and reducing h to it makes the XOR 0.
    So whoever once leaves the XOR 0 can do so at every turn, until all heaps are empty.

loses-title = The last stone loses
loses-first = The same Nim, but now whoever takes the last stone loses. Win this one.
loses-first-nudge = You may take any number. How many should the computer be left with?
loses-first-done = You left one stone and not none. How much else changes?
loses-ones = Start with heaps of a single stone. Is one such heap won or lost?
loses-ones-nudge = Every move takes just one stone here. Count off the turns, and see who gets the last.
loses-ones-done = An odd number of single stones is lost. That is the opposite of before.
loses-move = Making the XOR 0 is tempting here. Find the move that really wins.
loses-move-nudge = You have just seen which numbers of single stones are lost. The large heap can become one stone or none.
loses-move-done = With just one large heap, you decide how many single stones remain. Leave an odd number.
loses-larger = Now with larger heaps. Is this won or lost?
loses-larger-nudge = See whether a move leaves an odd number of single stones, or two equal heaps above 1.
loses-larger-done = With two heaps above 1, nothing has changed: XOR 0 is still lost.
loses-switch = The computer has started. Mirror it, but watch for the moment to stop.
loses-switch-nudge = Keep the heaps equal while both are above 1. After that, leave a single stone in all.
loses-switch-done = Play as before until only single stones would remain. Then leave an odd number of them.
loses-proof =
    Claim. In Nim where the last stone loses, a position with a heap above 1 is lost exactly when its XOR is 0, and one without is lost exactly when it has an odd number of stones.
    Proof. With single stones only, each move takes one, so an odd number loses. With exactly one heap above 1, the XOR is not 0, and reducing that heap to 0 or to 1 leaves an odd number of single stones, which wins.
    With two or more heaps above 1, a move leaves at least one of them. So the usual argument holds: from XOR 0 every move leaves another XOR, and from any other XOR some move leaves 0.

grundy-title = Grundy values
grundy-first = Now you may take 1, 3 or 4, but not 2. The last stone wins.
grundy-first-nudge = Look for a small heap from which the computer cannot take everything, and leaves you the rest.
grundy-first-done = There is no obvious formula here, but working upward needs none.
grundy-mark = It is your move, with 1 stone left. Won or lost?
grundy-mark-nudge = Subtract 1, 3 and 4 in turn. Do you reach 0 or a lost heap?
grundy-mark-done = 2 and 7 are lost. For several heaps, though, you will need more than "won" or "lost".
grundy-values = A heap's Grundy value is the smallest of 0, 1, 2, … that is not the value of a heap it can become. What is the value of the empty heap, which has no move?
grundy-values-nudge = List the values of the heaps that one move leaves. Count up from 0 to the first number that is not on your list.
grundy-values-done = The lost heaps are exactly those with the value 0.
grundy-next = The values begin to repeat. Which of these heaps is lost?
grundy-next-nudge = A lost heap has the value 0. How far apart are the places at which the table starts over?
grundy-next-done = The values repeat every 7. A heap is lost if it leaves 0 or 2 on division by 7.
grundy-proof =
    Claim. Where the last move wins, a heap is lost for the player to move exactly when its Grundy value is 0.
    Proof. By the definition, a heap of value 0 has no move to another of value 0, and a heap of any higher value has one. So whoever once leaves the value 0 can do so at every turn, and is never without a move.
    With the takes 1, 3 and 4, a value depends only on the four before it. The heaps 7 to 10 have the values of the heaps 0 to 3, so 0, 1, 0, 1, 2, 3, 2 repeats for ever.

sums-title = Several heaps of any rule
sums-mark = Take 1, 3 or 4 from one of two heaps, whose values are shown. Is this won or lost?
sums-mark-nudge = Look up both values, and treat them as two heaps of ordinary Nim.
sums-mark-done = Two heaps are lost when their values are equal, whatever their sizes.
sums-two = Make the values equal.
sums-two-nudge = Read both values from the table. Which heap can move to a size with the value of the other?
sums-two-done = A heap can reach every value below its own. So it acts like a Nim heap of that size.
sums-three = With three heaps, write the values in binary. Make every column even.
sums-three-nudge = Find the odd column, and the value that has a one there. Then try each take from that heap, and watch the columns.
sums-three-done = It is Nim again, played on the values.
sums-values = The method fits other rules, such as taking 1 to 3. What is the value of the empty heap?
sums-values-nudge = A move reaches at most the three heaps just below. Which is the smallest value that none of them has?
sums-values-done = Here the value is the remainder on division by 4.
sums-other = Take 1 to 3 from one heap. Make the XOR of the values 0.
sums-other-nudge = Each value is the remainder on division by 4. Change one so that it is the XOR of the other two.
sums-other-done = Find each heap's value, then use XOR. That solves any game of separate heaps in which the last move wins.
sums-proof =
    Claim (Sprague and Grundy). If a move changes one heap and the last move wins, a position is lost for the player to move exactly when the XOR of the heaps' Grundy values is 0.
    Proof. No move keeps a heap's value, so from the XOR 0 every move leaves another XOR.
    If the XOR is s ≠ 0, some heap's value g has a one at the highest bit of s. Then g XOR s is less than g, so the heap has a move to that value, which makes the XOR 0.
    So whoever once leaves the XOR 0 always has a reply, and makes the last move.

fibonacci-title = Fibonacci Nim
fibonacci-first = The first move may take anything but the whole heap, and each later one at most twice the move before. The last stone wins.
fibonacci-first-nudge = Whatever you take, the computer may take twice as many. Leave more than that.
fibonacci-first-done = A small take keeps the other side's take small too.
fibonacci-mark = You start with 2 stones, and may not take both. Won or lost?
fibonacci-mark-nudge = Taking a third or more lets the other player take the rest. Does a smaller take leave a heap that you found to be lost?
fibonacci-mark-done = As starting heaps, 2, 3, 5 and 8 are lost.
fibonacci-next = { next-lost }
fibonacci-next-nudge = See how 5 comes from the two lost heaps before it, and then how 8 does.
fibonacci-next-done = 2, 3, 5, 8, 13: each is the sum of the two before. These are the Fibonacci numbers.
fibonacci-two = 16 is 13 + 3. Find a winning move.
fibonacci-two-nudge = Leave a Fibonacci number, by a take so small that the computer cannot take all of it.
fibonacci-two-done = You took the smaller part. The computer faces 13 and may take only 6.
fibonacci-three = Split off the largest Fibonacci number each time: 12 = 8 + 3 + 1. At every turn, take the smallest part.
fibonacci-three-nudge = Write what is left as a sum of 13, 8, 5, 3, 2 and 1, always with the largest that fits. Which part is the smallest?
fibonacci-three-done = The next part is always more than twice the one you took. So the computer can never take a whole part.
fibonacci-proof =
    Claim. Write the heap as a sum of Fibonacci numbers, no two of them neighbours; there is just one way. The player to move wins exactly when the smallest term may be taken.
    Proof. Each term is more than twice the next smaller one. So after the smallest is taken, either nothing is left or the new smallest term is out of reach.
    Whoever takes x, less than the smallest term F, leaves F − x in its place. The smallest term t of F − x is at most 2x: otherwise x would be less than the Fibonacci number before t, and the terms of F − x and of x would write F in a second way. So the reply can take t.
    The first move may not take everything, so the lost starting heaps are the Fibonacci numbers.

wythoff-title = Wythoff's game
wythoff-first = Take any number from one heap, or the same number from both. The last stone wins, so do it in one move.
wythoff-first-nudge = Here one move may take from both heaps, if it takes the same number from each.
wythoff-first-done = Equal heaps are now won, so the mirror is broken.
wythoff-mark = On the grid a move goes left, down or diagonally, and (0, 0) is the goal. Is the ringed position won or lost?
wythoff-mark-nudge = Follow the three lines from the ring. If one meets the goal or a lost pair, the position is won.
wythoff-mark-done = (1, 2) and (3, 5) are lost. No row, column or diagonal holds two lost positions.
wythoff-next = Which pair cannot reach any of the marked ones?
wythoff-next-nudge = Rule out each pair that has a number or its difference in common with a marked one.
wythoff-next-done = (1, 2), (3, 5), (4, 7): the differences are 1, 2 and 3.
wythoff-again = Each pair begins with the smallest number not used yet, and has the next difference. Which pair follows (4, 7)?
wythoff-again-nudge = Cross out the numbers in (1, 2), (3, 5) and (4, 7). Which is the smallest that is left?
wythoff-again-done = 6 is the smallest unused number, and the next difference is 4.
wythoff-move = Move to a lost pair.
wythoff-move-nudge = From the ringed position, look left, down and along the diagonal for a marked pair.
wythoff-move-done = Taking from both heaps keeps their difference. So look for the pair that has it.
wythoff-proof =
    Claim. Begin with (0, 0), and for k = 1, 2, … add the pair (a, a + k), where a is the smallest number in no earlier pair. These pairs, in either order, are the lost positions.
    Proof. A move keeps one heap or the difference. No two pairs share a number or a difference, so no move leads from one pair to another.
    Take any other position (x, y) with x ≤ y; x is in exactly one pair. If its partner is less than y, reduce y to it. Otherwise y − x is less than that pair's difference, so the pair with the difference y − x comes earlier, and taking from both heaps reaches it.
    The number a is ⌊kφ⌋, where φ is the golden ratio; the strategy does not need this.

kayles-title = Kayles
kayles-first = Knock down one pin, or two neighbours, anywhere in a row. The last pin wins.
kayles-first-nudge = Two pins can fall at once only if they are neighbours. Leave pins that are not.
kayles-first-done = A move can split a row in two. The gap keeps the pins apart.
kayles-split = Think of the mirror, and find a winning move.
kayles-split-nudge = Two equal rows are lost, as two equal heaps were. How can one move make them?
kayles-split-done = Knocking out the middle leaves two equal rows. So a single row is always won.
kayles-mark = It is your move, with two rows. Won or lost?
kayles-mark-nudge = Try to leave rows that come in equal pairs, so that you can mirror. A move may also split a row.
kayles-mark-done = (1, 4) is lost although the rows differ. They have the same Grundy value.
kayles-values = These are the rows' Grundy values, and a split row is worth the XOR of its pieces. Make the XOR of all the rows 0.
kayles-values-nudge = The long row must become worth as much as the short one. Try each way to split it, with the XOR of its pieces.
kayles-values-done = The pieces 1 and 3 are worth 1 XOR 3 = 2, as much as the other row.
kayles-proof =
    Claim. In Kayles where the last pin wins, a single row is won, and several rows are lost for the player to move exactly when the XOR of their Grundy values is 0.
    Proof. Knock out the middle pin of an odd row, or the middle two of an even one. That leaves two equal rows, and every move in one can be copied in the other.
    No move touches two rows, so the theorem of Sprague and Grundy applies, to the two pieces of a row as well. A row's value is therefore the smallest number that is not the XOR of the values of two pieces that a move can leave.
