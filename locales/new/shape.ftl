

## Statistics: the names of figures, and the table of solvers. The table must fit 76 columns.

stats-open = Open cells
stats-unreachable = Unreachable
stats-dead-ends = Dead ends
stats-forks = Forks
stats-loops = Loops
stats-moves = Moves in the best solution
stats-least-cost = Its cost
stats-decisions = Decisions along it
stats-false-branch = Longest false branch
stats-no-solution = There is no solution.
stats-head-solver = Solver
stats-head-entered = Cells entered
stats-head-held = Most held
stats-head-moves = Moves
stats-head-cost = Cost
stats-head-result = Result
stats-best = best
stats-worse = not the best
stats-missed = finds none
stats-none-to-find = no solution
stats-too-long = takes too long
stats-budget = Too long means more than { $steps } steps.
progress-measuring = Measuring

help-stats = Measure a maze, and show what each solver makes of it
help-stats-long =
    { help-stats }

    It counts the unreachable cells, dead ends, forks and loops, the decisions along a best solution, and the longest false branch. Then it runs each solver to its end. A solver that needs too many steps is listed as taking too long.
help-stats-examples =
    Examples:
      maze-tui stats mazes/all-paths.txt
      maze-tui stats mazes/shortest.txt --moves 8 --format json
help-stats-format = How to print the figures
help-stats-format-text = Two tables
help-stats-format-json = One object

## The editor's figures and tools. $paint is wall, floor or a cost from 1 to 9.

stats-title = statistics
edit-stats = { $unreachable } unreachable, { $dead_ends ->
    [one] { $dead_ends } dead end
   *[other] { $dead_ends } dead ends
}, { $loops ->
    [one] { $loops } loop
   *[other] { $loops } loops
}
edit-stats-with-solution = { edit-stats }, { $decisions ->
    [one] { $decisions } decision
   *[other] { $decisions } decisions
}, longest false branch { $branch }
screen-legend-unreachable = unreachable
edit-line = { $paint ->
    [wall] A line of wall, { $rows }×{ $cols }. Move the cursor, or drag with the mouse.
    [floor] A line of floor, { $rows }×{ $cols }. Move the cursor, or drag with the mouse.
   *[other] A line of cost { $paint }, { $rows }×{ $cols }. Move the cursor, or drag with the mouse.
}
edit-rectangle = { $paint ->
    [wall] A rectangle of wall, { $rows }×{ $cols }. Move the cursor, or drag with the mouse.
    [floor] A rectangle of floor, { $rows }×{ $cols }. Move the cursor, or drag with the mouse.
   *[other] A rectangle of cost { $paint }, { $rows }×{ $cols }. Move the cursor, or drag with the mouse.
}
edit-filled-rectangle = { $paint ->
    [wall] A block of wall, { $rows }×{ $cols }. Move the cursor, or drag with the mouse.
    [floor] A block of floor, { $rows }×{ $cols }. Move the cursor, or drag with the mouse.
   *[other] A block of cost { $paint }, { $rows }×{ $cols }. Move the cursor, or drag with the mouse.
}
edit-no-solution = No solution: the start can reach no goal.
edit-nothing-changed = That changed no cell.
edit-is-changing = Changing the maze…
keys-statistics = Statistics, and a table of the solvers
keys-line = Draw a line
keys-rectangle = Draw a rectangle
keys-block = Draw a block: a filled rectangle
keys-lay = Finish the line, rectangle or block
keys-fill = Fill the area under the cursor
keys-shapes = Line, rectangle or block
keys-fill-short = Fill an area
keys-statistics-short = Statistics
hint-line = line
hint-rectangle = box
hint-fill = fill
hint-lay = draw it
hint-wall-or-floor = wall or floor
mouse-right-fill-help = In the editor, fill an area
mouse-shape-help = In the editor, after the key for a line, rectangle or block, draw one
saving-title = saving
waiting-moment = One moment…
waiting-percent = Working… { $percent }%
help-export-stats = Draw the maze beside its statistics and the table of solvers

## Memory

memory-too-little = There is not enough memory for that, in a maze of this size.
memory-some-left-out = Memory is short, so the timeline or some figures are left out.
memory-plain-solver = There is not enough memory for the solver that was chosen, so this one runs.
terminal-aborted = maze-tui had to stop, most likely because the system gave it no more memory. Any unsaved edits are offered when you open the maze again.
