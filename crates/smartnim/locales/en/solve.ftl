position = { $count ->
        [1] Heap
       *[other] Heaps
    }: { $heaps }
position-with-limit = Heap: { $heaps }, of which at most { $limit } may be taken now
winning-move = The player to move wins: take { $taken }, leaving { $left }.
no-winning-move = The player to move loses against perfect play, whatever the move.
finished = The game is over, and the player to move has { $outcome ->
        [win] won
       *[loss] lost
    }.

batch-line = line { $line }: { $cause }
batch-number = "{ $text }" cannot be a heap. { $cause }
batch-scientific = "{ $text }" is in scientific notation, which may have lost digits. Write every digit; in a spreadsheet, format the cells as text and enter the numbers again.
batch-grouped = "{ $text }" is ambiguous: it could be one number with its thousands separated, or several heaps. Write one number with digits only, or put a comma and a space between heaps.
batch-decimal-comma = "{ $text }" is ambiguous: it could be a number with a decimal comma, or two heaps. Use whole numbers, and one kind of separator in a line.
batch-grouping-point = "{ $text }" is ambiguous: the point could separate thousands or start a fraction. Write the number with digits only.
batch-list-number = "{ $text }" is ambiguous: it could number the line or be a heap. Remove the numbering, or the point.
batch-stray-quote = A quotation mark is not closed, or stands inside a cell.
batch-too-long = The line is longer than the limit of { $mebibytes } MiB.
batch-title-hint = If this line is a title, start it with #.
batch-title-skipped = Line { $line } was skipped as a title, although it has a number in it.
batch-ignored = { $count ->
        [1] Column { $columns } was left out, since its header names
       *[other] Columns { $columns } were left out, since their headers name
    } something other than a heap.
batch-only-titles = No position was found, only text. A position is a line of numbers, such as 3 4 5.
batch-empty = There is no position to solve.
batch-workbook = This is a workbook or an archive, not text. Save the sheet as CSV first.
