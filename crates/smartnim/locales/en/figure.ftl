figure-lost = Lost heaps: { $sizes }
figure-lost-with-limit = Lost as a starting heap, or with the limit that it had in this game: { $sizes }
figure-path = Played: { $sizes }
figure-grid-key = # is lost for whoever must move, @ is where the game stands, o where it has been, and * where the winning move leads.
figure-after = After the winning move:
