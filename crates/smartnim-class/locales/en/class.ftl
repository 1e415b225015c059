heading = { $name }: { $text }
full-stop = { $text }.
and-more = { $first } and { $more } more
missing = missing

## One program

finding-heading = { $title } ({ $kind })
note-title = Note: { $title }
seen-at = Seen in { $games ->
        [1] 1 game
       *[other] { $games } games
    }, at these heaps: { $heaps }.
likely-cause = Likely cause: { $cause }
source-place = Line { $number } of { $file }:
source-line = { source-place } { $text }
trail-heading = Line { $number } of { $file }. { $role }
trail-state = Here: { $state }
trail-clues = What led there:
trail-clue = Line { $number }
trail-clue-elsewhere = Line { $number } of { $file }
tests-heading = Tests
tests-help = Each row is a case from the games that were played. Where any case of its sort went wrong, the row shows one that did.
tests-tried = What was tried
tests-expected = What should happen
tests-observed = What happened
tests-result = Result
tests-right = right
tests-wrong = wrong
tests-open = to be looked at
tests-won = A game that the player won
tests-lost = A game that the player lost
tests-no-game = No such game came to its end.
does-not-compile = Does not compile
same-cause = the same mistake, charged once
source-heading = Source of { $file }
endings-unread = It could not be read whom the program names as the winner. Compare its two endings.
ending-player = When the player has won:
ending-computer = When the computer has won:

## What cannot be run

handed-in-nothing = It holds no program.
handed-in-other = There is no Python, Java, C or C++ program, only { $names }.
archive-no-archiver = This kind of archive needs bsdtar, which is not installed. Install it (libarchive-tools on Linux) or unpack the archive yourself, and check again.
archive-damaged = The archive is damaged, locked or of another kind. Unpack it yourself, and check again.
archive-locked = The zip needs a password.
archive-large-file = The file is larger than { $mebibytes } MiB, and was not unpacked.
archive-large = The archive was not unpacked, as it holds more than { $mebibytes } MiB or { $files } files and folders.
archive-code = The archive holds more than { $mebibytes } MiB of source code. Unpack it, remove the libraries, and check again.
archive-deep = It was not opened, as it lies inside { $depth } archives or in too many folders.
cannot-read = It cannot be read: { $detail }

## One student

reason-missing = Nothing was handed in under this ID or name.
reason-inherited = This mark is from an earlier version of smartnim.
reason-versions = Counted: { $file }. Also checked: { $others }.
reason-late = Handed in late.
version = { $file } ({ $verdict })
version-counted = the version that counts
version-other = another version, which costs no points
not-marked-yet = There is no score yet. The teacher has to look at this work.
score-typed = The teacher gave this score.
score-checked = The checker gave { $score }.
comment-heading = The teacher's comment
page-no-owner = It is not known whose work this is, so this page is not to be handed back.
other-files = Also handed in: { $names }
costs = { $title } (−{ $points })

remark-maybe-one = { $path } is taken for several students' work. If it is one student's, give its rows one owner in work.csv.
remark-borrows = The program was given { $path }, which lies beside it and bears nobody's name.
remark-lacks = The program was not given { $path }, which may be a classmate's. If it is this student's, put both into one folder.
remark-crashes = The code was taken out of a report, a notebook or a text, so it may crash only because a part of the program is not there.
remark-listings = The report's code stands in several pieces, so it is not certain which of them are the program.
remark-submitted = The site's sheet says that this student has handed something in. Download the work again.
remark-versions = Only the first { $count } versions were checked.
remark-maybe-among = There is no score, since this student may have a part in { $paths }. Settle its owner in work.csv.
remark-rules = It was checked with { $own }, but most of the class with { $usual }.
remark-changed = The work has changed since the score was typed.
remark-above-full = The typed score is above the full score of { $full }.
owner-unknown = Its name fits nobody on the roster.
owner-one-of = Its name does not settle whose it is. It may be by { $names }.
owner-rival = Other work has the same ID or name, but is someone else's.
owner-several-ids = Its name has several IDs.
owner-inside = It lies inside { $path }, but bears another student's ID or name.
owner-group = It was handed in for the group { $name }. Type all its members into work.csv.
owner-not-on-roster = Not found on the roster.

## The class

lab-title = Nim exercise
class-title = The class at a glance
class-size = { $count ->
        [1] 1 student
       *[other] { $count } students
    }
summary = { $students } students: { $passed } passed, { $failed } failed, { $unchecked } unchecked{ $missing ->
        [0] .
       *[other] , { $missing } missing.
    }
summary-open = { $count ->
        [1] 1 hand-in has
       *[other] { $count } hand-ins have
    } no owner yet.
