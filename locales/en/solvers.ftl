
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
help-solver-bfs = Breadth first: the fewest moves
help-solver-astar = Smallest depth plus distance to a goal first: the shortest
help-solver-greedy = Smallest distance to a goal first
promise-backtrack = Finds every solution. It unmarks a cell on the way back, so that another route can use it. That takes exponential time, and only the stack in memory.
promise-backtrack-prune = Finds every solution, in the same order as without pruning. It looks before it enters a cell, so each branch ends in a solution; but there can still be exponentially many.
promise-marks = Finds a shortest path. Marks stay, but a smaller depth overwrites one, so an early route cannot block a better one. A cell may be entered many times: quadratic time at worst.
promise-marks-ties = Finds a shortest path, and walks every path that is as short, since an equal depth enters too. In an open room that takes exponential time.
promise-dfs = Finds some path, often not the shortest. A mark is never overwritten, so the first route to a cell blocks all others. Each cell is entered at most once.
promise-bfs = Finds the fewest moves. Cells are visited in the order of their depth, so the first goal is the nearest. Each is visited at most once; the queue holds the whole frontier.
promise-astar = Finds a shortest path. It adds the distance that is left, ignoring walls, to the depth. That never overestimates, so it can skip many cells that bfs visits.
promise-greedy = Finds some path, often quickly. It always visits the cell that looks nearest to a goal and ignores the depth, so a wall can lead it the long way round.

## Lines of pseudocode. With its indent, each must fit in 34 columns.

code-explore = explore(cell):
code-explore-at-depth = explore(cell, depth):
code-mark = mark cell
code-mark-and-add = mark cell, add it to the path
code-mark-cell-with-depth = mark cell with depth
code-mark-with-depth = mark it with its depth
code-report = if cell is a goal: report
code-keep-best = if cell is a goal: keep the best
code-report-and-stop = if cell is a goal: report, stop
code-each-way = for { $dirs }:
code-else-each-way = else for { $dirs }:
code-if-no-mark = if open and not marked:
code-if-not-cut-off = if open, free and not cut off:
code-if-shorter = if open and depth+1 < mark:
code-if-as-short = if open and depth+1 <= mark:
code-call = explore(neighbour)
code-call-deeper = explore(neighbour, depth+1)
code-take-off = take cell off the path
code-unmark = unmark cell
code-return = return; the mark stays
code-queue-start = add start to the queue, mark it
code-while-waiting = while the queue is not empty:
code-push-on-queue = add neighbour to the queue
code-visit-oldest = take out the oldest cell
code-visit-least-sum = take out least depth+distance
code-visit-nearest = take out the nearest to a goal

## A cell in the queue's pane, and the key under those cells

entry-depth = { $cell } depth { $depth }
entry-sum = { $cell } { $depth }+{ $distance }={ $sum }
entry-distance = { $cell } { $distance } away
entry-in-words-sum = { $cell } depth { $depth } + distance { $distance } = { $sum }
entry-in-words-distance = { $cell } distance { $distance }

## What a solver with a stack has just done

step-ready = Ready at { $cell }. From each cell it will try { $order }.
step-push-start = Call explore{ $cell }: the search begins at the start.
step-push = Go { $dir }: call explore{ $cell }. The call for { $from } waits.
step-push-again = Go { $dir }: call explore{ $cell }, as depth { $depth } beats its mark of { $mark }.
step-push-tie = Go { $dir }: call explore{ $cell }, as depth { $depth } ties its mark.
step-prune = Prune { $cell }: make no call, as no goal can be reached from there without crossing the path.
step-mark = Mark { $cell } with its depth, { $depth }: the moves that it took to get here.
step-mark-on-path = Mark { $cell }, so that this path cannot come back to it.
step-mark-for-good = Mark { $cell } for good, so that no path enters it again.
step-mark-again = Mark { $cell } with { $depth } again: this way is just as short.
step-mark-overwrite = Overwrite the mark of { $cell }: { $mark } becomes { $depth }, as this way is shorter.
step-no-way-on = No way is open from here.
step-fork = It is a fork: { $ways } ways are open.
step-leave-goal = A path ends at its goal, { $cell }.
step-leave-all-tried = Every way from { $cell } has been tried.
step-leave-dead-end = Dead end at { $cell }: { $reasons }.
step-leave-dead-end-briefly = Dead end at { $cell }: no way is free.
step-leave-no-more = No more ways from { $cell }: { $reasons }.
step-after-refusals = At { $from }: { $reasons }. { $sentence }

