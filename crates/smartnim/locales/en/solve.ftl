position = { $count ->
        [1] Heap
       *[other] Heaps
    }: { $heaps }
position-with-limit = Heap: { $heaps }, of which at most { $limit } may be taken now
winning-move = The player to move wins: { $deed }, leaving { $left }.
no-winning-move = The player to move loses against perfect play, whatever the move.
finished = The game is over, and the player to move has { $outcome ->
        [win] won
       *[loss] lost
    }.

all-heading = Winning moves:
all-move-leaving = { $deed }, leaving { $left }
all-count = { $count ->
        [0] There is no winning move.
        [1] That is the only one.
       *[other] Those are all { $count }.
    }
all-first = Those are the first { $count }; there are more.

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
batch-narrow-cell = "{ $text }" is what a spreadsheet shows when a column is too narrow for its number. Widen the column and save again.
batch-hashes-skipped = Line { $line } was skipped as a comment. If it is a spreadsheet's cell that was too narrow for its number, widen the column and save again.
batch-column = { $number } ({ $name })
batch-columns-read = Columns read as heaps: { $columns }.
batch-left-out = Columns left out: { $columns }.
batch-columns-hint = --columns chooses others.
batch-no-column = There is no column "{ $text }". --columns takes numbers from 1 or names from the header, as in 2,3,4 or a,b,c.
batch-column-twice = --columns names the column "{ $text }" a second time.
batch-counting-column = Column { $column } rises by 1 in every row, so it may only count the rows, but it was read as a heap. Name the columns of heaps with --columns.
batch-total-row = The last row starts with the sum of the numbers above it, so it may be a total, but it was solved as a position.
batch-looks-like-contest = This looks like a judge's input, in which some numbers count cases or heaps, but each line was read as a position. --contest reads the number of cases, then for each the number of heaps and the heaps.
batch-only-titles = No position was found, only text. A position is a line of numbers, such as 3 4 5.
batch-empty = There is no position to solve.
batch-not-a-table = This is neither text nor a workbook that can be read. It may be damaged, locked, or UTF-16 without a byte-order mark. Save it as CSV in UTF-8.
batch-several-sheets = More than one sheet of this workbook has content. Save the sheet with the positions as CSV.
batch-large-workbook = A workbook may have up to { $mebibytes } MiB, { $rows } rows and { $cells } cells. Save the sheet as CSV, which has no such limit.

contest-surplus = More numbers follow the last case, although the first number gives { $cases } in all.
contest-cut = The input ends before case { $case } of { $cases } is complete.
contest-form = --contest reads the number of cases, then for each the number of heaps and the heaps.
