### The screen. A value named $key, or named after an action, is a key from the key table.

## The keys, for the help and for docs/keys.md

keys-cursor = Move the cursor
keys-go-to-cell = Go to a cell
keys-title-watching = Watching
keys-play = Play or pause
keys-step = One step back, forward
keys-solution = Next, previous solution
keys-ends = To the beginning, the end
keys-speed = Faster, slower
keys-go-to = Go to a step or a solution
keys-random = A solution at random
keys-pause-at-solutions = Pause at solutions, or not
keys-edit = Edit the maze
keys-title-solvers = Solvers
keys-prune = Pruning, for backtrack
keys-ties = Ties, for marks
keys-versus = Compare two solvers, or stop
keys-about = What this solver promises and costs
keys-title-debugging = Debugging
keys-inspect = Inspect cells
keys-tree = The search tree
keys-next-pane = Next pane, or other side
keys-select = Select in that pane
keys-title-editing = Editing
keys-wall = Toggle the wall
keys-pen = Pen: draw while moving
keys-start = Put the start here
keys-goal = Toggle a goal here
keys-remove = Remove this row, column
keys-clear = Clear all walls
keys-undo = Undo
keys-redo = Redo
keys-save-as = Save under a new name
keys-title-looking = Looking
keys-zoom = Zoom in, out
keys-whole = The whole maze, and back
keys-follow = Follow the search again
keys-heat = Heat map of all solutions
keys-digits = All the digits of the count
keys-count = Count with the full budget
keys-panes = Hide or show the code and the stack
keys-palette = Switch between dark and light
keys-title-files = Files
keys-save = Save
keys-picture = Save a picture of the view
keys-read-again = Read the file another way
keys-generate = Generate a maze
keys-menu = Menu of mazes
keys-title-menu = Choosing a maze
keys-choose = Choose
keys-open = Open it
keys-title-symbols = Giving symbols their roles
keys-choose-symbol = Choose a symbol
keys-change-role = Change its role
keys-place-ends = Place the ends
keys-go-on = Go on
keys-title-ends = Placing the ends
keys-back-to-symbols = Back to the symbols
keys-place-or-open = Place an end, or open
keys-title-generator = Generating
keys-choose-setting = Choose a setting
keys-change-setting = Change it, or type a value
keys-make = Make the maze
keys-title-anywhere = Anywhere
keys-escape = Cancel, close, go back
keys-help = Help
keys-quit = Quit
keys-suspend = Suspend
keys-redraw = Redraw
keys-title-mouse = Mouse
keys-manual-columns = | Keys | Do |
mouse-click = Click
mouse-click-help = Inspect a cell; select a row
mouse-right = Right click
mouse-right-help = Set a breakpoint
mouse-wheel = Wheel
mouse-wheel-help = Pan; with Ctrl, zoom
mouse-drag = Drag
mouse-drag-help = Pan; in the editor, paint or move an end

## The menu

menu-all-paths = The textbook maze for listing every path. Backtracking finds eight, and the last is the shortest.
menu-shortest = The textbook maze for depth marks. A smaller depth overwrites a mark, so 17 moves give way to 13.
menu-tree = With no loops there is one solution, and the search enters each cell just once.
menu-loops = Each loop doubles the solutions: four in a row make sixteen.
menu-open-room = No walls is the hardest case. An 8×8 room has 789,360,053,252 solutions; { $random } picks one at random.
menu-several-goals = A solution ends at the first goal that it touches, so one goal can hide another.
menu-no-solution = To be sure that there is no way out, backtracking tries every path that there is.
menu-trap = The search shuts itself in a room and tries every path in it. { $next } leaps out, and { $prune } prunes.
menu-detour = Heading for the goal is not always wise: greedy takes the long way, and astar does not.
menu-large = Larger than the screen. The view follows the head; { $zoom_in } and { $zoom_out } zoom, and { $whole } shows it all.
menu-title = mazes
menu-subtitle = see how backtracking works
menu-new-name = A new maze
menu-new = Draw your own, with the keys or the mouse. To open a file, run maze-tui FILE.
menu-generate-name = A generated maze
menu-generate = Choose an algorithm, a size and how many loops.

## The footer: each word follows its key

hint-back = back
hint-breakpoint = breakpoint
hint-cancel = cancel
hint-change = change
hint-change-role = change role
hint-choose = choose
hint-close = close
hint-edit = edit
hint-ends = ends
hint-go-on = go on
hint-goal = goal
hint-help = help
hint-make = make
hint-move = move
hint-next-pane = next pane
hint-next-solution = next solution
hint-open = open
hint-pause = pause
hint-play = play
hint-quit = quit
hint-save = save
hint-scroll = scroll
hint-set = set
hint-start = start
hint-step = step
hint-symbols = symbols
hint-undo = undo
hint-wall = wall
hint-watch = watch

