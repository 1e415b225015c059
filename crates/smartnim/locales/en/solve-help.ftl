about-solve = Say who wins a position, with a winning move and the reason
usage-solve =
    smartnim solve HEAP... [OPTIONS]
    smartnim solve --batch FILE [OPTIONS]
after-solve =
    Examples:
    {"  "}smartnim solve 100
    {"  "}smartnim solve 3 4 5 --rule classic --last loses
    {"  "}smartnim solve --batch positions.csv --rule half-strict
help-solve-heaps = The size of each heap
help-solve-limit = Under fibonacci: the most that may be taken now
help-solve-all = List the winning moves, up to 1,000 of them
help-solve-columns = With --batch: the columns of heaps, such as 2,3,4 or a,b,c
help-solve-contest = With --batch: read the number of cases, then for each the number of heaps and the heaps
help-solve-batch = Solve a position a line from a text or CSV file; - is standard input

about-table = List the winning and losing heaps of a rule
usage-table = smartnim table [OPTIONS]
help-table-to = The largest heap (default: 16)
help-table-csv = Print CSV

about-period = Find out whether a rule's Grundy values repeat, and prove it
usage-period = smartnim period [OPTIONS]
after-period =
    Examples:
    {"  "}smartnim period --rule kayles
    {"  "}smartnim period --rule set:2,4,7
    {"  "}smartnim period --rule octal:0.6 --to 500000
help-period-to = The last heap to work out (default: as many as take a few seconds)

about-simulate = Play each level against each, and measure the win rates
usage-simulate = smartnim simulate [HEAP...] [OPTIONS]
help-simulate-heaps = The size of each heap; without any, each game draws its heaps and its starter
help-simulate-games = Games for each pair of levels (default: 10000)
help-simulate-csv = Print CSV
