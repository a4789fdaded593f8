
## Joining whole sentences, clauses and lists

two-sentences = { $first } { $second }
two-clauses = { $first }; { $second }
list-more = { $first }, { $rest }
list-last = { $first } and { $last }

## Lengths

length-in-moves = { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
}
length-in-rooms = { length-in-moves } through { $rooms ->
    [one] { $rooms } room
   *[other] { $rooms } rooms
}

## Each solver, in one line and at length

help-solver-backtrack = Every solution: a mark is removed on backtracking
help-solver-marks = The shortest, by backtracking: a mark stays, and a smaller depth overwrites it
help-solver-dfs = Depth first, to the first solution: a mark stays for good
help-solver-bfs = Breadth first: the shortest
help-solver-astar = Smallest depth plus distance to a goal first: the shortest
help-solver-greedy = Smallest distance to a goal first
promise-backtrack = Finds every solution. It unmarks a cell on the way back, so that another route can use it. That takes exponential time, and only the stack in memory.
promise-backtrack-prune = Finds every solution, in the same order as without pruning. It looks before it enters a cell, so each branch ends in a solution; but there can still be exponentially many.
promise-marks = Finds a shortest path. Marks stay, but a smaller depth overwrites one, so an early route cannot block a better one. A cell may be entered many times: quadratic time at worst.
promise-marks-ties = Finds a shortest path, and walks every path that is as short, since an equal depth enters too. In an open room that takes exponential time.
promise-dfs = Finds some path, often not the shortest. A mark is never overwritten, so the first route to a cell blocks all others. Each cell is entered at most once.
promise-bfs = Finds a shortest path. Cells are visited in the order of their depth, so the first goal is the nearest. Each is visited at most once; the queue holds the whole frontier.
promise-astar = Finds a shortest path. It adds the distance that is left, ignoring walls, to the depth. That never overestimates, so it can skip many cells that bfs visits.
promise-greedy = Finds some path, often quickly. It always visits the cell that looks nearest to a goal and ignores the depth, so a wall can lead it the long way round.

## Lines of pseudocode. With its indent, each must fit in 29 columns.

code-mark-top = mark the top cell
code-mark-top-with-depth = mark the top with its depth
code-mark-with-depth = mark it with its depth
code-report = if it is a goal: report
code-keep-best = if a goal: keep the best
code-report-and-stop = if a goal: report and stop
code-each-neighbour = else for each open neighbour:
code-if-no-mark = if it has no mark:
code-if-not-cut-off = if unmarked, not cut off:
code-if-shorter = if depth+1 < its mark:
code-if-as-short = if depth+1 <= its mark:
code-push-and-explore = push it and explore it
code-push-on-queue = push it on the queue
code-unmark-and-pop = no way left: unmark it, pop
code-pop = no way left: pop, mark stays
code-visit-oldest = loop: visit the oldest cell
code-visit-least-sum = loop: visit least depth+dist
code-visit-nearest = loop: visit least distance

## A cell in the queue's pane, and the key under those cells

entry-depth = { $cell } { $depth }
entry-sum = { $cell } { $depth }+{ $distance }={ $sum }
entry-distance = { $cell } { $distance }
entry-key-depth = cell, depth
entry-key-sum = depth+distance
entry-key-distance = cell, distance

## What a solver with a stack has just done

step-ready = Ready at { $cell }. From each cell it will try { $order }.
step-push-start = Push the start, { $cell }.
step-push = Go { $dir }: push { $cell }.
step-push-again = Go { $dir }: push { $cell }, as depth { $depth } beats its mark of { $mark }.
step-push-tie = Go { $dir }: push { $cell }, as depth { $depth } ties its mark.
step-prune = Prune { $cell }: no goal can be reached from there without crossing the path.
step-mark = Mark { $cell } with its depth, { $depth }.
step-mark-on-path = Mark { $cell }, so that this path cannot come back to it.
step-mark-for-good = Mark { $cell } with its depth, { $depth }, for good.
step-mark-again = Mark { $cell } with { $depth } again: this way is just as short.
step-mark-overwrite = Overwrite the mark of { $cell }: { $mark } becomes { $depth }, as this way is shorter.
step-no-way-on = There is no way on.
step-fork = It is a fork, with { $ways } ways on.
step-leave-goal = A path ends at its first goal, { $cell }.
step-leave-all-tried = Every way from { $cell } has been tried.
step-leave-dead-end = Dead end at { $cell }: { $reasons }.
step-leave-nothing-left = Nothing is left at { $cell }: { $reasons }.
step-unmark = Unmark it and backtrack.
step-backtrack = Backtrack.
step-after-refusals = { CAPITAL($reasons) }. { $sentence }