## What becomes of a mark when its call returns. $back is one of the first two.

return-to-caller = return to explore{ $cell }
return-from-first = return from the first call
step-return = { CAPITAL($back) }.
step-return-unmarked = Unmark it, so another route can use it, and { $back }.
step-return-depth-stays = Its mark stays, to keep longer routes out. { CAPITAL($back) }.
step-return-for-good = Its mark stays, so it is never searched again. { CAPITAL($back) }.

## Why neighbours were refused. Each is one clause of $reasons. $sides is a list of `side`.

side = { $letter ->
    [U] above
    [D] below
    [L] on the left
    [R] on the right
   *[other] { $dir }
}
refused-wall = { $number ->
    [one] a wall { $sides }
   *[other] walls { $sides }
}
refused-outside = the edge { $sides }
refused-on-path = the path { $sides }
refused-marked = { $number ->
    [one] a marked cell { $sides }
   *[other] marked cells { $sides }
}
refused-no-shorter = { $number ->
    [one] depth { $depth } cannot beat the { $mark } { $sides }
   *[other] depth { $depth } cannot beat the marks { $sides }
}

## What a solver with a queue has just done

step-queue-start = Add the start, { $cell }, to the queue: the cells that wait for their turn.
step-queue-at-back = Look { $dir }: { $cell } is new. Add it at the back of the queue, to wait for its turn.
step-queue-at-sum = Look { $dir }: { $cell } is new. Add it to the queue, at depth { $depth } + distance { $distance } = { $sum }.
step-queue-at-distance = Look { $dir }: { $cell } is new. Add it to the queue, at distance { $distance } from a goal.
step-queue-again = Look { $dir }: add { $cell } to the queue again, as depth { $depth } beats its mark of { $mark }.
step-mark-queued = Mark { $cell } with its depth, { $depth }, so that a longer route does not add it again.
step-visit-oldest = Take { $cell } out of the queue: it has waited longest. Its depth is { $depth }.
step-visit-least-sum = Take { $cell } out of the queue: its depth { $depth } + distance { $distance } = { $sum } is the least there.
step-visit-nearest = Take { $cell } out of the queue: at distance { $distance }, it looks nearest to a goal.
step-nothing-to-push = Each neighbour is a wall or already marked.
step-neighbours-to-push = { $ways ->
    [one] It has { $ways } neighbour to add.
   *[other] It has { $ways } neighbours to add.
}

## A solution, and the end of a search

step-solution = { $cell } is a goal: solution { $number } has { $length }.
step-solution-better = { $cell } is a goal: solution { $number } has { $length }, which beats { $other }.
step-solution-as-short = { $cell } is a goal: solution { $number } has { $length }, as short as the best so far.
step-solution-longer = { $cell } is a goal: solution { $number } has { $length }; the best so far has { $other }.
step-solution-and-shortest = { $cell } is a goal: solution { $number } has { $length }; the shortest has { $other }.
done-no-solution = Done: there is no solution.
done-all = Done: every call has returned, so every solution has been found.
done-all-one = Done: every call has returned, so every solution has been found, and there is just one.
done-all-counted = Done: every call has returned, so every solution has been found, and there are { $total }.
done-shortest = The shortest has { $length }.
done-marks-final = Done: no mark can be made smaller, so the best path, { $length }, is a shortest.
done-none-shorter = Done: no shorter path could still be waiting, so { $length } is the least.
done-first = Done: it stops at its first solution, { $length }.
done-first-misses = Done: it stops at its first solution, { $length }, and misses one of { $shortest }.

## What another program did, in a replay

replayed-ready = Ready to play what { $name } did.
promise-replay = This is what another program did, played back from its output. Nothing is known of its method, so nothing is promised.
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
legend-pruned = pruned
legend-trapped = trapped

