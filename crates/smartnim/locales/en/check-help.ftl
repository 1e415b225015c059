about-check = Find the faults in solutions to the Nim exercise, by playing them
usage-check =
    smartnim check [OPTIONS] PATH...
    smartnim check [OPTIONS] -- COMMAND...
help-check-paths = A .py, .java, .c or .cpp file, or a folder with a file or a sub-folder per student
help-check-command = The command that starts a program
help-check-rule = The exercise's rule: half (the default), half-strict, max:K or set:A,B,…
help-check-seed = Play other games; the same seed repeats a report (default: 0)
help-check-trace = Show what was learnt about each program, each probe, and why the verdict follows
help-check-setup = Answers to the first questions, such as '{"{heap}"},2,1'; choose the smart mode
help-check-heap-pattern = Where the heap is printed, such as '(\d+) left'
help-check-csv = Also write a row per program to a file for Excel
help-check-json = Print the results as JSON
help-check-jobs = How many programs to check at once (default: twice the cores)
help-check-wait-for-quiet = Answer when a program falls quiet, as on systems other than Linux
after-check =
    This runs the programs with your rights. It is no sandbox: a program can read, change and send
    whatever you can. Check code that you do not trust in a virtual machine or a spare account.

    Exit status: 0 all passed, 1 a program failed, 3 none failed but one could not be checked.

check-no-jobs = --jobs must be at least 1.
check-skipped = Skipped, as they are not programs: { $names }
check-begins = Checking { $count ->
        [1] 1 program
       *[other] { $count } programs
    }…
check-progress = [{ $done }/{ $total }] { $name }: { $verdict }