## The top line

top-playing = playing
top-paused = paused
top-done = done
top-editing = editing
top-side-by-side = side by side
top-replay = replay of { $name }
position-step = step { $step }
position-solution = step { $step } · solution { $number }
position-solution-of = step { $step } · solution { $number } of { $total }

## The legend

screen-legend-reachable = reachable
screen-legend-shortest = shortest path
screen-legend-right-way = a right way
screen-legend-on-none = on none
screen-legend-on-all = on all

## The tree pane

tree-title = search tree
tree-empty = It grows with the first step.
tree-of-queue = This solver keeps a queue, so it has no recursion to draw.
tree-needs-one-solver = The tree needs one solver: { $key } goes back to that.
tree-needs-room = The tree needs a larger terminal.

## The counters: names, and then some of their values

screen-very-many-years = 1e{ $power } years

## The verdict on a replay

verdict-title = verdict
verdict-right = Right.
verdict-wrong = Wrong. Step back to see how it came to this.

## Side by side

versus-left-behind = { $solver }, left behind
versus-has-leapt = This side has leapt ahead. { $key } brings the two together again.

## Remarks under the maze

# An error or a note from the library, shown by itself.
screen-sentence = { $text }.
remark-no-solution = { $cells ->
    [one] No solution: the start can reach only the { $cells } shaded cell.
   *[other] No solution: the start can reach only the { $cells } shaded cells.
}
remark-trap = { $cells ->
    [one] Trapped: no way to a goal from the { $cells } shaded cell.
   *[other] Trapped: no way to a goal from the { $cells } shaded cells.
}
remark-large-trap = Trapped: no way to a goal from the { $cells } shaded cells. { $next } gets out; { $prune } prunes.
remark-panned = The view stays put; { $key } follows the head again.
heat-explained = The percentage of all solutions that pass through each cell. { $key } goes back.
heat-refused = No heat map. { $why }
working-stepping = { $percent ->
    [unknown] Stepping… { $key } cancels.
   *[other] Stepping… { $percent }% { $key } cancels.
}
working-leaping = { $percent ->
    [unknown] Finding that solution… { $key } cancels.
   *[other] Finding that solution… { $percent }% { $key } cancels.
}
working-counting = Counting… { $percent }% { $key } cancels.
working-heat = Working out the heat map… { $percent }% { $key } cancels.

## Answers to a key

notice-cancelled = Cancelled.
notice-speed = { $steps ->
    [one] { $steps } step a second.
   *[other] { $steps } steps a second.
}
notice-fastest = As fast as possible.
notice-pauses = Play pauses at each solution.
notice-no-pauses = Play goes on past solutions.
notice-cannot-prune = Pruning belongs to backtrack; { $key } changes the solver.
notice-has-no-ties = Ties belong to marks; { $key } changes the solver.
random-needs-backtrack = Only backtrack can go to any solution; { $key } changes the solver.
random-needs-count = A fair choice needs the count, which is out of reach; { $key } says why.
step-no-frames = A queue has no frames to step over or out of.
step-none-shorter = No solution is shorter than the best so far.
breakpoint-set = Play now stops when { $cell } is pushed; { $key } runs there.
breakpoint-removed = { $cell } is no longer a breakpoint.
breakpoint-on-wall = { $cell } is a wall: the search never gets there.
breakpoints-none = There are no breakpoints: { $key } or a right click sets one.
breakpoints-cleared = There are no breakpoints now.

## A seek that does not find its target

seek-search-ends = The search ends at step { $step }.
seek-last-solution = The last solution is number { $number }.
seek-no-such-solution = There is no solution with that number.
seek-counted-from-one = Solutions are counted from 1.
seek-no-solution = This maze has no solution.
seek-no-breakpoint-ahead = There was no breakpoint ahead.
seek-no-breakpoint-behind = There was no breakpoint behind.
seek-no-better-ahead = There was no better solution ahead.
seek-no-better-behind = There was no better solution behind.
seek-no-fork-ahead = There was no fork ahead.
seek-no-fork-behind = There was no fork behind.
seek-no-dead-end-ahead = There was no dead end ahead.
seek-no-dead-end-behind = There was no dead end behind.

## Inspecting a cell. $facts is a list of the short messages that follow.

inspect-wall = { $cell } is a wall.
inspect-cell = { $cell }: { $facts }.
inspect-separator = { ", " }
inspect-start = the start
inspect-goal = a goal
inspect-no-mark = no mark
inspect-mark = marked { $mark }
inspect-distance = true distance { $distance }
inspect-cut-off = cut off from the start
inspect-in-queue = in the queue
inspect-not-in-queue = not in the queue
inspect-on-stack = on the stack
inspect-not-on-stack = not on the stack
inspect-on-none = on no solution
inspect-on-all = on every solution
inspect-on-some = on { $percent }% of solutions
inspect-breakpoint = a breakpoint

