no-data-folder = There is no data folder to keep games in; name one in SMARTNIM_HOME.
no-games = There is no saved game yet. Play one at a terminal, or name a record file.
no-unfinished-game = There is no unfinished game to continue.
occupied = This already exists, and --record never overwrites. Choose another name, or continue that game with --resume.
taken-over = Something else has changed this file, so the game no longer saves to it.
not-saved = The game cannot be saved, but you can play on. { $cause }
in-use = Another program is keeping the file busy.