## The themes

help-theme-dark = Grey brick walls on a dark floor
help-theme-light = Dark brick walls on a pale floor, for projectors and print

## Estimates

help-heuristic = How astar, greedy and idastar estimate what is left; the tightest safe one unless given
help-heuristic-manhattan = Rows plus columns
help-heuristic-octile = Diagonals of 1.414, and then straight on
help-heuristic-chebyshev = The larger of rows and columns
help-heuristic-euclidean = The straight line
help-heuristic-none = Always 0
help-weight = Multiply astar's estimate by W; above 1 it is quicker, but may miss the shortest
flag-bad-weight = a weight is a number from 0 to 1000 with at most three decimals, such as 1.5
flag-needs-estimate = { $solver } has no use for --{ $flag }, which is only for { $solvers }
flag-weight-of-nothing = --weight multiplies the estimate, and with --heuristic none there is no estimate
solver-with-heuristic = { $solver } with { $heuristic ->
    [none] no estimate
   *[other] { $heuristic }
}
solver-with-weight = { $solver } with weight { $weight }
solver-with-both = { $solver } with { $heuristic }, weight { $weight }
promise-lost = No promise of a shortest path: { $heuristic } can overestimate with --moves { $moves }.
promise-lost-by-weight = No promise of a shortest path: { $heuristic } times { $weight } can overestimate.
promise-overestimate = A cell on the best path may then look too far away, and wait until a worse path has reached a goal. It still finds some path, often sooner.
done-overestimate = Done: { $length }. Its estimate can be too high, so there may be a shorter path.
done-overestimate-lucky = Done: { $length }. Its estimate can be too high, but in this maze it missed by nothing.
done-overestimate-misses = Done: { $length }. Its estimate was too high, and it missed by { $excess }: the best path has { $least }.
solve-misses-by = this path missed by { $excess }: the least cost is { $least }

## Dijkstra's algorithm

help-solver-dijkstra = Least cost so far first: the cheapest
promise-dijkstra = Finds a cheapest path. It visits the cells in the order of their cost so far, so no later route can be cheaper. With no costs it does as bfs does.
code-visit-least-depth = take out the least depth
step-queue-at-depth = Look { $dir }: { $cell } is new. Add it to the queue, at depth { $depth }.
step-visit-least-depth = Take { $cell } out of the queue: its depth, { $depth }, is the least there, so it is final.
cost-code-visit-least = take out the least cost
cost-step-queue-at-cost = Look { $dir }: { $cell } is new. Add it to the queue, at cost { $depth }.
cost-step-visit-least = Take { $cell } out of the queue: its cost, { $depth }, is the least there, so it is final.

## Iterative deepening A*

help-solver-idastar = Backtracking within a bound that rises: the cheapest, in little memory
promise-idastar = Finds a cheapest path, with only the stack in memory. It backtracks where the cost so far, g, plus the distance left, h, passes a bound. Then it raises the bound and begins again. That can take exponential time.
code-raise-bound = loop: raise bound, explore(start)
code-if-within-bound = if free and g+h <= bound:
step-first-bound = Call explore{ $cell }. The first bound on cost g + distance h is the start's own distance, { $bound }.
step-raise-bound = No goal was within the bound. Raise it to { $bound }, the least g + h that was refused, and call explore{ $cell } again.
step-push-within-bound = Go { $dir }: call explore{ $cell }, as g { $depth } + h { $distance } = { $sum } is within the bound of { $bound }.
stack-bound-title = { stack-title }, bound { $bound }
step-return-briefly = Unmark it, and { $back }.
refused-too-far = g + h is over { $bound } { $sides }
done-within-bound = { $rounds ->
    [one] Done: it reached a goal within the first bound, so { $length } is the least.
   *[other] Done after { $rounds } rounds: no lower bound let it reach a goal, so { $length } is the least.
}

## Bidirectional search. $wave is "start" or "goals".

