
test-solvable-hint = If your task promises that every maze has a solution, add --solvable.