## The page with the count

count-title = count
count-total = { $digits ->
    [one] Solutions ({ $digits } digit):
        { $total }
   *[other] Solutions ({ $digits } digits):
        { $total }
}
count-latest =
    The latest solution is number:
    { $number }
count-refused = { $why } That is with the small budget for the background; { $key } tries the full one.
count-not-ready = The solutions are still being counted.
count-is-ready = The count is in; { $key } shows all of it.

## The editor. $solutions and $shortest are each one figure, or the figures before and after an edit: 8 → 2.

edit-figures = { $now ->
    [one] { $solutions } solution, shortest { $shortest }
   *[other] { $solutions } solutions, shortest { $shortest }
}
edit-figures-no-count = The count is out of reach, shortest { $shortest }
edit-no-shortest = none
edit-pen-is-down = Moving draws; { $key } lifts the pen.
edit-nothing-to-undo = There is nothing to undo.
edit-nothing-to-redo = There is nothing to redo.

## Pages and prompts

page-part = { $title }, lines { $first }–{ $last } of { $lines }
prompt-go-to-title = go to
prompt-go-to = A step, such as 1234, or a solution, such as #12
prompt-go-to-needs-number = Type a step, or # and a solution.
prompt-cell = A cell, as ROW,COL
prompt-cell-xy = A cell, as COL,ROW
prompt-cell-outside = That is outside this { $rows }×{ $cols } maze.
prompt-cell-needs-numbers = Type two numbers with a comma between them.
prompt-needs-name = Type a name for the file.

## Generating a maze

generator-title = generate a maze
generator-algorithm = algorithm
generator-size = size
generator-loops = loops
generator-seed = seed
generator-bad-loops = Loops is a share from 0 to 1, such as 0.1.
generator-bad-seed = The seed is a whole number.
generator-working = Making it… { $percent }%
generator-made = Made by { $algorithm }, with loops { $loops } and seed { $seed }.

## Answers to a question: each follows its key

answer-yes = yes
answer-quit = quit
answer-stay = cancel
answer-save = save
answer-discard = do not save
answer-replace = replace it
answer-keep = keep it
answer-keep-them = keep them
answer-another-name = use a new name
answer-recover = open them
answer-not-now = not now
answer-delete = delete them

## Opening a file

file-standard-input = standard input
file-new-maze = new maze
file-guesses = Press { $key } if this guess is wrong. { $guesses }
file-was-not-read = This maze was not read from a file.
missing-title = new maze
missing-offer = { $name } does not exist. Draw a new maze?

## Saying how to read a file

screen-reading-title = symbols
screen-reading-subtitle = how to read it
screen-reading-space = space
screen-reading-wall = wall
screen-reading-floor = floor
screen-reading-start = start
screen-reading-goal = goal
screen-reading-symbols-then-open = Give each symbol its role. { $accept } opens the maze as it is shown.
screen-reading-symbols-then-ends = Give each symbol its role. { $accept } goes on to placing the ends.
screen-reading-place-start = Place the start: move there and press { $start } or { $accept }, or click.
screen-reading-place-goal = Place a goal: move there and press { $goal } or { $accept }, or click.
screen-reading-ready = { $accept } opens the maze. { $start } moves the start, and { $goal } toggles a goal.
screen-reading-cursor = The cursor is at { $cell }.
screen-reading-on-wall = That is a wall. { $key } goes back to the symbols.
screen-reading-flags = To read it this way next time: { $flags }

## Saving

screen-save-saved = Saved { $name }.
screen-save-no-changes = There are no changes to save.
screen-save-unsaved-title = unsaved edits
screen-save-unsaved = Save the changes to { $name }?
screen-save-changed-title = changed on disk
screen-save-changed = { $name } has changed on disk since you opened it. If you save here, those changes are lost. Replace it?
screen-save-exists-title = replace
screen-save-exists = { $path } exists. Replace it?
screen-save-as-title = save as
screen-save-as-native = Type a name. The maze is saved as a text file.
screen-save-no-file = This maze has no file yet.
screen-save-keeps-file = That file stays as it is. Type a name for a new text file.
screen-save-needs-name = Not saved. { $why } Type a name for a new text file.
screen-save-failed = Not saved. { $why } The edits are still here; try another name or folder.
screen-picture-title = save a picture
screen-picture-name = A name that ends in .svg or .png
screen-picture-bad-name = The name must end in .svg or .png.
screen-picture-failed = Not saved: { $cause }.
