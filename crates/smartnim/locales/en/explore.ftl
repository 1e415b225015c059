explore-title = Explore
explore-either = { $one }; { $other }
explore-moves = { $moves }.
explore-other-heaps = Other heaps
explore-type-heaps = Type the sizes of the heaps, or nothing for random ones.
explore-words = You move for both sides, and nothing here is saved. Type undo or redo to step, explore and some sizes for other heaps, or back to leave.
explore-ask-word = Type undo, explore or back
explore-not-in-json = The exploring board has no JSON events.
