opponent = Level: { $level }
unfinished = The game is not finished.
column-number = Move
column-player = Player
column-faced = Faced
column-took = Took
column-verdict = Verdict
column-better = Better
