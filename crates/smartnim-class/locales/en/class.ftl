heading = { $name }: { $verdict }
full-stop = { $text }.
and-more = { $first } and { $more } more
missing = missing

## One program

finding-heading = { $title } ({ $kind })
note-title = Note: { $title }
note-line = Note ({ $kind }): { $message }
seen-at = Seen in { $games ->
        [1] 1 game
       *[other] { $games } games
    }, at these heaps: { $heaps }.
likely-cause = Likely cause: { $cause }
source-place = Line { $number } of { $file }:
source-line = { source-place } { $text }
does-not-compile = Does not compile

## What cannot be run

handed-in-nothing = It holds no program.
handed-in-other = There is no Python, Java, C or C++ program, only { $names }.
archive-other = { $name } is no zip and cannot be opened here. Unpack it, and check again.
archive-damaged = The zip is damaged, or is another kind of archive. Unpack it yourself, and check again.
archive-locked = The zip needs a password.
archive-large-file = The file is larger than { $mebibytes } MiB, and was not unpacked.
archive-large = The zip was not unpacked, as it holds more than { $mebibytes } MiB or { $files } files and folders.
archive-code = The zip holds more than { $mebibytes } MiB of source code. Unpack it, remove the libraries, and check again.
archive-deep = It was not opened, as it lies inside { $depth } zips or in too many folders.
cannot-read = It cannot be read: { $detail }

## One student

reason-missing = Nothing was handed in under this ID or name.
reason-versions = Counted: { $file }. Also checked: { $others }.
reason-in-doubt = It is not certain whose work this is.
reason-late = Handed in late.
version = { $file } ({ $verdict })
version-counted = the version that counts
version-other = another version, which costs no points
not-marked-yet = There is no score yet. The teacher has to look at this work.
details-withheld = The details are left out, since it is not certain whose files these are.
other-files = Also handed in: { $names }
costs = { $title } (−{ $points })

remark-maybe-several = { $path } may hold several students' work. If so, check that folder by itself.
remark-maybe-one = { $path } is taken for several students' work. If it is one student's, put the ID and name into its name.
remark-maybe-version = { $path } is counted as another student's, but may be a version of the same work.
remark-one-of = It may be the work of any of these: { $names }. Put one ID into its name.
remark-rival = { $path } has the same ID or name, but may be someone else's.
remark-other-id = { $path } has this student's name, but another ID than the roster.
remark-other-name = { $path } has this student's ID, but another name than the roster.
remark-foreign = { $path } bears another student's ID or name, and is not counted.
remark-borrows = The program uses { $path }, which lies beside it and bears no ID.
remark-not-on-roster = Not found on the roster.
remark-versions = Only the first { $count } versions were checked.
remark-maybe-among = This work has no known owner, and may be theirs: { $paths }.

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
looks-heading = Needs a look
looks-see-table = The table gives the reason.
looks-none = Nobody: every student has a score.
same-heading = The same program but for spacing and comments
same-caution = This changes no score. Code from a lecture or a book also gives such a match.
mistakes-heading = Mistakes
mistakes-none = None was found.
mistakes-scale = How many made each, of the { $count } who handed something in, with the likely causes.
cause-count = { class-size }: { $cause }
students-heading = Students
costs-explained = The full score is { $full }. Each kind of fault is taken off once: { $costs }.
warning-skipped = Skipped, as they are not programs: { $names }
warning-hidden-file = A file in { $path } was left out, as it has the name of another there.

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

## Why nothing can be checked

problem-missing = There is no file or folder { $path }.
problem-denied = You have no permission to read { $path }.
problem-path = { $path } cannot be read: { $error }
problem-no-programs = There is no program in { $path }. A class's folder or zip holds a program, a sub-folder or a zip for each student.
problem-too-much = { $path } holds more than { $files } files, { $unpacked } MiB in zips or { $code } MiB of source code. Name the folder of one class.
problem-several = --gradescope is for one student's work, but this seems to be by several: { $names }. For a class, use --out.
problem-pattern = "{ $pattern }" is not a regular expression. An example for --heap-pattern: "(\d+) left"
problem-rule = Programs for the rule { $rule } cannot be checked. Use half, half-strict, max:K or set:A,B,….
problem-points = "{ $part }" in --points should be a kind and the points that it costs, such as missed-win=40 or crash=2.5. The kinds are { $kinds }.
roster-large = The roster { $path } is larger than { $mebibytes } MiB, or has more than { $students } students, { $rows } rows or { $cells } cells. Copy the IDs and names into a new file.
roster-no-table = The roster { $path } cannot be read as a table. Open it in a spreadsheet, and save it as .xlsx or .csv without a password.
roster-no-students = No students were found in the roster { $path }. Head its columns "ID" and "Name".
roster-rounded = In row { $row } of the roster { $path }, a spreadsheet has rounded the ID to { $id }. Use the original workbook, or format the column as text before saving.
roster-repeated = The roster { $path } gives the ID { $id } to two different names.
interrupted = The check was interrupted.
