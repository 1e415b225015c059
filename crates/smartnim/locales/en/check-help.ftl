about-check = Find the faults in solutions to the Nim exercise, by playing them
usage-check =
    smartnim check [OPTIONS] PATH...
    smartnim check [OPTIONS] -- COMMAND...
help-check-paths = A program (.py, .ipynb, .java, .c, .cpp, .docx), or a folder or an archive with a class's work
help-check-command = The command that starts a program
help-check-rule = The exercise's rule: half (the default), half-strict, max:K or set:A,B,…
help-check-seed = Play other games; the same seed repeats a report (default: 0)
help-check-trace = Show what was learnt about each program, each probe, and why the verdict follows
help-check-setup = Answers to the first questions, such as "{"{heap}"},2,1"; choose the smart mode
help-check-heap-pattern = Where the heap is printed, such as "(\d+) left"
help-check-out = The marks folder, which keeps the class, your scores and a page for each student. Without a PATH, only what you typed there is taken in
help-check-roster = The class list or a course site's sheet of grades (CSV or Excel)
help-check-grade-column = Which assignment of a course site's roster gets the grades in upload.csv
help-check-handout = Code that you gave to the class, which is then not called a copy
help-check-points = What each kind of fault costs, such as missed-win=40,crash=10,full=100
help-check-gradescope = Write one student's results.json for Gradescope
help-check-csv = Also write a row per program to a file for Excel
help-check-json = Print the results as JSON
help-check-jobs = How many programs to check at once (default: twice the cores)
help-check-wait-for-quiet = Answer when a program falls quiet, as on systems other than Linux
help-check-uncontained = Run other people's programs even where this system cannot contain them, or a COMMAND with your own rights
after-check =
    On Linux 5.13 or later, the programs are kept from your files and from the network. Elsewhere
    only Python programs are, and less firmly; a class with other programs is run only if you agree.

    Exit status: 0 all passed, 1 a program failed, 3 none failed but one could not be checked.

check-no-jobs = --jobs must be at least 1.
check-written = The marks and the pages are written. Open { $page }.
check-details = For each student's faults, add --out FOLDER, or check that student's program alone.
check-unwritten = The marks folder is as it was. The next check goes on where this one stopped.
check-unchanged = { $count ->
        [1] 1 program is
       *[other] { $count } programs are
    } unchanged, and not played again.
check-begins = Checking { $count ->
        [1] 1 program
       *[other] { $count } programs
    }…
check-progress = [{ $done }/{ $total }] { $name }: { $verdict }