open-heading = Whose work is this?
open-help = Type each owner's ID or name into the Owner column of work.csv, or x if it is no student's work. Save the file, close it, and check again.
looks-heading = Needs a look
looks-help = Type scores and comments into the Score and Comment columns of marks.csv. Save the file, close it, and check again.
looks-see-table = The table gives the reason.
looks-none = Nobody: every student has a score.
copies-heading = The same program but for names, texts and comments
copies-caution = This changes no score. Code from a book or a website also gives such a match.
copy-group = Group { $number }
mistakes-heading = Mistakes
mistakes-none = None was found.
mistakes-scale = How many made each, of the { $count } who handed something in, with the likely causes.
cause-count = { class-size }: { $cause }
students-heading = Students
costs-explained = The full score is { $full }. Faults of one kind or with one cause are taken off once: { $costs }.
warning-skipped = Skipped, as they are not programs: { $names }
warning-hidden-file = A file in { $path } was left out, as it has the name of another there.
warning-removed = Removed with their work, as their rows in marks.csv were deleted: { $names }
warning-rescaled = The full score has changed from { $from } to { $to }, and the typed scores with it.

column-program = Program
column-verdict = Verdict
column-details = Details
column-causes = Likely causes
column-covered = Heaps covered
column-id = ID
column-name = Name
column-score = Score
column-reason = Reason
column-same-as = Same program as
column-files = Files
column-comment = Comment
column-checked = Checked score
column-copies = Copies
column-key = Key
column-work = Work
column-owner = Owner
column-remark = Remark
column-read-as = Read from the name

## Why nothing can be checked

problem-missing = There is no file or folder { $path }.
problem-no-programs = There is no program in { $path }. A class's folder or zip holds a program, a sub-folder or a zip for each student.
problem-no-handout = There is no code in the handout { $path }.
problem-too-much = { $path } holds more than { $files } files, { $unpacked } MiB in zips or { $code } MiB of source code. Name the folder of one class.
problem-several = --gradescope is for one student's work, but this seems to be by several: { $names }. For a class, use --out.
problem-pattern = "{ $pattern }" is not a regular expression. An example for --heap-pattern: "(\d+) left"
problem-rule = Programs for the rule { $rule } cannot be checked. Use half, half-strict, max:K or set:A,B,….
problem-points = "{ $part }" in --points should be a kind and the points that it costs, such as missed-win=40 or crash=2.5. The kinds are { $kinds }.
table-large = { $path } is larger than { $mebibytes } MiB, or has more than { $students } students, { $rows } rows or { $cells } cells.
table-unreadable = { $path } cannot be read as a table. Open it in a spreadsheet, and save it as CSV without a password.
table-encoding = It is not certain which encoding { $path } is in. Open it in a spreadsheet, and save it as "CSV UTF-8".
table-quote = In line { $line } of { $path }, a quote (") is opened and never closed.
id-rounded = In row { $row } of { $path }, a spreadsheet has rounded the ID to { $id }. Use the original file, or format the column as text before saving.
roster-no-students = No students were found in the roster { $path }. Head its columns "ID" and "Name".
roster-repeated = The roster { $path } gives the ID { $id } to two different names.
interrupted = The check was interrupted.

## The marks folder

folder-empty = There are no marks in { $path } yet. Name the work to check.
folder-damaged = { $path } is damaged ({ $detail }). Restore it from a backup, or check into a new folder and copy your scores there.
folder-lost = { $path } is missing. Put it back, or check into a new folder and copy your scores there.
folder-newer = { $path } was written by a newer smartnim. Use that version.
output-occupied = { $path } is no report as smartnim wrote it, so it is not replaced. Give the report another name, or move the file.
output-twice = Two reports would be written to { $path }.
output-open = { $path } is open in another program. Save and close it, and check again.
output-lock-file = { output-open } If it is closed already, delete { $lock }.
sheet-workbook = { $path } is newer than { $name }, but only { $name } is read. Save it as CSV under that name, or move it out of the folder.
sheet-column = { $path } has lost its column "{ $column }". Put it back, or move the file away and lose what was typed since the last check.
sheet-score = In row { $row } of { $path }, the score "{ $cell }" is no number. Words belong into the Comment column.
sheet-twice = Row { $row } of { $path } is a second row for { $name }. Delete one of the two.
sheet-other-student = Row { $row } of { $path } names { $name }, but has another student's Key. Undo the change. To give work to someone else, use work.csv.
sheet-added-work = Row { $row } of { $path } was added by hand. Delete it, and type all owners of a hand-in into its one row, with semicolons between them.
owner-typed-unknown = In row { $row } of { $path }, "{ $name }" is nobody on the roster. To add a student, type both the ID and the name.
owner-typed-unclear = In row { $row } of { $path }, "{ $name }" does not fit exactly one student. Type the ID alone, and a semicolon between several.

## Back to the site

upload-written = upload.csv has the grades in "{ $title }", out of { $maximum }. { $unscored ->
        [0] Every student in it has a score.
       *[other] Students in it without a score: { $unscored }.
    }
feedback-written = feedback.zip has the students' pages as Moodle takes them.
upload-choose = No upload.csv is written until --grade-column chooses one of these: { $choices }
upload-unknown = The roster has no grade column "{ $title }". With --grade-column, choose one of these: { $choices }
upload-no-column = No upload.csv is written, since the roster has no column for grades in points.
upload-no-maximum = No upload.csv is written, since the roster gives no maximum for "{ $title }".
upload-no-sheet = --grade-column needs a --roster that Moodle, Canvas, Brightspace or Blackboard has exported.
