figure-line-key = A size in brackets is lost for whoever must move, and @ is where the game stands.
figure-path = Played: { $sizes }
figure-grid-key = # is lost for whoever must move, @ is where the game stands, o where it has been, and * where the winning move leads.
figure-after = After the winning move:
