uncontained-stakes =
    This system cannot contain { $count } of these programs. They would run with your rights, and could
    read, change or delete your files and their classmates' work, and send them over the network.
    Linux 5.13 or later contains every program. A virtual machine or a spare account limits the harm.
uncontained-question = Run them all the same? Type yes or no, and press Enter.
uncontained-refused = Nothing was run. To run them all the same, add --uncontained.
