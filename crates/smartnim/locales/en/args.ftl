heading-usage = Usage
heading-commands = Commands
heading-arguments = Arguments
heading-options = Options

about-smartnim = Nim against the computer. Run it with no arguments to play.
usage-smartnim =
    smartnim [HEAP...] [OPTIONS]
    smartnim COMMAND [OPTIONS]
after-smartnim = { after-play }
about-play = Play a game (the default)
usage-play = smartnim play [HEAP...] [OPTIONS]
after-play =
    Rules:
    { $rules }
about-learn = Discover the winning strategies, chapter by chapter
usage-learn =
    smartnim learn [CHAPTER] [OPTIONS]
    smartnim learn --list [--json]
about-puzzle = Find winning moves, in positions that grow harder
usage-puzzle = smartnim puzzle [OPTIONS]
about-review = Go through a saved game and see where it slipped
usage-review = smartnim review [FILE] [OPTIONS]
about-stats = Show your results by rule and level
usage-stats = smartnim stats [OPTIONS]
about-completions = Print a completion script for a shell
usage-completions = smartnim completions SHELL

help-heaps = The size of each heap; without any, the game asks
help-rule = One of { $rules } (default: half)
help-last = Whether the last move loses or wins (default: loses under half, else wins)
help-level = dumb, medium or smart (the default)
help-first = Who starts: human (the default), computer or random
help-random = Draw the heap, the level (dumb or smart) and the starter
help-explore = Move for both sides, and see at each turn who wins and how
help-two-players = Two people take turns, without the computer
help-seed = Fix the random choices, so that they can be repeated
help-plain = Use line mode instead of the full screen
help-json = Print JSON
help-record = Save the game to a new file after every move
help-resume = Continue the latest unfinished game, or the one in FILE
help-learn-chapter = A chapter's name or number; without one, you choose from the list
help-learn-list = List the chapters, and which are finished
help-puzzle-daily = The puzzle of today, or of the date that is given
help-review-file = A record; without one, the latest game
help-shell = bash, elvish, fish, powershell or zsh
help-lang = The language (default: the locale's, else English)
help-help = Show this help
help-version = Show the version
short-rule = Another rule, such as classic, max:3 or wythoff
short-more = For every command, option and rule: smartnim --help

invalid-value = "{ $value }" is not valid for { $argument }. { $cause }
choices = The choices are { $names }.
invalid-heap = "{ $value }" cannot be a heap. { $cause }
missing-value = { $argument } needs a value.
unexpected-value = { $argument } does not take the value "{ $value }".
missing-argument = { $argument } is missing.
unexpected-argument = "{ $argument }" is not expected here.
repeated = { $argument } is given more than once.
conflict = { $argument } cannot be used with { $other }.
not-utf8 = An argument is not UTF-8 text.
commands-come-first = A command comes first, and is one of { $names }.
file-is-no-heap = "{ $value }" is not the size of a heap.
file-needs-command = { $kind ->
        [record] To go through a saved game, run: smartnim review { $file }
       *[program] To check a program or a class's work, run: smartnim check { $file }
    }
did-you-mean = Did you mean { $suggested }?
see-help = For the usage, run: { $command } --help
not-in-digits = That is not a number in plain digits. Write every digit: 1e18 or 10^18 is written 1000000000000000000.