help-solver-bidirectional = Breadth first from both ends: the fewest moves
promise-bidirectional = Finds the fewest moves. One wave spreads from the start and one from the goals, a level each in turn. They meet half way, and two small waves often hold fewer cells than one large one.
code-queue-both-ends = add start and goals to the queue
code-while-both-wait = while both waves have cells:
code-report-meeting = if the waves touch: report, stop
code-each-neighbour = for each neighbour:
step-wave-begins = { $wave ->
    [goals] Add the goal { $cell } to the queue too: a second wave begins there.
   *[start] Add the start, { $cell }, to the queue: one wave begins there.
}
step-wave-visit = { $wave ->
    [goals] The goals' wave has its turn: take { $cell } out of the queue, at depth { $depth }.
   *[start] The start's wave has its turn: take { $cell } out of the queue, at depth { $depth }.
}
step-wave-touches = A neighbour is in the other wave.
step-waves-meet = The waves meet at { $head }. The two halves make a path to { $cell }: solution { $number } has { $length }.

## The wall follower

help-solver-wall = The left hand on the wall: a solution, or none though there is one; needs --moves 4
promise-wall = Finds a path only if a goal lies along the wall that it follows, as it does in a maze with no loops. It needs no marks. Its path is its walk with the loops cut out.
needs-wall = wall needs --moves 4: with any other moves, a hand cannot follow a wall
stack-path-title = { $size ->
    [one] path: { $size } cell
   *[other] path: { $size } cells
}
code-hand-on-wall = put the left hand on a wall
code-until-goal = until cell is a goal (report):
code-face-first-open = face the first open way of
code-turns = left, ahead, right, back
code-stop-at-repeat = if this move is a repeat: stop
code-if-on-path = if that cell is on the path:
code-cut-loop = cut the path back to it
code-else-add = else add it to the path
step-hand-ready = Ready at { $cell }. It will keep its left hand on a wall.
step-hand-start = The path begins at { $cell }. Feel for a wall with the left hand.
step-hand-left = The wall turns away, so follow it round.
step-hand-ahead = The wall goes on, so keep straight.
step-hand-right = A wall is ahead too, so turn away from the hand.
step-hand-back = A dead end, so turn back.
step-hand-seeking = No wall is in reach yet, so keep straight.
step-hand-add = Go { $dir }, and add { $cell } to the path.
step-hand-cut = That leads { $dir } to { $to }, which is on the path: cut { $cell } out.
done-gives-up = Done: it has been all round its wall, and met no goal. It cannot tell whether there is a solution.
done-gives-up-wrongly = Done: it has been all round its wall, and met no goal. But there is a solution, of { $length }, away from that wall.
caption-done-none-found = done · none found
solve-gives-up = { $solver } finds no solution, but the maze has one; try --solver bfs

## Jump point search

help-solver-jps = Jump point search: the cheapest; needs --moves octile and no costs
promise-jps = Finds a cheapest path. It is A*, but it jumps along each line to the next cell where a best path may have to turn. On open ground very few cells enter the queue.
needs-jps = jps needs --moves octile and a maze with no costs: it jumps over cells because they are all alike
code-each-jump = jump in each useful direction:
code-if-jump-lands = if it lands, and cost < mark:
code-push-jump-point = add jump point to the queue
step-jump = Jump { $dir } to { $cell }, where a best path may turn or end. Add it to the queue, at cost { $depth } + distance { $distance } = { $sum }.
step-jump-again = Jump { $dir } to { $cell }: add it to the queue again, as cost { $depth } beats its mark of { $mark }.
step-no-jump-point = No jump finds anything new.
step-jump-points-to-push = { $ways ->
    [one] It has { $ways } jump point to add.
   *[other] It has { $ways } jump points to add.
}

## The bundled mazes that show these solvers

title-swamp = A swamp
title-cup = A cup
title-island = An island
title-field = Open ground
menu-swamp = The fewest moves go through the swamp, and cost 43. Watch dijkstra find the way round, which costs 15.
menu-cup = The cup opens towards the start. Greedy runs into it, fills it, and then takes the long way round.
menu-island = The goal is on an island of walls. A hand on the outer wall goes all the way round, and never gets there.
menu-field = On open ground most cells need no thought. Jump point search stops only where a path may have to turn.