## Why neighbours were refused. Each is one clause of $reasons.

refused-wall = { $number ->
    [one] { $dirs } is a wall
   *[other] { $dirs } are walls
}
refused-outside = { $number ->
    [one] { $dirs } is outside
   *[other] { $dirs } are outside
}
refused-on-path = { $number ->
    [one] { $dirs } is on the path
   *[other] { $dirs } are on the path
}
refused-marked = { $cell } is already marked
refused-no-shorter = { $cell } would be depth { $depth }, but is already marked { $mark }

## What a solver with a queue has just done

step-queue-start = Put the start, { $cell }, in the queue.
step-queue-at-back = { CAPITAL($dir) } is open: put { $cell } at the back of the queue.
step-queue-at-sum = { CAPITAL($dir) } is open: put { $cell } in the queue, at depth { $depth } + distance { $distance } = { $sum }.
step-queue-at-distance = { CAPITAL($dir) } is open: put { $cell } in the queue, at distance { $distance } from a goal.
step-queue-again = { CAPITAL($dir) } is open: put { $cell } again, as depth { $depth } beats its mark of { $mark }.
step-visit-oldest = Visit { $cell }: it has waited longest, at depth { $depth }.
step-visit-least-sum = Visit { $cell }: depth { $depth } + distance { $distance } = { $sum } is the least in the queue.
step-visit-nearest = Visit { $cell }: at distance { $distance }, it looks nearest to a goal.
step-nothing-to-push = Each neighbour is a wall or already marked.
step-neighbours-to-push = { $ways ->
    [one] It has { $ways } neighbour to push.
   *[other] It has { $ways } neighbours to push.
}

## A solution, and the end of a search

step-solution = { $cell } is a goal: solution { $number } has { $length }.
step-solution-better = { $cell } is a goal: solution { $number } has { $length }, which beats { $other }.
step-solution-as-short = { $cell } is a goal: solution { $number } has { $length }, as short as the best so far.
step-solution-longer = { $cell } is a goal: solution { $number } has { $length }; the best so far has { $other }.
step-solution-and-shortest = { $cell } is a goal: solution { $number } has { $length }; the shortest has { $other }.
done-no-solution = Done: there is no solution.
done-all = Done: the stack is empty, so every solution has been met.
done-all-one = Done: the stack is empty, so every solution has been met, and there is just one.
done-all-counted = Done: the stack is empty, so every solution has been met, and there are { $total }.
done-shortest = The shortest has { $length }.
done-marks-final = Done: no mark can be bettered, so the best path, { $length }, is a shortest.
done-none-shorter = Done: no shorter path could still be waiting, so { $length } is the least.
done-first = Done: it stops at its first solution, { $length }.
done-first-misses = Done: it stops at its first solution, { $length }, and misses one of { $shortest }.

## What another program did, in a replay

replayed-ready = Ready to play what { $name } did.
replayed-enter = Line { $line }: it enters { $cell }, at depth { $depth }.
replayed-leave = Line { $line }: it leaves { $cell }.
replayed-report = Line { $line }: it reports a path to { $cell }, of { $length }.

## The legend, on the screen and in pictures

legend-start = start
legend-goal = goal
legend-path = path
legend-solution = solution
legend-best = best
legend-depth = depth
legend-marked = marked
legend-overwritten = overwritten
legend-queued = queued
legend-backtracked = backtracked
legend-pruned = pruned
legend-trapped = trapped

## The themes

help-theme-dark = Pale walls on a dark floor
help-theme-light = Dark walls on a white floor, for projectors and print
