
## The names of commands

keys-title-cursor = With a cursor: inspecting, editing, placing the ends
keys-step-forward = Step forward
keys-step-back = Step back
keys-next-solution = Next solution
keys-previous-solution = Previous solution
keys-list-solutions = List the solutions so far
keys-home = Go to the beginning
keys-end = Run to the end
keys-faster = Play faster
keys-slower = Play slower
keys-counters = Counters, speed and time left
keys-next-solver = Next solver
keys-previous-solver = Previous solver
keys-next-order = Next order of directions
keys-previous-order = Previous order of directions
keys-next-fork = Next fork
keys-previous-fork = Previous fork
keys-next-dead-end = Next dead end
keys-previous-dead-end = Previous dead end
keys-next-better = Next shorter solution
keys-previous-better = Back to the best solution so far
keys-over = Step over a call
keys-back-over = Step back over a call
keys-out = Run until this call returns
keys-back-out = Back to the start of this call
keys-next-breakpoint = Next breakpoint
keys-previous-breakpoint = Previous breakpoint
keys-breakpoint = Set or remove a breakpoint
keys-clear-breakpoints = Clear all breakpoints
keys-row-below = Add a row below
keys-row-above = Add a row above
keys-column-right = Add a column on the right
keys-column-left = Add a column on the left
keys-remove-row = Remove this row
keys-remove-column = Remove this column
keys-add = Add a row, column
keys-undo-or-redo = Undo, redo
keys-stop-editing = Watch the search
keys-zoom-in = Zoom in
keys-zoom-out = Zoom out
keys-pan-left = Pan left
keys-pan-down = Pan down
keys-pan-up = Pan up
keys-pan-right = Pan right
keys-role-wall = It is a wall
keys-role-floor = It is floor
keys-role-start = It is the start
keys-role-goal = It is a goal
keys-commands = All commands, by name
mouse-timeline-help = On the timeline, move through time
command-solver = Solver: { $solver }
command-compare = Compare with { $solver }
command-language = Code language: { $language }
command-order = Order: { $words } ({ $letters })
command-dark = Theme: dark
command-light = Theme: light
hint-commands = commands
help-watch-code = The language of the code on the screen

## The help, and the lists to choose from

help-page-title = help
help-page-keys = Keys
help-page-signs = On the maze
help-page-timeline = On the timeline, which you can click and drag
commands-title = commands
chooser-title = { $title } ({ $matching })
chooser-advice = Type a word to find it
chooser-no-match = Nothing has that name.
solutions-title = solutions so far
solutions-none = There is no solution to list yet.
solutions-row = { $moves ->
    [one] Solution { $number }: { $moves } move
   *[other] Solution { $number }: { $moves } moves
}
solutions-shortest = shortest

## The titles of the bundled mazes

title-all-paths = Every path
title-shortest = The shortest path
title-tree = No loops
title-loops = Four loops
title-open-room = An open room
title-several-goals = Several goals
title-no-solution = No way out
title-trap = A trap
title-detour = A detour
title-large = A large maze

## What the top line says after the name

top-solver-and-order = { $solver } · tries { $order }
top-size-and-cursor = { $rows }×{ $cols } · cursor { $cell }
top-cursor = cursor { $cell }

## The code, the stack and the tree. Side by side, a title has 15 columns.

code-only-pseudo = There is no { $language } for { $solver }, so it shows as pseudocode.
code-needs-one-solver = The code shows with one solver: { $key } goes back to that.
stack-title = { $size ->
    [one] stack: { $size } call
   *[other] stack: { $size } calls
}
stack-queue-title = { $size ->
    [one] queue: { $size } cell
   *[other] queue: { $size } cells
}
stack-running = is running
stack-first-in-line = first in line
stack-more = and { $more } more
tree-start = start
tree-fork = { $dir }: fork at { $cell }
tree-head = { $dir }: now at { $cell }
tree-dead-end = { $dir }: dead end at { $cell }
tree-pruned = { $dir }: pruned { $cell }
tree-solution = { $moves ->
    [one] { $dir }: goal in { $moves } move
   *[other] { $dir }: goal in { $moves } moves
}

## The timeline. The words after it have at most 26 columns.

timeline-steps = { $steps ->
    [one] { $steps } step
   *[other] { $steps } steps
}
timeline-first-steps = the first { $steps } steps
timeline-solution-order = in solution order
timeline-time-left = { $time } or more
timeline-present = now
timeline-solution = a solution
timeline-breakpoint = a breakpoint

## Side by side

versus-with-order = { $solver }: { $order }
versus-finished = { $solver }, done at step { $step }
versus-explained = { $switch } picks a side, and { $solver } changes its solver. { $back } goes back to one.
versus-score = { $entered ->
    [one] entered { $entered } cell
   *[other] entered { $entered } cells
}
versus-score-and-moves = { versus-score } · found { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
}

## The page of counters

counters-title = counters
counter-solver = { $solver }, at step { $step }
counter-entered = Cells entered: { $cells }
counter-deepest = Most calls on the stack at once: { $cells }
counter-fullest = Most cells in the queue at once: { $cells }
counter-best = Moves in the best solution so far: { $moves }
counter-measured = Steps a second, when last at full speed: { $rate }
counter-progress = Solutions passed: { $percent } of { $total }
counter-time-left = Time left at this speed: { $time } or more
counter-no-count = The count is out of reach: { $key } says why.
