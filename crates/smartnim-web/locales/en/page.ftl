page-play = Play
page-sections = Sections
page-dark = Dark theme
page-change = Change the game
page-board = Board
page-your-move = Your move
page-take = Take
page-more = Take more
page-fewer = Take fewer
page-knock = Knock out
page-split = Split
page-left = One place to the left
page-right = One place to the right
page-close = Close
page-next-puzzle = Next puzzle
page-previous-move = Previous move
page-next-move = Next move
page-back = Back to the game
page-why = Why
page-why-counts = Looking before the end counts as a hint.
page-losing = Lost for whoever must move
page-winning = Won
page-best = Winning move
page-value = Value
page-start = Start
page-numbers = The rule's numbers
page-drawn-heaps = Random, or e.g. 3 4 5
page-retry-slip = Retry that move
page-share-short = Share
page-share = Share and save
page-link = Link to this game
page-link-explained = Everyone who opens it gets the same start, and the same replies to the same moves.
page-link-has-moves = It opens at this position, with the moves so far. Send it to a friend to play on, or to someone who will look the game over.
page-link-to-start = Link to the start, without the moves
page-copy-start = Copy link to the start
page-send = Send this move
page-link-copied = Link copied
page-explore = Explore
page-more-settings = More: rules and seed
page-not-opened = The game has not been opened, because its values are not worked out yet.
page-keep-waiting = Go on working them out
page-link-local = This page was opened from a file. On another computer, put the part from # on after that computer's address of the file.
page-copy-link = Copy link
page-record = Record
page-record-explained = The terminal program reads and writes the same files.
page-download = Download
page-not-downloaded = No file? The browsers inside apps such as WeChat may save none, and the page cannot tell. Copy the record instead: pasted into a text file, it opens like a downloaded one.
page-record-text = The record as text
page-open = Open a record
page-file-unreadable = The browser could not read that file.
page-not-saved = This browser is not storing games: its storage is blocked or full. You can play on, and download the record to keep it.
page-tabulating = Working out the values…
page-tabulating-why = To play this rule exactly, the computer first needs the value of every smaller heap. Close this to give up.
page-latest-games = Latest games
page-xor = XOR
page-remainder = Remainder

page-present = Present
page-before-move = Before the move
page-after-move = After the move
page-pass = No, let the computer start
page-daily = Daily

page-course-title = Discover how to win
page-course-explained = Each chapter takes about five minutes, and assumes only the ones before it.
page-contents = Contents
page-done = Done
page-begin-here = Start here
page-copy = Copy
page-copied = Copied.
page-copy-by-hand = The browser did not allow copying. The text is selected for you to copy.
page-progress-damaged = The stored progress was damaged, so it begins afresh. The old text is kept, and no game is affected.
page-progress-newer = A later version stored the progress. It is left untouched, so new progress is not saved.
page-progress-not-saved = This browser is not storing progress: its storage is blocked or full.

page-guide = { $heaps ->
        [1] Tap or drag over the stones to pick them, or type a number.
       *[other] Tap or drag over the stones to pick them, or type a heap's letter and a number.
    }
page-guide-pins = Tap a pin to knock it out, and its neighbour too if you like.
page-guide-cut = Tap the place at which to cut a heap in two.
page-guide-take-or-cut = Tap stones to take them, or tap between two stones to cut the heap there.
page-guide-take = Tap or drag over the stones to take. Taking from the middle splits a heap.
page-piece-name = Heap { $label } has { $size }
page-how-to-move = Tap a stone or type how many, then choose Take. On a heap, the arrow keys pick, Enter takes and Escape puts back. You can also type hint, why, undo or redo, and after the game review or retry.
page-range = { $least } to { $most }
page-example = e.g. { $example }
page-selected = { $deed } and leave { $left }?
page-heap-name = { $heaps ->
        [1] Heap
       *[other] Heap { $label }
    } has { $size }; you may take { $range }
page-heap-value = { $count ->
        [0] none picked
       *[other] { $count } picked
    }
page-move-number = Move { $number }

page-offer = You left this game unfinished: { $progress }.
page-go-on = Go on with it
page-bad-link = This link cannot be used, so here is another game. { $cause }
page-bad-lang = The page does not speak “{ $name }”. Its languages are en and zh.
page-link-is-old = That link is from earlier in this game. Here is the game with its later moves.
page-link-too-long = A link can hold at most { $most } moves.
page-link-part = “{ $part }”: { $cause }
page-link-unknown = There is no such setting. The settings are { $names }.
page-link-repeated = That setting is given twice.
page-link-switch = That setting is either true or false.
page-link-no-computer = A game of two players takes neither level nor first.
page-bad-record = “{ $name }” cannot be opened. { $cause }
page-unreadable = { $count ->
        [1] One stored game cannot be read. It is
       *[other] { $count } stored games cannot be read. They are
    } left untouched and not counted.
