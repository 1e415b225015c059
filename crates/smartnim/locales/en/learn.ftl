entry-done = done
grid-key = # lost, @ here
key-open = Open
key-answer = Answer
key-whole = Read it all
ask-chapter = Chapter (Enter for { $due })
ask-choice = Answer A to { $last }
ask-onward = { $onward } (Enter)
learn-command = { $invitation }: smartnim learn { $chapter }
learn-help =
    Type a move or the letter of an answer, or a word:
    {"  "}hint  a nudge; again, the move
    {"  "}skip  in a chapter, show the answer or pass a game over
    {"  "}back  in a chapter, go to the step before
    {"  "}quit  leave
