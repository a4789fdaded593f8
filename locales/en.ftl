### Every sentence that maze-tui says, in Fluent syntax (https://projectfluent.org).

### Words that many parts use

## Units of time

duration-years = { $amount ->
    [one] { $amount } year
   *[other] { $amount } years
}
duration-days = { $amount ->
    [one] { $amount } day
   *[other] { $amount } days
}
duration-hours = { $amount ->
    [one] { $amount } hour
   *[other] { $amount } hours
}
duration-minutes = { $amount ->
    [one] { $amount } minute
   *[other] { $amount } minutes
}
duration-seconds = { $amount ->
    [one] { $amount } second
   *[other] { $amount } seconds
}

### The solvers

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
code-else-each-way = else try { $dirs }:
code-try-each-way = try { $dirs }:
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
done-none-shorter = Done: no better path could still be waiting, so { $length } is the least.
done-first = Done: it stops at its first solution, { $length }.
done-first-misses = Done: it stops at its first solution, { $length }, and misses one of { $shortest } moves.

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
stack-bound-title = { $size ->
    [0] { stack-title }
   *[other] { stack-title }, bound { $bound }
}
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

## A solver's name for people, and the languages of its code

solver-with-pruning = { $solver } with pruning
solver-with-ties = { $solver } with ties
solver-with-mistake = { $solver }, mistake { $mistake }
language-pseudo = Pseudocode
language-c = C
language-python = Python
language-java = Java

## One call on the stack, and what it is doing. Keep each phrase within 16 columns.

frame-call = explore{ $cell }
frame-went = went { $dir }
frame-next = { $dir } is next
frame-goal = at a goal
frame-begins = just called
frame-returns = will return

## The mistakes, in one line and at length

help-mistake = Run the solver with one line wrong. It chooses its own solver
help-mistake-no-unmark = backtrack: the mark stays when a call returns
help-mistake-no-overwrite = marks: a marked cell is never entered again
help-mistake-start-unmarked = backtrack: the start is not marked
help-mistake-no-mark = backtrack: nothing is marked
help-mistake-no-pop = backtrack: dead ends stay in the path
help-mistake-stop-at-first = backtrack: it stops at its first solution
help-mistake-past-goal = backtrack: it walks on from a goal
help-mistake-direction-left-out = backtrack: the last direction is never tried
promise-no-unmark = A mistake: a mark stays after its call has returned. The first route to a cell then blocks all others, so solutions are lost.
promise-no-overwrite = A mistake: a mark is never overwritten. An early, long route then blocks a later, shorter one.
promise-start-unmarked = A mistake: the first call marks nothing. A path can then go through the start a second time.
promise-no-mark = A mistake: nothing is marked. The search goes to and fro between two cells, until the stack overflows.
promise-no-pop = A mistake: a cell stays in the path after its call has returned. The search is right, but it prints every cell that it has ever entered.
promise-stop-at-first = A mistake: the search stops at its first solution, so the others are lost.
promise-past-goal = A mistake: a call does not return at a goal. That wastes steps, and with several goals it reports paths that run through one.
promise-direction-left-out = A mistake: the loop ends one direction early, so each solution that needs that move is lost.
mistake-needs-solver = --mistake { $mistake } is a mistake in { $needed }, not in { $solver }. Leave out --solver
mistake-with-variant = --mistake { $mistake } cannot go with --{ $flag }: each changes one line of the plain solver
mistake-finds-none = with this mistake, the solver reports no solution
mistake-overflow = stack overflow: nothing is marked, so the calls went deeper than any path could be

## The changed lines of pseudocode. With its indent, each must fit in 34 columns.

code-no-unmark = (cell keeps its mark)
code-start-unmarked = add cell; mark all but the first
code-no-mark = add cell to the path (no mark)
code-no-pop = (cell stays in the path)
code-else-fewer-ways = { code-else-each-way }

## What a mistaken solver has just done

step-push-start-unmarked = Call explore{ $cell }, at the start. It gets no mark, so a path can come back to it.
step-push-unmarked = Go { $dir }: call explore{ $cell }. No mark says whether it has been there before.
step-return-stale = Its mark stays, which is the mistake. { CAPITAL($back) }.
step-return-unpopped = It stays in the path, which is the mistake. { CAPITAL($back) }.
step-solution-with-dead-ends = { $cell } is a goal. For solution { $number } it prints every cell that it has entered so far, and not only the { $length } of the path.
refused-stale = { $number ->
    [one] an old mark { $sides }
   *[other] old marks { $sides }
}

## Where a mistaken solver parts from the right one, and what it loses

parting-no-unmark = Here they differ: { $cell } is not on the path, but its old mark keeps the search out.
parting-no-overwrite = Here they differ: { $cell } keeps its old mark of { $mark }, though this route has depth { $depth }.
parting-unmarked = Here they differ: { $cell } gets no mark, so nothing stops a path from coming back to it.
parting-no-pop = Here they differ: the search has come back from { $cell }, but that cell is still in the path that it prints.
parting-stop-at-first = Here they differ: the right solver returns from { $cell } to look for more solutions, and this one stops.
parting-past-goal = Here they differ: a path ends at the goal { $cell }, but this solver walks on.
parting-direction-left-out = Here they differ: the right solver goes on to { $cell }, in a direction that this one never tries.
lost-nothing = No solution lies that way this time.
lost-unknown = Any solution that way is lost.
lost-solutions = { $solutions ->
    [one] This alone loses { $solutions } solution, of { $length }.
   *[other] This alone loses { $solutions } solutions; the best has { $length }.
}
lost-at-least = This alone loses { $solutions } or more solutions.

## The score of a mistaken solver

score-overflow = Stack overflow: { $calls } calls are waiting, more than there are open cells. With no marks, it would go to and fro for ever.
score-none = Done: it found no solution.
score-found = { $found ->
    [one] Done: it found { $found } solution.
   *[other] Done: it found { $found } solutions.
}
score-found-of = Done: it found { $found } of { $total }.
score-too-many = Done: it reported { $found } paths, where there are { $total }.
score-with-dead-ends = Done: it reached a goal each time that it should, but it printed every cell that it had entered, dead ends too.
score-length = Done: its best path has { $length }.
score-longer = Done: its best path has { $length }, where { $shortest } will do.
score-lucky = Done: its best path has { $length }. In this maze that is still a shortest.

## Moves

maze-up-left = up-left
maze-up-right = up-right
maze-down-left = down-left
maze-down-right = down-right
maze-not-an-order = an order is the letters u, d, l and r, each once, such as udlr; for other moves it is like u,ur,r,dr,d,dl,l,ul or dr
help-moves-4 = Up, down, left and right
help-moves-8 = To any of the eight neighbours that is open; each move has length 1
help-moves-octile = The eight, but no diagonal past a wall; a diagonal has length 1.414
help-moves-down-right = Down and right only
count-too-many-to-list = with diagonal moves the solutions must be listed, and the listing did not end within { $cap } and about { $limit }; more walls would help, and so might a higher --memory
help-moves = The moves from a cell; 4 unless the file says otherwise
help-generate-moves = The moves that the file will name

## Costs

help-costs = The digits 1 to 9 are what cells cost to enter; 0, negative numbers and # are walls
read-not-a-cost = '{ $symbol }' is not a cost; a cell costs from 1 to 9
read-not-a-cost-hint = change it, or if it is a wall name all the walls with --wall
read-cost-off-the-floor = a last line gives a cost to { $row },{ $col }, which is not a floor cell
read-bad-footer = a last line can be "digits are costs", "cost 5 at ROW,COL", or "moves" with 4, 8, octile or down-right
obstacle-other-costs = The file has no way to show these costs.
obstacle-other-moves = The file would be read back with other moves.
write-needs-flags = the file cannot say how to read it: give { $flags }
write-costs-lose-ends = a grid of costs cannot hold these ends: read it with { $flags }
write-png-loses-costs = an image cannot hold costs, so they are lost

## Scenarios

help-solve-scenarios = Print the least cost for each row of a Moving AI scenario file, with octile moves
scenario-needs-octile = scenarios are solved with octile moves, so leave out --moves
scenario-has-costs = scenarios are solved by jump point search, which cannot take costs
scenario-too-few-fields = a row has 9 fields (bucket, map, width, height, start x and y, goal x and y, length), but this has { $fields }
scenario-not-a-number = this should be a whole number, 0 or more
scenario-not-a-length = this should be a number, the length of the path
scenario-other-size = this row is for a map of another size; the map is { $width } wide and { $height } high
scenario-outside = x { $x }, y { $y } is outside the map, which is { $width } wide and { $height } high

## What a solver says of other moves, and of costs

flag-order-of-other-moves = --order { $order } does not fit --moves { $moves }: give each of its directions once, such as { $usual }
flag-try-solver = { $refusal }: try --solver { $solver }
solve-none-cheapest = { $solver } reports no cheapest solution: the least cost is { $cost }
length-and-cost = { length-in-moves } at a cost of { $cost }
measure-cost = a cost of { $cost }
caption-done-and-cost = done · best { length-and-cost }
code-directions = { $number } directions
refused-corner = { $number ->
    [one] a corner { $sides }
   *[other] corners { $sides }
}
done-fewest = Done: no path has fewer moves than this one, { $length }. It looks at no costs.
done-fewest-misses = Done: no path has fewer moves than this one, { $length }. But it looks at no costs, and the cheapest costs { $least }.
done-first-costs-more = Done: it stops at its first solution, { $length }, and misses one that costs { $least }.

## In place of the messages that speak of depth, where marks hold costs. $depth is then the cost so far.

cost-code-explore = explore(cell, cost):
cost-code-mark-cell = mark cell with cost
cost-code-mark = mark it with its cost
cost-code-if-less = if open and cost+step < mark:
cost-code-if-no-more = if open and cost+step <= mark:
cost-code-call = explore(next, cost+step)
cost-code-visit-least-sum = take out least cost+distance
cost-entry = { $cell } cost { $depth }
cost-entry-in-words-sum = { $cell } cost { $depth } + distance { $distance } = { $sum }
cost-step-push-again = Go { $dir }: call explore{ $cell }, as cost { $depth } beats its mark of { $mark }.
cost-step-push-tie = Go { $dir }: call explore{ $cell }, as cost { $depth } ties its mark.
cost-step-mark = Mark { $cell } with its cost, { $depth }: what it took to get here.
cost-step-mark-again = Mark { $cell } with { $depth } again: this way is just as cheap.
cost-step-mark-overwrite = Overwrite the mark of { $cell }: { $mark } becomes { $depth }, as this way is cheaper.
cost-step-mark-queued = Mark { $cell } with its cost, { $depth }, so that a dearer route does not add it again.
cost-step-queue-at-sum = Look { $dir }: { $cell } is new. Add it to the queue, at cost { $depth } + distance { $distance } = { $sum }.
cost-step-queue-again = Look { $dir }: add { $cell } to the queue again, as cost { $depth } beats its mark of { $mark }.
cost-step-visit-least-sum = Take { $cell } out of the queue: its cost { $depth } + distance { $distance } = { $sum } is the least there.
cost-step-return = Its mark stays, to keep dearer routes out. { CAPITAL($back) }.
cost-refused = { $number ->
    [one] cost { $depth } cannot beat the { $mark } { $sides }
   *[other] this route cannot beat the marks { $sides }
}
cost-parting-no-overwrite = They part here: { $cell } keeps its old mark of { $mark }, though this route costs { $depth }.
cost-promise-marks = Finds a cheapest path. Marks stay, but a smaller cost overwrites one, so an early route cannot block a better one. A cell may be entered very many times.
cost-promise-marks-ties = Finds a cheapest path, and walks every path that is as cheap, since an equal cost enters too. In an open room that takes exponential time.
cost-promise-astar = Finds a cheapest path. It adds the distance that is left, ignoring walls and costs, to the cost so far. That never overestimates.

### The screen

## The legend's signs. Each is one or two words, so that the legend fits in one row.

legend-wall = wall
legend-head = here
legend-next = next
legend-later = later
legend-refused = refused
legend-tried = tried
legend-freed = unmarked
legend-reached-by = came by

## The signs on the help page. Each has at most 32 columns.

sign-head = where the search is
sign-path = the path from the start to it
sign-next = where it goes next
sign-later = an open way, for later
sign-refused = a way that it may not take
sign-freed = unmarked: free to use again
sign-queued = waits in the queue
sign-trapped = no way to a goal from here

## Costs in the legend

legend-terrain = cost
legend-cost = cost so far
legend-estimate = g so far, h to go, f = g + h
screen-legend-cheapest = cheapest path

## The kind of moves, in the top line and under the list of commands

top-with-moves-8 = { $details } · 8 directions
top-with-moves-octile = { $details } · octile
top-with-moves-down-right = { $details } · down and right
command-moves-4 = Moves: 4 directions
command-moves-8 = Moves: 8 directions
command-moves-octile = Moves: octile, where a diagonal is longer
command-moves-down-right = Moves: down-right only
command-order-in-letters = Order: { $letters }

## Painting costs

keys-cost = Give the cell this cost; the pen and the mouse then paint it
keys-cost-range = Give the cell a cost, 1 to 9
keys-start-or-goal = Move the start; toggle a goal
command-cost = Paint a cost of { $cost }
edit-paints-cost = The mouse and the pen ({ $pen }) paint a cost of { $cost }. { $wall } draws walls again.

## Figures, where a path's cost is not its number of moves

edit-figures-of-cost = { $now ->
    [one] { $solutions } solution, least cost { $shortest }
   *[other] { $solutions } solutions, least cost { $shortest }
}
edit-figures-of-cost-no-count = The count is out of reach, least cost { $shortest }
solutions-row-with-cost = Solution { $number }: { length-and-cost }
solutions-cheapest = cheapest
versus-score-and-cost = { versus-score } · found cost { $cost }
counter-best-with-cost = The best solution so far: { length-and-cost }
inspect-terrain = costs { $cost } to enter
inspect-estimate = g { $mark } + h { $left } = f { $sum }
inspect-least-cost = least cost from the start { $distance }

## Estimates, waves and jumps

command-heuristic = Heuristic: { $heuristic }
command-usual-heuristic = Heuristic: the usual one for these moves
command-weight = Weight of the estimate: { $weight }
notice-has-no-heuristic = Only astar, greedy and idastar take a heuristic. { $key } changes the solver.
notice-has-no-weight = Only astar takes a weight. { $key } changes the solver.
legend-from-goal = from goal
legend-jump-point = jump point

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
hint-commands = commands
help-watch-code = The language of the code on the screen

## The help, and the lists to choose from

help-page-title = help
help-page-title-keys = help · { $key } shows the signs
help-page-title-signs = help · { $key } shows the keys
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

## The screen. A value named $key, or named after an action, is a key from the key table.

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
keys-palette = Switch between the dark and the light theme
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
screen-reading-busy = reading
screen-reading-space = space
screen-reading-wall = wall
screen-reading-floor = floor
screen-reading-start = start
screen-reading-goal = goal
screen-reading-symbols-then-open = Give each symbol its role. { $accept } opens the maze as it is shown, and { $switch } lets you move its ends.
screen-reading-symbols-then-ends = Give each symbol its role. { $accept } goes on to placing the ends.
screen-reading-place-start = Place the start: move there and press { $start } or { $accept }, or click.
screen-reading-place-goal = Place a goal: move there and press { $goal } or { $accept }, or click.
screen-reading-ready = { $accept } opens the maze. { $start } moves the start, and { $goal } toggles a goal.
screen-reading-cursor = The cursor is at { $cell }.
screen-reading-too-many = { $cells } cells are too many to be an end. Place the ends with { $key }.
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

### Lessons, the quiz and slides

## What can be wrong in a lesson file

lesson-no-pages = this lesson has no pages
lesson-no-maze = the first page has no maze
lesson-bad-maze = this maze cannot be read: { $cause }
lesson-bad-maze-line = line { $line } of this maze cannot be read: { $cause }
lesson-clash = this `{ $key }` cannot be used with the page's `{ $other }`
lesson-unknown-name = `{ $name }` is not known here
lesson-bad-order = this is not an order for the moves of this maze
lesson-no-variant = { $solver } cannot take `{ $key }`
lesson-bad-marks-from = marks cannot begin at this number
lesson-hint-marks-from = write a number from 0 to 9
lesson-bad-weight = this is not a weight
lesson-hint-weight = write a number, as in weight = 1.5
lesson-hint-other-solver = choose another solver, or other moves
lesson-no-quiz = there is no quiz for { $solver }
lesson-bad-step = this is not a step
lesson-step-past-end = the search ends sooner, at step { $last }
lesson-no-parting = this page has no mistake that shows in its maze
lesson-solution-zero = there is no solution 0
lesson-solution-past-end = { $found ->
    [one] the search finds only { $found } solution
   *[other] the search finds { $found } solutions
}
lesson-point-outside = this cell is outside the maze
lesson-quiz-of-two = a quiz needs one solver, and this page has two
lesson-no-choices = this question has no choices
lesson-no-question = these choices have no question
lesson-number-of-choices = a question needs from 2 to { $most } choices
lesson-no-right-choice = none of these choices is right
lesson-hint-names = give a lesson file, or a built-in lesson: { $names }
lesson-hint-form = a lesson has title = "...", and then a [[page]] with text = "..." for each page. Words go in straight quotes
lesson-hint-maze = write maze = '''...''' with # for a wall, . for floor, S and E; or file = "NAME", from the lesson's folder
lesson-hint-clash = leave out one of the two
lesson-hint-leave-out = leave out this line
lesson-hint-values = the names are { $names }
lesson-hint-order = name each direction once, as in order = "{ $usual }"
lesson-hint-step = write a number up to { $most }, or step = "end", or with a mistake step = "parting"
lesson-hint-solution = the first is solution = 1
lesson-hint-last-solution = the last is solution = { $last }
lesson-hint-point = write the row and then the column, from [0, 0] to [{ $row }, { $col }]
lesson-hint-one-solver = name a solver on this page, with no `versus` and no `mistake`
lesson-hint-choices = write question = "..." and choices = [{"{"} text = "Yes", right = true {"}"}, {"{"} text = "No", why = "..." {"}"}]

## The quiz. Each question and each reason must fit in 78 columns.

quiz-title = quiz
quiz-ask-move = What is the next move from { $cell }? The order is { $order }.
quiz-ask-move-of-eight = What is the next move from { $cell }? The order is { $order }.
quiz-ask-overwrite = { $cell } has the mark { $mark }. This way would give it { $new }. Is the mark overwritten?
quiz-ask-visit = Which cell leaves the queue next?
quiz-right = Your last answer was right. This is a new question.
quiz-no-such-move = Wrong: this search never goes { $dir }.
quiz-outside = Wrong: { $dir } is outside the maze.
quiz-wall = Wrong: { $cell } is a wall.
quiz-corner = Wrong: the move to { $cell } would cut the corner of a wall.
quiz-on-path = Wrong: { $cell } is on the path.
quiz-marked = Wrong: { $cell } has a mark, and this search never enters a marked cell.
quiz-no-better = Wrong: { $new } is not less than the mark { $mark } of { $cell }, so the mark stays.
quiz-better = Wrong: { $new } is less than the mark { $mark } of { $cell }, so the mark is overwritten.
quiz-as-good = Wrong: { $new } equals the mark of { $cell }, and with ties that is enough to enter.
quiz-tried = Wrong: this call has already tried { $dir }.
quiz-tried-or-pruned = Wrong: this call has already tried or pruned { $dir }.
quiz-too-far = Wrong: at { $cell }, cost plus distance would be more than the bound, { $bound }.
quiz-later = Wrong: { $first } comes before { $guessed } in this order.
quiz-way-left = Wrong: it has not tried { $dir } yet. A call tries every way first.
quiz-at-goal = Wrong: { $cell } is a goal. A path ends there, so the call returns.
quiz-not-waiting = Wrong: { $cell } is not in the queue.
quiz-younger = Wrong: { $first } was added before { $guessed }, and the oldest leaves first.
quiz-younger-in-tie = Wrong: { $guessed } and { $first } are equal, so the one that was added first leaves.
quiz-greater = Wrong: { $guessed } has { $more }, but { $first } has only { $less }. The smallest leaves first.
quiz-loses-tie = Wrong: { $guessed } and { $first } are equal, so the one nearer to a goal leaves.

## The end of a quiz. $advice is one of the `slip` messages.

quiz-score = Your answers: { $right } right, { $wrong } wrong.
quiz-no-answers = The quiz is over. You gave no answers.
quiz-no-errors = You made no error.
quiz-commonest = { $times ->
    [one] Your error: { $advice }
   *[other] Your most common error, { $times } times: { $advice }
}
slip-wall = a move that the maze does not allow.
slip-past-goal = going on from a goal. A path ends there.
slip-marked = entering a marked cell. The search never does that.
slip-early-return = going back too soon. A call tries every way first.
slip-tried = trying a way twice. A call goes on from where it stopped.
slip-order = the order of the ways. The code does not look for the goal.
slip-overwrite = when to overwrite. The new number must be smaller.
slip-bound = going past the bound. Add the distance to the cost, and compare.
slip-age = the order of the queue. The cell that was added first leaves first.
slip-priority = the order of the queue. The smallest number leaves first.

## The quiz on the screen

quiz-top = quiz · right { $right } · wrong { $wrong }
quiz-top-done = quiz done · right { $right } · wrong { $wrong }
quiz-top-frame = { $call }  what next?
quiz-queue-title = in the queue, not in order
quiz-queue-entry = { $entry }  added #{ $ticket }
quiz-impossible = There is no quiz for { $solver }: its next move cannot be predicted from the screen.
quiz-began-again = That search was done, so the quiz begins at its start.
quiz-from-the-start = In so large a maze, the quiz begins at the start.
quiz-skipped = Skipped to the next step that has a choice.
quiz-skipped-to-end = No more steps have a choice.
quiz-offer = { $key } gives you a new maze to practise that.
quiz-offer-another = { $key } gives you a new maze.
quiz-practice-title = Practice
quiz-how-to-move = Answer with an arrow, or with { $key } if the call returns.
quiz-how-to-move-diagonally = Answer with an arrow, { $keys } for a diagonal, or { $key } to return.
quiz-how-to-overwrite = Answer with { $yes } or { $no }, or give the next move.
quiz-how-to-visit = Choose it with the arrows and press { $key }, or click it.
hint-quiz-go = go
hint-quiz-diagonal = diagonal
hint-quiz-backtrack = go back
hint-quiz-answer = answer
hint-quiz-yes = yes
hint-quiz-no = no
hint-quiz-skip = skip
hint-quiz-end = score
hint-quiz-new-maze = new maze
keys-title-quiz = The quiz
keys-quiz = Quiz: predict each step
keys-quiz-go = Answer with that neighbour, or choose a cell of the queue
keys-quiz-diagonal = Answer with a diagonal, as on a number pad
keys-quiz-backtrack = Answer that the call returns
keys-quiz-yes = Answer that the mark is overwritten
keys-quiz-no = Answer that the mark stays
keys-quiz-accept = Answer with the chosen cell; at the end, take a new maze
keys-quiz-skip = Skip to the next real decision
keys-quiz-end = Show the score; then leave the quiz
quiz-needs-terminal = --quiz needs a terminal
help-watch-quiz = Predict each step yourself, and get the reason for each wrong answer

## Mistakes on the screen

command-mistake = Mistake { $mistake } ({ $about })
command-no-mistake = Mistake: none, the right code only
keys-parting = Go to where the mistaken solver parts from the right one
hint-parting = first difference
mistake-invitation = One line of the code is wrong. { $key } goes to the first step that is different.
mistake-none-chosen = No mistake is running. Press { $key } and type "mistake" to choose one.
mistake-never-shows = In this maze the mistake does no harm: both solvers do the same at every step.
mistake-not-yet-shown = Both solvers do the same for at least { $steps } steps.
mistake-has-no-variant = A mistaken solver has one changed line, and cannot take another.

## Lessons on the screen

lesson-page = page { $page } of { $pages }
lesson-page-with-question = { lesson-page } · press a number to answer
lesson-right = Correct. { $why }
lesson-wrong = Wrong. { $why }
lesson-is-over = That was the last page. { $key } shows the other lessons.
lesson-is-over-with-score = That was the last page. You got { $right } of { $tried } right on your first try. { $key } shows the other lessons.
lesson-at-first-page = This is the first page.
hint-next-page = next page
hint-previous-page = back
hint-lessons = lessons
keys-title-lessons = Lessons
keys-next-page = Next page of a lesson; otherwise step forward
keys-previous-page = Previous page of a lesson; otherwise step back
keys-title-answers = A lesson's question
keys-choice = Answer a lesson's question
menu-lessons-title = lessons
menu-lessons-name = More lessons
menu-lessons = Why unmark, the shortest path, stack against queue, and A*. Each takes a few minutes.
menu-mazes-name = The mazes
menu-mazes = Watch a search with no lesson, or draw a maze of your own.

## Help: learn

help-learn = Take a lesson: a few sentences and a search on each page
help-learn-long =
    { help-learn }

    You can step and edit on any page, and then go on. A lesson is a plain TOML file, so a teacher can write one: see docs/teaching.md.
help-learn-examples =
    Examples:
      maze-tui learn --list
      maze-tui learn backtracking
      maze-tui learn ./week3.toml
help-learn-lesson = A built-in lesson or a lesson file. With none, a menu offers the built-in ones
help-learn-list = Print the names of the built-in lessons

## Help: panes, slides and worksheets

help-export-format-html = One web page: slides, or a worksheet
help-export-lesson = Make slides of a whole lesson: a built-in name, or a lesson file. FILE is then not needed
help-export-worksheet = Make a page with a blank trace table, and its key in a second file that ends in -key.html
help-export-panes = What to show beside the maze, with commas between [default: none; on slides, code,stack,sentence]
help-export-title = A heading
help-export-code = The language of the code
help-pane-code = The solver's code, with the latest line lit
help-pane-stack = The stack or the queue
help-pane-tree = The search tree
help-pane-sentence = What has just happened, and why
help-trace-format = How to print each step
help-trace-format-json = A line of JSON
help-trace-format-table = A row with its action, its cell, and the stack or queue after it

## Slides

# The language of a web page, as a BCP 47 tag.
html-language = en
slides-previous = Previous slide
slides-next = Next slide
slides-cut-off = The search goes on. This is a shortest path.
slides-needs-html = { $flag } makes a web page, so OUT must end in .html. A browser prints it, also to PDF
slides-file-unused = note: a lesson has its own mazes, so { $file } is not read
export-only-pseudocode = note: there is no { $language } for { $solver } in this maze, so its code is pseudocode
slides-first-only = note: the slides end at step { $last }, and the search goes on; --steps chooses other steps
slides-too-many = { $most ->
    [one] a page holds only one slide of this maze: use --step { $first }
   *[other] a page holds at most { $most } slides of this maze: --steps { $first }..{ $last } would fit
}
slides-lesson-too-large = this lesson is too large for slides: the limit is { $pages } pages, and { $cells } cells in all their mazes

## Worksheets

worksheet-title = Trace { $solver } on { $file }
worksheet-key = Key: { $title }
worksheet-name = Name
worksheet-task = Follow { $solver } from S, and fill in steps { $first } to { $last }. It tries the neighbours in this order: { $order }. Write a cell as { $form }. The first row is done for you.
worksheet-task-from-middle = The picture shows { $solver } after step { $before }. Fill in steps { $first } to { $last }. It tries the neighbours in this order: { $order }. Write a cell as { $form }. The first row is done for you.
worksheet-rule-8 = A diagonal move has length 1, like a straight one. It may cut a corner, even between two walls.
worksheet-rule-octile = A straight move has length 1, and a diagonal √2 (1.414). A diagonal may not cut a corner: both cells beside it must be open.
worksheet-rule-costs = A move costs its length times the cost of the cell that it enters. A cell with no number costs 1.
worksheet-rule-ignores-costs = This solver looks at no costs or lengths: each move adds 1 to the depth.
worksheet-rule-manhattan = The distance (h) is to the nearest goal, ignoring walls and costs: rows apart + columns apart (Manhattan).
worksheet-rule-octile-distance = The distance (h) is to the nearest goal, ignoring walls and costs. Of the rows apart and the columns apart, it is the larger + (√2 − 1) × the smaller (octile).
worksheet-rule-chebyshev = The distance (h) is to the nearest goal, ignoring walls and costs: the larger of the rows apart and the columns apart (Chebyshev).
worksheet-rule-euclidean = The distance (h) is to the nearest goal, ignoring walls and costs: the length of the straight line (Euclidean).
worksheet-rule-no-distance = The distance (h) is always 0.
worksheet-rule-weight = Multiply each distance by the weight, { $weight }.
worksheet-rule-least-sum = A cell's number is its mark + its distance, and the least leaves the queue first. In a tie the smaller distance wins, and then the cell that joined first.
worksheet-rule-least-cost = A cell's number is its mark, and the least leaves the queue first. In a tie the cell that joined first wins.
worksheet-rule-least-distance = A cell's number is its distance, and the least leaves the queue first. In a tie the cell that joined first wins.
worksheet-rule-numbers = In the queue write cell=number, with three decimals if it is not whole. A cell that joins again loses its old place.
worksheet-row-first = (row,column)
worksheet-column-first = (x,y)
worksheet-step = Step
worksheet-action = Action
worksheet-cell = Cell
worksheet-stack = The stack after it, from bottom to top
worksheet-queue = The queue after it, from the cell that leaves next
worksheet-sheet = Sheet { $number } of { $total }
worksheet-push = The cell goes on the stack.
worksheet-push-to-queue = The cell joins the queue.
worksheet-mark = The cell gets its mark.
worksheet-visit = The cell leaves the queue.
worksheet-backtrack = The cell leaves the stack.
worksheet-prune = The cell is skipped: it leads to no goal.
worksheet-solution = The cell is a goal.
worksheet-done = The search is over.
worksheet-key-written = note: the key is in { $file }
worksheet-needs-file = a worksheet and its key are two files, so -o needs the name of a file
worksheet-no-steps = the first step is 1, so --steps 0..0 leaves nothing to fill in
worksheet-maze-too-large = { $rows }x{ $cols } is too large for a worksheet: the limit is { $most } rows and { $most } columns
worksheet-too-many-steps = a worksheet has at most { $most } steps: choose fewer with --steps
worksheet-row-too-long = at step { $step } the stack or queue has more than { $most } cells, which is too many for a worksheet: choose earlier --steps

### Maze files

## Reading and writing maze files. A message whose id ends in `-hint` follows "help:", and says what to do.

## The flags for reading

help-heading-reading = Reading the maze
help-maze-file = The maze: text, source code or an image; - is standard input
help-start = The start: ROW,COL, or a symbol in the file
help-goal = A goal: ROW,COL, a symbol, or top, bottom, left, right or border (repeatable)
help-wall = A symbol that is a wall; all others are then floor (repeatable)
help-lines = The lines of the file that hold the maze, counted from 1, B included
help-encoding = The encoding of the maze and of the answer, such as gbk; the default is UTF-8
help-xy = Type and read coordinates as (col,row)
help-one-based = Type and read coordinates counted from 1
read-bad-lines = give the first and the last line, counted from 1, such as 3..12
read-bad-encoding = this is not the name of an encoding; some are utf-8, gbk, big5, shift_jis, utf-16le and latin1
read-flag-outside = { $flag } is outside the maze, whose first cell is { $first }

## The parts of a report

read-place = line { $line }, column { $column }
read-note = note: { $note }
read-help = help: { $hint }

## Files that hold no maze

read-not-found = there is no such file
read-folder = this is a folder, not a file
read-too-large = this is more than the limit of { $limit } MiB
read-too-many-lines = it has more than the limit of { $limit } lines
read-empty = it is empty
read-binary = this is binary data, not a maze
read-binary-hint = give a PNG, BMP, GIF or JPEG image, or save the maze as UTF-8 text
read-no-grid = there is no maze in this file: it has no grid of cells
read-no-grid-hint = a maze is rows of equal length, such as S.#. above ...E; if it is very small, give its lines with --lines A..B
read-no-array-hint = an array that is commented out, or is filled as the program runs, is not read: let the program print it to a file
read-too-many-symbols = this is not a maze: its cells hold too many different symbols
read-svg = SVG is not read
read-svg-hint = save the picture as a PNG
read-lesson = this is a lesson, not a maze
read-lesson-hint = to play it, run: { $command }
read-filled-by-columns = a matrix that R fills column by column is not read; write it with byrow = TRUE
read-abridged = this print is abridged (...), so most of the maze is missing
read-abridged-hint = print every cell; in NumPy, save the array with numpy.savetxt

## Text that does not decode

read-undecoded-cell = a cell is not readable text
read-undecoded-text = some of the text is not UTF-8, and it may say what the symbols mean or where the ends are
read-undecoded-hint = name the encoding, such as --encoding gbk, or save the file as UTF-8
read-undecoded-too = some of the text is not UTF-8 and may hold the answer, so try --encoding gbk

## Which lines are the grid

read-lines-past-the-end = the lines { $lines } go past the end of the file, which has { $total }
read-too-many-pieces = the file has too many small grids to choose from
read-give-lines = give the lines of the maze with --lines A..B
read-second-grid = a second grid begins here
read-choose-grid = the file has { $grids } grids; choose one: { $choices }
read-keep-one-grid = the grids share their lines, so keep one maze in each file
read-broken-row = this line stands among the rows of a grid, but has more than cells in it
read-broken-row-hint = remove the words from it; or, if it parts two mazes, give the lines of one with --lines A..B
read-doubtful-row = this line has the width of the maze, but may not be one of its rows
read-doubtful-row-hint = add --lines { $with } to take it in, or --lines { $without } to leave it out
read-stray-row = this line looks like a row, but is cut off from the others by a line that is not a row
read-stray-row-hint = remove what stands between them, or add --lines { $without } to leave this line out; if it belongs to another maze, you can give the lines of that one

## Choosing a grid on the screen

screen-reading-grids = grids
screen-reading-doubt = Line { $line }: { $cause }.
screen-reading-lines = lines { $lines }
screen-reading-grids-then-open = Choose the lines that hold the maze. { $accept } opens it as it is shown.
screen-reading-grids-then-symbols = Choose the lines that hold the maze. { $accept } goes on to its symbols.
keys-title-grids = Choosing a file's grid
keys-choose-grid = Choose the lines that hold the maze
keys-on-to-symbols = Go on to the symbols

## Broken grids

read-wrong-width = { $cells ->
    [one] this row has { $cells } cell, but the maze is { $width } wide
   *[other] this row has { $cells } cells, but the maze is { $width } wide
}
read-add-cells = { $cells ->
    [one] add { $cells } cell
   *[other] add { $cells } cells
}
read-remove-cells = { $cells ->
    [one] remove { $cells } cell
   *[other] remove { $cells } cells
}
read-odd-separator = '{ $separator }' is not what parts the other cells
read-odd-separator-hint = use the same separator in every row
read-odd-row = this row is not a plain list of cells
read-odd-row-hint = write out each cell, and close the list
read-wall-out-of-line = this wall is out of line with the others
read-wall-out-of-line-hint = add or remove characters, or a line, before it
read-rooms-disagree = this room and its neighbour disagree about the wall between them
read-map-height = { $stated ->
    [one] the header says { $stated } row, but the map has { $found }
   *[other] the header says { $stated } rows, but the map has { $found }
}
read-not-a-room = this is not a room
read-not-a-room-hint = write it as "(1, 1)",0,0,0,1
read-rooms-missing = the table does not list each of { $rows }x{ $cols } rooms once

## Notes on how a grid was cut

read-empty-lines-skipped = empty lines inside the grid are skipped, from line { $line }
read-column-numbers = the line above the grid is taken for the columns' numbers
read-numbers-ignored = the numbers { $numbers } beside the { $rows }x{ $cols } grid are ignored
read-margin-left-out = blank columns at the side are left out
read-margin-is-floor = blank columns at the side are taken for floor
read-short-rows = short rows are filled out with floor, from line { $line }
read-wide-cells = each cell is taken to be { $pitch } characters wide
read-bits-are-walls = each number is taken for a room's walls: N { $north }, E { $east }, S { $south }, W { $west }
read-bits-are-openings = each number is taken for a room's openings: N { $north }, E { $east }, S { $south }, W { $west }

## Images

read-image-broken = the image cannot be read: { $why }
read-image-too-short = the image claims { $rows }x{ $cols } pixels, but is far too short to hold them
read-image-too-large = the image's { $rows }x{ $cols } pixels take more than the limit of { $limit } MiB
read-light-walls = the light lines are taken for the walls
read-margin-cropped = the margin around the outer wall is cropped
read-picture-cells = the picture is taken for { $rows }x{ $cols } cells
read-pixel-cells = each pixel is taken for a cell
read-wall-broken = a line of the picture covers only part of a room's side, which may be a wall or a way through
read-picture-has-no-wall = the picture comes out with no wall
read-picture-has-no-grid = no regular grid of cells is found in the picture, so it can only be read with a cell for each pixel
read-colour-unclear = many cells are { $colour }, which may be wall or floor

## Which symbols are walls. $symbols is a list such as '#' (12), '.' (8).

read-wall-assumed = '{ $symbol }' is taken for the wall, and all else for floor
read-wall-by-legend = { $symbol } is taken for the wall, since the file says so
read-one-is-wall = { $one } is taken for the wall, and { $zero } for floor
read-one-is-wall-unless = { $one } is taken for the wall; if the border of { $zero }s is an outer wall, give --wall { $zero }
read-zero-by-ends = { $zero } is taken for the wall, since the stated ends are on { $one }s
read-zero-by-corners = { $zero } is taken for the wall, since both corners are { $one } and the border is far from closed
read-zero-by-rooms = { $zero } is taken for the wall, since { $zero }s enclose rooms of { $one }
read-either-wall = either symbol may be the wall: the symbols are { $symbols }
read-wall-called-path = '{ $symbol }' looks like the wall, but the file calls it the path
read-legend-disagrees = the file says two different things of its symbols
read-only-rival-solves = the maze has no solution if '{ $wall }' is the wall, but has one if '{ $rival }' is
read-either-wall-hint = add --wall { $first } or --wall { $second }
read-corners-or-gaps = add --wall { $zero } to go from corner to corner on the { $one }s, or --wall { $one } with --start ROW,COL and --goal ROW,COL
read-no-such-wall = no cell holds the wall symbol '{ $symbol }'
read-name-the-walls = name each wall with --wall SYMBOL; the symbols are { $symbols }
read-symbols-unclear = cannot tell what the symbols mean: { $symbols }
read-symbols-hint = name each symbol that is a wall: --wall { $wall }
read-symbols-hint-costs = { $hint }; if the digits are costs, add --costs
read-symbols-hint-ends = add --wall { $wall } --start ROW,COL --goal ROW,COL; repeat --wall for each kind of wall; a symbol can stand for ROW,COL
read-symbols-hint-two-ends = add --wall { $wall } --start { $first } --goal { $second }, or --wall { $wall } --start { $second } --goal { $first }

## Where the ends are. $end is "start" or "goal". $why is one of the `read-why-` messages.

read-marker-assumed = { $end ->
    [start] '{ $symbol }' is taken for the start
   *[goal] { $cells ->
        [one] '{ $symbol }' is taken for the goal
       *[other] each of the { $cells } cells with '{ $symbol }' is taken for a goal
    }
}
read-ends-assumed = the start is { $start } and the goal is { $goal }: { $why }
read-start-assumed = the start is { $start }: { $why }
read-goal-assumed = the goal is { $goal }: { $why }
read-why-numbers = the file's own numbers, counted from { $base }
read-why-numbers-xy = the file's own numbers, column first and counted from { $base }
read-why-corners = the open corners
read-why-gaps = the two gaps in the border
read-why-gap = the one gap in the border
read-why-corner-rooms = the corner rooms
read-any-exit = { $exits ->
    [one] there is only a start, so any way out is a goal: { $exits } exit in the border
   *[other] there is only a start, so any way out is a goal: { $exits } exits in the border
}
read-two-starts = there is more than one start: { $first } and { $second }
read-two-starts-hint = keep one, or choose one with --start ROW,COL
read-end-on-wall = { $end ->
    [start] the start { $cell } is on '{ $symbol }', a wall
   *[goal] the goal { $cell } is on '{ $symbol }', a wall
}
read-end-outside = { $end ->
    [start] the start { $cell } is outside the maze, which runs from { $first } to { $last }
   *[goal] the goal { $cell } is outside the maze, which runs from { $first } to { $last }
}
read-end-is-wall = { $end ->
    [start] the start '{ $symbol }' is a wall
   *[goal] the goal '{ $symbol }' is a wall
}
read-no-such-end = { $end ->
    [start] no cell holds the start '{ $symbol }'; the symbols are { $symbols }
   *[goal] no cell holds the goal '{ $symbol }'; the symbols are { $symbols }
}
read-side-is-closed = { $end ->
    [start] '{ $side }' has no floor cell for the start
   *[goal] '{ $side }' has no floor cell for the goal
}
read-give-floor = give { $flag } a floor cell, or name the walls with --wall
read-end-not-plain = { $end ->
    [start] the file speaks of the start, but it is not clear which cell that is
   *[goal] the file speaks of the goal, but it is not clear which cell that is
}
read-end-twice = { $end ->
    [start] the start that the file names is put in more than one place
   *[goal] the goal that the file names is put in more than one place
}
read-numbers-of-which-grid = the numbers beside this grid may be its ends, or may belong to another grid
read-stated-ends-closed = the stated ends, { $ends }, are on a wall or outside, counted from { $base }
read-stated-base = the stated ends, { $ends }, may count from 0 or from 1
read-stated-order = the stated ends, { $ends }, may have the row or the column first
read-unused-marker = one cell holds '{ $symbol }', which may be an end
read-markers-unclear = '{ $symbol }' may be the start or the goal
read-markers-unclear-hint = add --start { $first } --goal { $second }, or --start { $second } --goal { $first }
read-s-is-start = 'S' is taken for the way in, and 'E' for the way out; --start E turns them round
read-ends-too-hint = you may also need { $flags }
read-cell-mentioned = the file mentions the cell { $cell }, which may be an end
read-place-named = the file says "{ $words }", which may tell where the ends are
read-adjacency-matrix = the grid is symmetric with 0s on its diagonal, so it may be the matrix of a graph and no maze
read-one-end-only = only one of the ends could be found in the file
read-give-ends = give the ends with --start ROW,COL and --goal ROW,COL; --wall names the walls
read-give-ends-such-as = give the ends with --start ROW,COL and --goal ROW,COL; the readings that fit are: { $readings }
read-no-ends = no start or goal is marked: the symbols are { $symbols }, and the border has { $gaps ->
    [one] { $gaps } open cell
   *[other] { $gaps } open cells
}
read-no-start = no start is marked: the symbols are { $symbols }, and the border has { $gaps ->
    [one] { $gaps } open cell
   *[other] { $gaps } open cells
}
read-no-goal = no goal is marked: the symbols are { $symbols }, and the border has { $gaps ->
    [one] { $gaps } open cell
   *[other] { $gaps } open cells
}
read-no-ends-hint = add { $flags }, from { $first } to { $last }; --wall names the walls

## Writing a maze afresh

write-only-png = the one image that a maze is written as is .png; `maze-tui export` draws pictures
write-start-is-goal = the grid cannot show that the start is a goal, so a last line says so
write-csv-loses-ends = a 0/1 grid cannot hold these ends: read it with { $flags } --wall 1
write-png-loses-ends = an image cannot hold these ends: read it with { $flags }
write-more-flags = { $flags } (and so on)

## Help for the screen's flags

help-watch-file = The maze to open: text, source code or an image; - is standard input. With none, a menu
help-watch-paused = Open it paused, at step 0
help-watch-step = Open it paused, at this step
help-watch-solution = Open it paused, at this solution
help-watch-versus = A second solver beside the first, in the same order
help-watch-replay = Play another program's paths or trace, up to its first fault
help-watch-expect = What the replayed program was to find
help-watch-theme = The colours. By default they follow the terminal's background
help-watch-colours = How many colours to use [default: what the terminal has; none under NO_COLOR]
help-watch-ascii = Use no character outside ASCII
help-colours-none = No colour at all
help-colours-16 = The 16 basic colours
help-colours-256 = 256 colours
help-colours-true = 24-bit colour

## Help for `completions` and `man`

help-completions = Print completions for a shell
help-completions-shell = The shell
help-completions-examples =
    Examples:
      maze-tui completions bash > ~/.local/share/bash-completion/completions/maze-tui
      maze-tui completions fish > ~/.config/fish/completions/maze-tui.fish
help-man = Print the manual page, or write one for each command to a folder
help-man-folder = Where to write the pages
help-man-examples =
    Examples:
      maze-tui man | man -l -
      maze-tui man ~/.local/share/man/man1

## Starting and ending the screen

watch-menu-needs-terminal = the menu needs a terminal; give a FILE, or see --help
watch-replay-needs-terminal = --replay needs a terminal; `maze-tui check` prints the verdict
watch-both-piped = FILE and ANSWER cannot both be standard input
watch-answer-unreadable = cannot read { $file }
# The name of an answer that came from standard input.
watch-piped-answer = the answer
terminal-unusable = cannot use this terminal
terminal-failed = the terminal failed: { $cause }
terminal-panicked = the program has failed

## Writing a file

write-exists = { $file } exists: add --force to replace it
write-failed = cannot write { $file }
write-folder-failed = cannot write to { $folder }
write-read-only = the file is read-only
write-link-circle = its symbolic links go round in a circle
write-broke-off = { $cause }; the file may be damaged, but all of the new contents are in { $spare }

## Recovery

recovery-title = recovered edits
recovery-offer = { $path } has edits that were never saved.
recovery-age-minutes =
    { $minutes ->
        [0] The last edit was less than a minute ago.
        [one] The last edit was 1 minute ago.
       *[other] The last edit was { $minutes } minutes ago.
    }
recovery-age-hours = The last edit was { $hours } hours ago.
recovery-age-days = The last edit was { $days } days ago.
recovery-unknown-maze = Warning: they may be edits to a different maze, not the one that is in { $name } now.
recovery-changed-maze = Warning: they are edits to a different maze. { $name } has changed since it was opened for them.
recovery-other-maze =
    Warning: they are edits to a different maze.
    That time, { $name } was opened with:
    { $flags }
recovery-other-maze-no-flags =
    Warning: they are edits to a different maze.
    That time, { $name } was opened with no options.
recovery-offer-question = Open the edits?
recovery-opened = The edits are back. { $save } saves them; { $undo } goes back to the file.
recovery-opened-no-file = The edits are back. { $save } saves them in a file.
recovery-delete-title = delete the edits
recovery-delete = Delete { $path }? The edits in it cannot be brought back.
recovery-deleted = Deleted { $path }.
recovery-not-deleted = Not deleted: { $cause }.
recovery-unreadable = { $path } cannot be read: { $cause }
recovery-failed = No recovery file could be written, so a crash would lose these edits. { $why }
recovery-menu-name = recover { $name }
recovery-menu = Edits to "{ $name }" were never saved. Open this row to recover or delete them.
recovery-written = The unsaved edits are in { $file }
recovery-not-written = error: the unsaved edits could not be written: { $cause }

## Saving

save-other-maze-title = a different maze
save-other-maze = The recovered edits may be for a different maze. If you save here, the maze that is in { $name } now is lost. Replace it?
save-unsaved-recovered =
    Save the changes to { $name }?
    If you do not save, the recovered edits are deleted. You cannot get them back.
save-saved-as = Saved { $name }. It is in the folder { $folder }
answer-delete-edits = delete the edits
answer-delete-and-save = delete the maze in the file, and save mine

## Why a save failed

obstacle-not-a-file = That is not a file that can be saved to.
obstacle-image-name = That is a name for a picture, but a maze is saved as text.
obstacle-recovery-name = The program uses that name for unsaved edits, and deletes such files.
obstacle-no-cells = This kind of file cannot be edited cell by cell.
obstacle-other-size = The maze's size has changed, so the file cannot be edited cell by cell.
obstacle-ends-from-flags = You moved the start or a goal, but --start or --goal would put it back.
obstacle-hidden-marker = You changed a cell where the file has { $symbol }. You cannot see this { $symbol } because of --start or --goal.
obstacle-other-ends = This file cannot show the new start or goal.
obstacle-other-walls = The edited file would be read back with other walls.
obstacle-unreadable = The edited file could not be read back: { $cause }.
save-error-changed = The file has changed on disk.
save-error-exists = A file of that name exists.
save-error-no-folder = There is no such folder.
save-error-read-only = The file or its folder is read-only.
save-error-no-room = There is no room for it on the disk.
save-error-other = The system says: { $cause }.

### The commands

## The commands: their help, notes and errors

## Help: the program

help-program = See and understand backtracking: watch, step, rewind and edit maze searches in the terminal
help-program-examples =
    Examples:
      maze-tui                                        choose a bundled maze
      maze-tui mazes/all-paths.txt                    watch backtracking; ? shows the keys
      maze-tui mazes/shortest.txt --solver dfs --versus marks
      maze-tui solve mazes/all-paths.txt --all
      maze-tui count mazes/open-room.txt

    Exit codes: 0 done; 1 no solution, or a fault found; 2 bad usage or input; 3 the count is out of reach.
help-heading-looks = Looks
help-heading-searching = Searching

## Help: the flags that choose a solver

help-solver = The search to run
help-order = The sequence in which neighbours are tried [default: udlr; urdl for marks and dfs; u,ur,r,dr,d,dl,l,ul with diagonals]
help-prune = For backtrack: skip each cell from which no goal can be reached
help-ties = For marks: an equal depth enters too, which walks every shortest path

## Help: solve

help-solve = Print a shortest solution, every solution, or one by its number
help-solve-long =
    { help-solve }

    A solution runs from the start to the first goal that it touches, and repeats no cell. With no other flag, this prints any one of the shortest; with --solver, the best that the solver finds. Where there is no solution to print, it exits with 1.
help-solve-examples =
    Examples:
      maze-tui solve mazes/shortest.txt
      maze-tui solve mazes/all-paths.txt --all --format moves
      maze-tui solve mazes/all-paths.txt --solution 3 --format json
      maze-tui solve mazes/shortest.txt --solver dfs
      maze-tui solve mazes/shortest.txt --format table
help-solve-all = Stream every solution, in solution order; with --solver, each one that it reports
help-solve-all-shortest = The same, for the shortest solutions only
help-solve-limit = Stop --all or --all-shortest after this many solutions
help-solve-solution = Print solution number K, counted from 1; K may have any number of digits
help-solve-format = How to print each solution
help-solve-format-cells = 1: (0,0) (1,0) (2,0)
help-solve-format-moves = DDRR
help-solve-format-json = {"{"}"index":"1","moves":2,"path":[[0,0],[1,0],[2,0]]{"}"}
help-solve-format-table = In place of solutions, the solver's final marks: 1 is a wall, 0 no mark, else depth + 2

## Help: trace

help-trace = Stream a solver's events as JSON Lines, or as a table
help-trace-long =
    { help-trace }

    Each line has the step, the event, and for every event but done the cell as [row,col] and its depth. The solver is backtrack unless --solver names another.
help-trace-examples =
    Examples:
      maze-tui trace mazes/all-paths.txt --limit 10
      maze-tui trace mazes/all-paths.txt --prune
      maze-tui trace mazes/shortest.txt --solver bfs --format table
      maze-tui trace mazes/shortest.txt --solver marks
help-trace-limit = Stop after this many events

## Help: count

help-count = Print the exact number of solutions
help-count-long =
    { help-count }

    The solutions are not walked, so there may be any number of them. What counts is how wide the maze's web of loops is: where that puts the answer out of reach, the command says why and exits with 3.
help-count-examples =
    Examples:
      maze-tui count mazes/all-paths.txt
      maze-tui count mazes/all-paths.txt --format json
      maze-tui count mazes/shortest.txt --memory 8GB
help-count-format = How to print the number
help-memory = The cap on memory for counting, such as 500MB or 8GB; a higher one also allows more time [default: 2GB]
help-count-format-text = Bare digits
help-count-format-json = With the shortest length, and how many solutions have it

## Help: convert

help-convert = Write a maze as native text, a 0/1 grid or an image
help-convert-long =
    { help-convert }

    OUT's extension chooses: .csv is a 0/1 grid with 1 for a wall, .png is a pixel for each cell, and any other is native text (# wall, . floor, S start, E goal). A note says when the ends are lost.
help-convert-examples =
    Examples:
      maze-tui convert mazes/shortest.txt -
      maze-tui convert mazes/shortest.txt shortest.png
      maze-tui convert mazes/all-paths.txt all-paths.csv
help-convert-out = The file to write, or - for standard output
help-force = Replace OUT if it exists

## Help: generate

help-generate = Print a new maze
help-generate-size = Rows and columns of cells, walls included, such as 21x41
help-generate-algorithm = How to make it
help-generate-loops = The share of the inner walls to open afterwards, from 0 to 1
help-generate-seed = The number that fixes every random choice [default: a new one, shown on standard error]
help-algorithm-backtracker = A depth-first walk: long winding corridors and few forks
help-algorithm-prim = Growth from one room: many short dead ends
help-algorithm-kruskal = Walls opened in random order: an even texture
help-algorithm-wilson = Loop-erased random walks: every perfect maze is as likely as any other
help-algorithm-division = Chambers split again and again: long straight walls
help-algorithm-binary-tree = Each room opens up or left: a strong diagonal grain
help-algorithm-scatter = Walls on 30% of the cells, at random, that leave a solution

## Help: check

help-check = Judge what another program printed for a maze
help-check-long =
    { help-check }

    It reads paths as cells, (0,0) (1,0) (1,1), as moves, DR, or drawn on the maze; lengths and totals; and traces of "push ROW COL" and "pop". Exits with 0 where the answer is right, with 1 where it is wrong, and with 2 where it cannot tell.
help-check-examples =
    Examples:
      echo DDDDRRRRRRRRDR | maze-tui check mazes/all-paths.txt - --expect shortest
      maze-tui solve mazes/all-paths.txt --all --limit 6 | maze-tui check mazes/all-paths.txt - --expect all
      maze-tui trace mazes/shortest.txt --solver dfs | maze-tui check mazes/shortest.txt - --format json
help-check-answer = What the program printed; - is standard input. Several answers, or a folder of them, get a row each
check-empty-folder = the folder holds no files
check-is-program = this is a program, and an answer is what it prints. Run it with > answer.txt, and give that file
check-is-packed = this is an archive or a document, and an answer is plain text. Unpack it, or copy the text out
help-check-expect = What the answer should hold
help-check-format = How to print the verdict
help-check-format-text = Sentences
help-check-format-json = One object, for a grader
help-expect-any = One or more solutions
help-expect-shortest = A solution with the fewest moves
help-expect-all = Every solution, once each, in any order

## Help: export

help-export = Draw a maze or its search as a picture, as slides or as a worksheet
help-export-long =
    { help-export }

    With no step or solution, a still picture shows a shortest path, or the final marks of --solver. A GIF or a page of slides then shows the whole search, or the beginning of a long one.
help-export-examples =
    Examples:
      maze-tui export mazes/all-paths.txt -o shortest.svg --theme light
      maze-tui export mazes/all-paths.txt -o step.png --step 57 --panes code,stack,sentence
      maze-tui export mazes/all-paths.txt -o heat.png --heat
      maze-tui export mazes/large.txt -o puzzle.html --style print
      maze-tui export mazes/shortest.txt -o marks.gif --solver marks --steps 0..90
      maze-tui export mazes/all-paths.txt -o slides.html --steps 0..57
      maze-tui export mazes/shortest.txt -o sheet.html --solver bfs --worksheet
      maze-tui export --lesson unmark -o unmark.html
help-export-out = The file to write: .svg, .png, .gif or .html; - is standard output
help-export-format = The kind of picture [default: by OUT's extension; for -, svg, or gif with --steps]
help-export-step = Draw the search after this many steps
help-export-solution = Draw the search at this solution
help-export-steps = Steps A to B, both included: as a GIF, as slides or on a worksheet
help-export-heat = Draw the share of all solutions that pass through each cell
help-export-theme = The colours
help-export-cell = The side of a cell [default: what fits a slide]
help-export-frames = The most frames in a GIF; a longer range is sampled evenly
help-export-fps = Frames a second in a GIF
help-export-format-svg = Shapes and text, sharp at any size
help-export-format-png = Pixels
help-export-format-gif = Pixels, animated

## Any command

command-error = error: { $error }

## What a progress bar is waiting for

progress-counting = counting
progress-shortest = shortest
progress-checking = checking
progress-generating = generating
progress-shares = finding the shares
progress-drawing = drawing
progress-stepping = stepping

## Flags that have a wrong value, or no effect

flag-bad-memory = a size is a number and a unit, such as 500MB or 8GB
flag-bad-solution = solutions are numbered 1, 2, 3 and so on
flag-bad-step = steps are numbered 0, 1, 2 and so on
flag-bad-range = a range is two steps with .. between them, such as 0..200
flag-backward-range = the earlier step comes first
flag-unused-prune = note: --prune changes only --solver backtrack
flag-unused-ties = note: --ties changes only --solver marks

## solve

solve-unsolvable = no solution: no goal can be reached from the start
solve-too-few-in-maze = { $solutions ->
    [one] no such solution: the maze has { $solutions } solution
   *[other] no such solution: the maze has { $solutions } solutions
}
solve-too-few-reported = { $solutions ->
    [one] no such solution: { $solver } reports { $solutions } solution
   *[other] no such solution: { $solver } reports { $solutions } solutions
}
solve-none-shortest = { $moves ->
    [one] { $solver } reports no shortest solution: the shortest has { $moves } move
   *[other] { $solver } reports no shortest solution: the shortest has { $moves } moves
}
solve-table-has-no-solutions = --format table prints marks, not solutions: leave out --all, --all-shortest and --solution
solve-table-is-empty = note: { $solver } keeps no mark to its end, so none is left
solve-length-in-rooms = { $rooms ->
    [one] { length-in-moves }, through { $rooms } room
   *[other] { length-in-moves }, through { $rooms } rooms
}
# $length is length-in-moves, or the message above.
solve-shrunk = { $length }; each character stands for { $rows }×{ $cols } cells

## export: errors and notes

export-unknown-format = { $file } must end in .svg, .png or .gif, or in .html for slides; or choose with --format
export-steps-need-gif = --steps needs a .gif or an .html; for one picture use --step N
export-to-terminal = a terminal cannot show this picture: give -o a file, or redirect the output
export-too-few-solutions = no such solution: the maze has fewer; `maze-tui count` says how many
export-range-after-end = --steps begins at { $first }, after the search is done
export-step-after-end = note: the search is done at step { $step }
export-sampled = note: steps { $first } to { $last } are sampled to { $frames } frames; --frames changes that
export-too-many-cells = { $rows }x{ $cols } is more than the { $format } limit of { $limit } cells
export-too-many-cells-use-png = { export-too-many-cells }: use a PNG
export-too-many-pixels = { $width }x{ $height } pixels is more than the { $format } limit of { $limit } pixels, and of { $side } a side
export-too-many-pixels-use-cell = { export-too-many-pixels }: --cell { $cell } would fit

## export: the words in a picture. A caption is a list of facts with · between them.

export-caption-unsolvable = no solution
export-caption-shortest = shortest path · { length-in-moves }
export-caption-cheapest = cheapest path · { length-and-cost }
export-caption-heat = { $solutions ->
    [one] heat map · { $solutions } solution
   *[other] heat map · { $solutions } solutions
}
export-caption-solution = solution { $number }
export-caption-done-unsolved = done · no solution
export-caption-done = { $moves ->
    [one] done · best { $moves } move
   *[other] done · best { $moves } moves
}
export-heat-legend = Solutions through each cell:
export-heat-none = none
export-heat-all = all

## generate

generate-seed = seed { $seed }
generate-again = To make that maze again: maze-tui generate { $flags }
generate-bad-size = a size is ROWSxCOLS, such as 21x41
generate-overflow = that is more than the limit of { $limit } cells
generate-no-rooms = { $size } leaves no floor inside the outer wall: the smallest size is 3x3
generate-one-cell = 1x1 cannot hold both a start and a goal
generate-bad-loops = loops is a share of the inner walls, from 0 to 1 (0.1 opens a tenth), not { $share }

## count: why a count is out of reach

# $reason is one of the messages below.
count-out-of-reach = out of reach: { $reason }
count-over-memory = it would take about { $memory } and { $time }, and the cap is { $cap }; --memory { $enough } would allow it
count-over-time = it would take about { $memory } and { $time }, and the limit is { $limit }; --memory { $enough } would allow it
count-grew-past-cap = the numbers grew past the cap of { $cap } on the way; a higher --memory would help
# In these two, $junctions is always more than 1.
count-too-wide = every sweep tried across a web of { $junctions } junctions cuts more than { $width } corridors at once, which means billions of partial paths; --memory would not help, but more walls would
count-too-large = the maze has more than { $junctions } junctions, the most that a cap of { $cap } can hold; --memory helps only if its loops are small and far apart
count-no-memory = it needs at least { $memory }, which the system refused; --memory would not help

## A maze: the four directions

maze-up = up
maze-down = down
maze-left = left
maze-right = right

## A maze: what cannot be one

maze-empty = a maze needs at least one row and one column
maze-too-large = { $rows }x{ $cols } is more than the limit of { $limit } cells
maze-end-outside = { $cell } is outside the maze
maze-end-on-wall = { $cell } is a wall
maze-no-goal = a maze needs a goal

## A maze: edits that are refused

maze-edit-start = The start is there. Move it first.
maze-edit-last-goal = A maze needs a goal. Add another first.
maze-edit-shared = The start and a goal cannot share a cell.
# $error is maze-too-large.
maze-edit-size = { $error }.

### Checking another program

## Checking the answer of another program

## The command

check-both-piped = the maze and the answer cannot both be standard input
check-empty = the answer is empty. If the program crashed, as deep recursion does when it overflows the call stack, add 2>&1 to pass on its message; if it found nothing, have it print "no solution"
check-too-long = the answer is longer than { $limit } MiB
check-type-answer = Type or paste the answer, and end it with { $key } on a line of its own.
check-waiting = { $answer }: waiting for the program to print more or to end, since its answer could still be right. Ctrl-C stops.
help-check-length = What a printed length counts; with no flag either will do
help-length-moves = The moves of the path
help-length-cells = Its cells, which are one more
help-check-format-csv = A row for each answer, for a spreadsheet

## Cannot tell

check-unreadable = no line holds a path or a trace, a length or a total; line { $line } is "{ $text }". Print a path as cells, (0,0) (1,0) (1,1), or as moves, DR
# $reason is one of the doubts below.
check-unclear = cannot tell from line { $line }, "{ $text }": { $reason }
check-doubt-unread = it looks like part of an answer, but is in no form that is read. Print a path as cells, (0,0) (1,0) (1,1), or as moves, DR
check-doubt-undecoded = some of its bytes are not text. Name the encoding, as in --encoding gbk
check-doubt-log = it begins a log of the search, and no path is printed. Print the path too, or a trace with "push ROW COL" and "pop"
check-doubt-visits = these cells may be a log of the search, or a path that jumps. Print "Visited:" before a log, and "Path:" before a path
check-doubt-denial = it may say that there is no solution. Print "no solution" if there is none, and only then
check-doubt-number = it is not clear what this number measures. Print the path, and call a number "length" or "paths"; or say what is wanted with --expect
check-doubt-steps = this is not the length of the path, but it may count the steps of the search. Call the first "length", and the second "visited"
check-doubt-unprinted = this is not the least length, but it may be that of a path that is not printed. Print the path; or, if it must be the shortest, add --expect shortest
check-doubt-no-path = it announces a path, but none is printed. Print the path as cells, (0,0) (1,0) (1,1), or as moves, DR
check-doubt-uncounted = the count of this maze is out of reach, so this total cannot be checked. See --memory
check-doubt-marks = it begins a drawing whose marks are not one path. Give dead ends another symbol, or print the path
check-doubt-other-maze = it begins a drawing whose walls are not this maze's
check-only-in-notation = cannot tell: { $advice }. The answer is then right; but if that is not what you meant, it is wrong
check-only-with-moves = cannot tell: the answer moves diagonally. It is right with --moves { $moves }, and wrong if that is not allowed

## The verdict on a right answer

check-right-no-solution = Right: the maze has no solution.
check-right-paths-any = { $solutions ->
    [one] Right: the answer has { $solutions } solution.
   *[other] Right: the answer has { $solutions } solutions.
}
# $size is a number of moves, or a cost.
check-right-paths-shortest = Right: the answer has a shortest solution, of { $size }.
check-right-length = Right: the answer is the length of a shortest solution, of { $size }.
check-right-total = Right: the answer is the number of solutions.
check-right-remark = Right: the maze has a solution. The answer shows no path.
check-right-paths-all = { $paths ->
    [one] Right: the answer has every solution, in { $paths } path.
   *[other] Right: the answer has every solution, in { $paths } paths.
}
check-right-trace-any = { $solutions ->
    [one] Right: the trace breaks no rule and finds { $solutions } solution.
   *[other] Right: the trace breaks no rule and finds { $solutions } solutions.
}
check-right-trace-shortest = Right: the trace breaks no rule and finds a shortest solution, of { $size }.
check-right-trace-all = { $paths ->
    [one] Right: the trace breaks no rule and finds every solution, in { $paths } path.
   *[other] Right: the trace breaks no rule and finds every solution, in { $paths } paths.
}

## The verdict on a wrong answer. $reason, $faults and $missing are the summaries below.

check-wrong = Wrong: { $reason }.
check-wrong-twice = Wrong: { $faults }, and { $missing }.
check-summary-trace = the trace has a fault on line { $line }
check-summary-crash = the program did not finish
check-summary-denial = the maze has a solution
check-summary-unsolvable = the maze has no solution
check-summary-drawing = the drawing shows no path
check-summary-no-path = a path is not printed where it should be
check-summary-number = a number in the answer is false
check-summary-first = line { $line } has a fault, and the answer was not judged to its end
check-summary-only-path = the path has a fault
check-summary-paths = { $faulty ->
    [one] { $faulty } of { $paths } paths has a fault
   *[other] { $faulty } of { $paths } paths have a fault
}
check-summary-missing = { $total ->
    [one] { $missing } of { $total } solution is missing
   *[other] { $missing ->
        [one] { $missing } of { $total } solutions is missing
       *[other] { $missing } of { $total } solutions are missing
    }
}
check-summary-missing-uncounted = solutions are missing

## The lines after the verdict

check-fault-line = line { $line }: { $fault }
check-more-faults = and { $faults } more, which --format json lists
check-missing-not-counted = Not checked: how many are missing, since the count is out of reach: { $reason }
check-missing-all = Missing, numbered as in solve --all:
check-missing-first = The first missing, numbered as in solve --all:
check-shortest-path = A shortest path: { $cells }
check-order-varies = The direction order varies, which is no fault.
check-order = The direction order is { $order }.
check-orders = The direction order is { $orders }: the trace does not tell them apart.
check-likely-cause = Likely cause: { $cause }.
check-watch-mistake = To watch that mistake: { $command }
check-right-with-moves = The answer would be right with --moves { $moves }.
check-read-from-1 = Cells were read as (row,col), counted from 1.
check-read-xy = Cells were read column first, as (x,y), counted from { $base }.
check-read-moves = Lengths were read as moves.
check-read-cells = Lengths were read as cells, which are one more than the moves.
check-skipped = { $lines ->
    [one] Skipped { $lines } line of other text.
   *[other] Skipped { $lines } lines of other text.
}
# Makes the lists in $orders and $dirs. $first may itself be such a list.
check-or = { $first } or { $last }

## Faults of a path or of a trace. $at is the cell at fault.

# $path is the number of a printed path, or 0 for a trace.
check-who = { $path ->
    [0] the search
   *[other] path { $path }
}
check-fault-wrong-start = { check-who } begins at { $at }, but the start is { $start }
check-fault-wall = { check-who } goes from { $from } into the wall at { $at }
check-fault-outside = { check-who } goes from { $from } to { $at }, outside the maze
check-fault-jump = { check-who } jumps from { $from } to { $at }, which is not next to it
check-fault-repeat = { check-who } repeats { $at }, which is already on the path
check-fault-past-goal = { check-who } goes past the goal at { $goal } to { $at }
check-fault-short = { check-who } stops at { $at }, short of a goal
check-fault-corner = { check-who } cuts the corner of a wall from { $from } to { $at }
check-fault-forbidden = { check-who } goes { $dir } from { $from }, which is not a move in this maze
check-fault-dearer = { check-who } costs { $cost }, but the least cost is { $least }
check-fault-not-longest = { check-who } is called the longest, but an earlier path has { $moves } moves
check-fault-longer = { $moves ->
    [one] { check-who } reaches { $at } in { $moves } move, { $extra } longer than the shortest, which has { $shortest }
   *[other] { check-who } reaches { $at } in { $moves } moves, { $extra } longer than the shortest, which has { $shortest }
}
check-fault-duplicate = { check-who } is a duplicate of the path on line { $line }

## Faults that only a trace can have

check-fault-again = the search enters { $at } a second time by the same path
check-fault-untried = the search leaves { $at } with the move { $dir } to { $next } untried, which leads to a solution
check-fault-unfinished = the search ends with the move { $dir } to { $next } untried from { $at }, which leads to a solution
check-fault-empty-pop = the search pops an empty stack
check-fault-not-top = the search names { $at }, but it stands at { $top }
check-fault-not-queued = the search takes { $at } from the queue, where it is not waiting
check-fault-no-goal = the search ends before it reaches a goal
check-fault-depth = { $moves ->
    [one] the search gives the wrong depth for { $at }, which it reached in { $moves } move
   *[other] the search gives the wrong depth for { $at }, which it reached in { $moves } moves
}
check-fault-no-cell = the search has an event that cannot be read: print push ROW COL, and pop

## Faults of the whole program

check-fault-denial = the program says that there is no solution, but there is one
check-fault-unsolvable = the program says that there is a solution, but there is none
check-fault-crash = the program crashed: { $message }
check-fault-crash-at = the program crashed: { $message } ({ $place })
check-fault-gap = the marks lead from the start to { $at }, and do not join it to a goal
check-fault-stray = { $at } is marked like the path, but is not on it
check-fault-length = the length is given as { $stated }, but the path has { $size }
check-fault-least = the least length is given as { $stated }, but a shortest path has { $size }
check-fault-cells-for-moves = { $stated } counts the cells, the start too. Here the moves must be counted, which are { $moves }
check-fault-empty-path = the path has no moves. If you keep a path while the search goes on, keep a copy of it
check-fault-address = an address is printed in place of the path. Print its cells one by one
check-fault-total = { $printed ->
    [0] the total is given as { $stated }, but the number of solutions is { $real }
   *[other] the total is given as { $stated }, but the answer has { $printed } and the maze has { $real }
}
check-size-moves = { $moves ->
    [one] { $moves } move, or { $cells } cells
   *[other] { $moves } moves, or { $cells } cells
}
check-size-cost = cost { $cost }

## Likely causes

check-cause-start-unmarked = your paths pass through the start again: mark it before the first call
check-cause-bounds = your bounds test lets a cell outside through: test the neighbour, with >= 0 and < (not <=)
check-cause-bounds-or-swapped = your bounds test lets a cell outside through, or rows and columns are swapped
check-cause-past-goal = your walk goes on past a goal: return as soon as it reaches one
check-cause-visited-stays = a visited flag stays set on backtracking: clear it when you leave the cell
check-cause-visited-stays-or-stops = a visited flag stays set on backtracking, or the search stops at its first solution
check-cause-stops-at-first = your search stops at its first solution: backtrack and go on
check-cause-swapped = rows and columns are swapped somewhere: the row comes first, and runs down
check-cause-overflow = recursion overflows the call stack on a long path: keep a stack of your own
check-cause-endless = recursion goes deeper than this maze has cells: mark each cell before you go on from it
check-cause-endless-or-bounds = recursion never ends, or an index is outside the array: mark each cell before you go on from it, and test the bounds first
check-cause-notation = { $advice }
check-cause-never-popped = dead ends stay in your path: pop a cell when you backtrack from it
check-cause-start-left-out = the start is left out: add it to the path before the first call
check-cause-goal-left-out = the goal is left out: add it to the path before you print
check-cause-last-first = your moves are printed last first: reverse them
check-cause-pushed-untested = push is printed for cells that are then refused: print it after the tests
check-cause-goal-unpopped = no pop is printed for a goal: print it before that return too
check-cause-queue = this is the trace of a queue: say which cell leaves it, with pop ROW COL
check-cause-direction = your search never tries { $dirs }: try every direction
check-cause-direction-or-stays = your search never tries { $dirs }, or a visited flag stays set on backtracking
check-cause-direction-or-stops = your search never tries { $dirs }, or it stops at its first solution
check-cause-direction-or-stays-or-stops = your search never tries { $dirs }, or a visited flag stays set, or it stops at its first solution

## Another notation

check-notation-xy = rows and columns are swapped, as in (x,y): check it with --xy
check-notation-not-xy = the row comes first: check it without --xy
check-notation-from-1 = cells count from 1: check it with --one-based
check-notation-from-0 = cells count from 0: check it without --one-based
check-notation-xy-from-1 = rows and columns are swapped, as in (x,y), and cells count from 1: check it with --xy --one-based
check-notation-xy-from-0 = rows and columns are swapped, as in (x,y), and cells count from 0: check it with --xy and without --one-based
check-notation-not-xy-from-1 = the row comes first, and cells count from 1: check it without --xy and with --one-based
check-notation-not-xy-from-0 = the row comes first, and cells count from 0: check it without --xy and without --one-based

## The end of a replay. $fault is one of the faults above.

check-replay-fault = Line { $line }: { $fault }.
check-replay-should-stop = Line { $line }: { $fault }; it should stop there.
check-replay-should-backtrack = Line { $line }: { $fault }; it should backtrack to { $cell }.
check-replay-should-go = Line { $line }: { $fault }; it should go { $dir } from { $cell }.
# $verdict is one of the four messages above, or a verdict.
check-replay-with-cause = { $verdict } { check-likely-cause }

## Testing a program, and checking the answers of a class

## Help: test

help-test = Run a program on many mazes, and find a small one on which it fails
help-test-long =
    { help-test }

    A trial is SAMPLE with other walls. It lies under SAMPLE's own name in a fresh folder, where COMMAND runs with the same bytes on its standard input. An argument that names SAMPLE means the trial. SAMPLE itself is never changed.

    This is not a sandbox: COMMAND runs with all your rights, so give it only programs that you trust. Exits with 0 where every trial passes, with 1 where one fails, and with 2 where COMMAND cannot be run or its answer cannot be read.
help-test-examples =
    Examples:
      maze-tui test sample.in --expect shortest -- ./homework
      maze-tui test ./maze.py --expect all -- python3 maze.py
      maze-tui test maze.c -o failing.c -- sh -c 'cc maze.c && ./a.out'
      maze-tui test mazes/shortest.txt --expect shortest -- maze-tui solve - --solver dfs
help-test-sample = A maze that the program can solve: its input, or its source if the maze is in there
help-test-command = The program and its arguments. No shell is involved
help-test-runs = How many trials to run
help-test-seed = Another number gives other trials
help-test-timeout = How long one run may take
help-test-solvable = Leave out the mazes that have no solution
help-test-output = Write the failing maze here, in SAMPLE's form, and what the program printed to OUT.out
help-test-force = Replace those files if they exist
progress-testing = testing

## Why a test cannot be run

test-bad-timeout = a timeout is a number of seconds above 0, such as 5 or 0.5
test-not-a-file = SAMPLE must be a file, because each trial is a changed copy of it
test-bad-output = -o needs the name of another file than SAMPLE, which is never changed
test-cannot-write = cannot write other mazes in the form of SAMPLE. { $cause }
test-not-compiled =
    Cannot tell: the program answers another maze just as it does the sample, so it may hold the maze of { $file }.
    If so, give a command that also compiles it, such as: sh -c 'cc maze.c && ./a.out'
    On Windows: cmd /c "gcc maze.c && a.exe"
    Here is that maze:
test-runs-source =
    { $error }
    help: source code needs a command that runs it, such as python3 maze.py, or sh -c 'cc maze.c && ./a.out'
    help: on Windows: cmd /c "gcc maze.c && a.exe"
test-sample-unread = the program's answer to SAMPLE cannot be read, so no trial was run

## The result of a test

test-passed = { $unsolvable ->
    [0] Passed: the program is right on the sample and on all { $runs } trials.
   *[other] Passed: the program is right on the sample and on all { $runs } trials, { $unsolvable } of them with no solution.
}
# $number is that of the trial, or 0 for the sample.
test-failed-like-sample = The program fails on trial { $number }, for which it prints the same as for the sample. Does it read its maze from somewhere else? Here is that maze:
test-unclear = No trial failed, but the answers to { $unclear } of { $runs } could not be judged. The first is that to trial { $number }:
test-printed = The program printed:
test-printed-nothing = The program printed nothing.
test-right-none = The right answer is that there is no solution.
test-right-shortest = { $moves ->
    [one] A right answer is this shortest path, of { $moves } move:
   *[other] A right answer is this shortest path, of { $moves } moves:
}
test-right-all = { $solutions ->
    [one] The right answer is this one solution:
   *[other] The right answer is these { $solutions } solutions:
}
test-right-first = The right answer begins with these solutions:
test-hang = Wrong: the program hangs. It was ended after { $seconds } s; if it is only slow, raise --timeout.
test-flood = Wrong: the program floods its output. It was ended after { $limit } MiB.
test-silent = Wrong: the program prints no path, but the maze has a solution.
test-replay = To replay it: { $command }
check-replay-piped = To replay it, pipe it to: { $command }
test-written = The maze is in { $file }, and what the program printed is in { $answer }.

## The answers of a class

class-with-fault = { $verdict } Line { $line }: { $fault }.
class-empty = Not judged: the answer is empty.
class-cannot-tell = Not judged: { $reason }.
class-total = { $answers ->
    [one] { $answers } answer: { $right } right, { $wrong } wrong, { $unjudged } not judged.
   *[other] { $answers } answers: { $right } right, { $wrong } wrong, { $unjudged } not judged.
}
class-cause = { $answers } × { $name }: { $cause }.

test-solvable-hint = If your task promises that every maze has a solution, add --solvable.
test-fails = { $number ->
    [0] The program fails on the sample itself.
   *[other] The program fails on trial { $number }.
}
test-maze = Here is that maze:
test-maze-shrunk = It also fails on this simpler maze, which has more walls:
test-open = To open the maze: { $command }
test-write-first = These commands need { $file } and { $answer }: run this test again with -o { $file }
check-doubt-other-ends = these cells do not lead from this maze's start to its goal. If they are your answer, see that --start, --goal and --xy are your program's
check-doubt-claim = the words before this path may call it the shortest or the longest, and it is not. If they are only a title or a menu, print "Path:" before the path
check-try-test = To narrow down the cause on a simpler maze: { $command } YOUR-COMMAND
test-slow-flood = Wrong: the program floods its output. It was still printing when it was ended after { $seconds } s; if it is only slow, raise --timeout.

### Making, measuring and printing a maze

## Making a maze: each algorithm's idea, in one line of 78 columns

making-idea-backtracker = This is the walk that solves a maze (dfs), but it digs, and in random order.
making-idea-prim = Prim grows one maze, by adding a random room from its frontier.
making-idea-kruskal = Kruskal joins sets of connected rooms, until only one set is left.
making-idea-wilson = Wilson builds walls along random walks, so every maze is as likely as another.
making-idea-division = Division splits a chamber with a wall, and then does the same to each half.
making-idea-binary-tree = Each room opens up or left, and needs to know nothing of the others.
making-idea-scatter = Walls fall by chance. Then the fewest are removed that leave a way through.

## Making a maze: step 0

making-ready-backtracker = All is solid wall. The code is that of the dfs solver, with two lines changed.
making-ready-solid = All is solid wall. The rooms will be dug at odd rows and columns.
making-ready-kruskal = No room has a door, so each is a set by itself. The walls are shuffled.
making-ready-wilson = Only the border is wall. Walls will join the posts, at even rows and columns.
making-ready-division = Only the border is wall, so the whole floor is one chamber.
making-ready-scatter = All is open floor.

## Making a maze: lines of pseudocode. With its indent, each must fit in 32 columns.

making-code-each-way = for each way, in random order:
making-code-if-no-mark = if the room is not marked:
making-code-dig = dig through the wall
making-code-first-room = dig out a random room
making-code-repeat = repeat:
making-code-list = add neighbours to the frontier
making-code-stop = if the frontier is empty: stop
making-code-pick = take a random room from it
making-code-connect = dig from there to the maze
making-code-each-wall = for each wall, in random order:
making-code-if-sets-differ = if it is between two sets:
making-code-join = open it, join the sets
making-code-keep = else: keep it
making-code-each-post = for each post with no wall:
making-code-until-wall = until the walk meets a wall:
making-code-walk = walk to a random neighbour
making-code-if-crossed = if the walk crosses itself:
making-code-erase = erase the loop
making-code-build = build a wall along the walk
making-code-divide = divide(chamber):
making-code-if-corridor = if it is one room wide: return
making-code-split = build a wall, leave one door
making-code-divide-one = divide(one half)
making-code-divide-other = divide(the other half)
making-code-corner = dig out the top left room
making-code-each-room = for each other room:
making-code-if-edge = if on an edge: dig along it
making-code-toss = else toss a coin: up or left
making-code-each-cell = for each cell:
making-code-drop = by chance, make it a wall
making-code-find-way = find the way with fewest walls
making-code-break = remove each of those walls
making-code-loops = open some walls, to make loops
making-code-widen = double a line, for an even size
making-code-finish = place the start and the goal

## Making a maze: the sentence on each step

making-first-call = Call explore{ $cell }: the walk begins in a random room.
making-call = Go { $dir }: dig through the wall, and call explore{ $cell }. The call for { $from } waits.
making-mark = Mark { $cell } by digging it out. { $ways ->
    [0] It is a dead end: every room next to it is marked.
    [one] One room next to it is not marked.
   *[other] It is a fork: chance picks one of { $ways } ways.
}
making-return = Every room next to { $cell } is marked. Return to explore{ $caller }.
making-last-return = The first call returns, so every room has been dug out.
making-first-room = Dig out { $cell }, a random room. The maze will grow from here.
making-list = { $rooms ->
    [0] No room next to { $cell } is new, so the frontier gets none.
    [one] Add the one new room next to { $cell } to the frontier.
   *[other] Add the { $rooms } new rooms next to { $cell } to the frontier.
}
making-frontier-empty = The frontier is empty, so every room has been dug out.
making-pick = { $rooms ->
    [one] Take { $cell }, the only room in the frontier.
   *[other] Take { $cell }, by chance, from the { $rooms } rooms in the frontier.
}
making-connect = Dig out { $cell }, and dig { $dir } to the maze. It gets one door, so there is no loop.
making-try-one-set = The next wall is { $cell }. It has the same set on both sides.
making-try-two-sets = The next wall is { $cell }. It is between two sets.
making-join = Open { $cell }. The two sets become one, of { $rooms } rooms.
making-keep = Keep { $cell }. Its rooms are already connected, so a door would make a loop.
making-first-post = The post { $cell } has no wall yet. A random walk begins there.
making-walk = Walk { $dir }, by chance, to { $cell }.
making-cross = Walk { $dir } to { $cell }. The walk has been there before, so it has made a loop.
making-erase = { $posts ->
    [one] Erase the loop: forget { $posts } post, and go on from { $cell }.
   *[other] Erase the loop: forget { $posts } posts, and go on from { $cell }.
}
making-meet = Walk { $dir } to { $cell }. There is a wall, so the walk ends.
making-build = Build { $cells } cells of wall along the walk from { $cell }. It touches the old walls once, so it shuts nothing in.
making-chamber = Divide the chamber from { $first } to { $last }, of { $rooms } rooms.
making-corridor = The chamber from { $first } to { $last } is one room wide. It stays as a corridor.
making-split-down = Build a wall down a random column, and leave one door, at { $cell }.
making-split-across = Build a wall along a random row, and leave one door, at { $cell }.
making-corner = Dig out { $cell }. Every other room will lead up and left to it.
making-edge = { $cell } is on an edge, so there is no choice: dig { $dir }.
making-toss = At { $cell } the coin says { $dir }: dig that way.
making-drop = By chance, { $cell } becomes a wall.
making-break = Remove the wall at { $cell }: it is on the way that crosses the fewest walls.
making-loop = Open { $cell }, a random wall. Its rooms were already connected, so this makes a loop.
making-widen = Rooms and walls fill only an odd size. Double a line of walls, and stretch the rooms beside it.
making-finish-perfect = The maze is made. It has no loop, so it has exactly one solution.
making-finish = The maze is made, and it has a way from the start to the goal.

## Making a maze: around it

making-title-frontier = { $size ->
    [one] frontier: { $size } room
   *[other] frontier: { $size } rooms
}
making-title-sets = { $size ->
    [one] all rooms are in one set
   *[other] { $size } sets; the next walls
}
making-title-walk = { $size ->
    [one] walk: { $size } post
   *[other] walk: { $size } posts
}
making-title-chambers = { $size ->
    [one] stack: { $size } chamber
   *[other] stack: { $size } chambers
}
making-title-nothing = it needs no stack
making-entry-chamber = { $rooms } rooms
making-entry-opened = opened
making-entry-one-set = inside one set
making-entry-two-sets = between two sets
making-recipe = { $algorithm } · seed { $seed }
making-top = making it
making-top-with-seed = making it from seed { $seed }
making-what-next = { $solve } solves it, { $edit } edits it, { $save } saves it, and { $again } makes another.
making-key-is-for-search = That key is for a search. Press { $key } to solve this maze.
hint-solve = solve
keys-go-on-or-solve = Go on to a lesson's next page, or solve the maze that is being made
legend-solid = not marked
legend-frontier = frontier
legend-set = set
legend-lone-room = set of one room
legend-post = post
legend-walk = walk
legend-loop = loop
legend-erased = erased
legend-chamber = chamber

## Making a maze: the dialog

menu-watch-making = Choose an algorithm and a size, and watch the maze being made.
generator-new-title = new maze
generator-about-size = Type rows x columns, walls included, such as 21x41.
generator-about-loops = The share of the inner walls to open afterwards, from 0 to 1.
generator-about-seed = The same seed always gives the same maze.
generator-preview-corner = its top left corner
generator-preview-sample = a smaller sample

## Making a maze: the command

help-generate-at-length =
    { help-generate }

    The first six algorithms make a perfect maze, which has exactly one solution until --loops opens more walls. A seed gives the same maze on every system and in every version. With --watch, the screen shows how it is made.
help-generate-usage =
    Examples:
      maze-tui generate --size 21x41
      maze-tui generate --size 20x30 --algorithm wilson --loops 0.1 --seed 7
      maze-tui generate --size 101x101 --algorithm scatter -o scatter.png
      maze-tui generate --size 7x9 --algorithm prim --cell 30 -o making.gif
help-algorithm-open = Open floor, to draw walls on
help-algorithm-solid = Solid wall, to dig corridors in
help-algorithm-rooms = A lattice of rooms, to open doors in
help-generate-watch = Play the making of the maze on the screen
help-generate-step = Draw the making after N steps, as a picture in OUT
help-generate-steps = Draw steps A to B of the making, as a GIF or as slides
help-generate-output = The file to write: a 0/1 grid for .csv, an image for .png, the making for .gif or .html, else native text; - is standard output
generate-blank = { $algorithm } is a blank maze to draw on, so it has no loops to open and no steps to show
generate-too-large-to-watch = { $size } is too large to show step by step: the limit for that is { $limit } cells
generate-picture-needs-file = a picture of the making needs -o and a name that ends in .gif, .svg, .png or .html; --watch shows it on the screen
generate-watch-needs-terminal = --watch needs a terminal; -o FILE.gif writes the making as an animation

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
stats-too-long = too long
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

## A maze for paper

help-export-style = The manner of drawing
help-style-screen = As on the screen, with a caption, rulers and a legend
help-style-print = For paper: thin black walls on white, a title and the ends. --solved adds a solution
help-export-solved = Draw a shortest path, or the best path of --solver
print-untitled = Maze
print-has-no-place = --style print draws only the maze and one path, so it cannot be used with { $flag }
print-is-no-gif = --style print makes an .svg, a .png or an .html, and no .gif
print-has-no-solution = note: this maze has no solution
export-letters-missing = { $number ->
    [one] no font on this computer has { $letters }, so it is drawn as a box; in an SVG it stays text
   *[other] no font on this computer has { $number } of the letters, such as { $letters }, so they are drawn as boxes; in an SVG they stay text
}

## Reading pictures

read-carried-changed = this picture was changed after it was exported, so it may no longer show the maze that it carries
read-carried-changed-hint = to open the maze as it was exported, give --wall { $wall }
read-carried-damaged = the maze that this picture carries is damaged, or takes more than the limit of { $limit } MiB
read-grey-unclear = some rooms of the picture are grey, and they may be wall or floor

## The screen

keys-thin-walls = Switch between thin walls and blocks
screen-picture-saved-with-note = Saved { $name }, but { $note }.
export-end-out-of-reach = note: the end of { $solver } is out of reach, so this is step { $step }
legend-found = path found
export-ending-worked-out = The search takes too many steps to be run here. This is what it ends with.
zoomed-in-to-cells = Zoomed in, so that each cell has room. { $key } shows the whole maze again.
caption-found = done · found { length-in-moves }
caption-found-and-cost = done · found { length-and-cost }

## Making and shaping a maze

making-ends = The maze is finished at step { $step }.
generate-step-after-end = note: the maze is finished at step { $step }
keys-solve-made-maze = Solve the finished maze
edit-tool-in-hand = { $paint ->
    [wall] Drag with the mouse to draw the next one, of wall.
    [floor] Drag with the mouse to draw the next one, of floor.
   *[other] Drag with the mouse to draw the next one, of cost { $paint }.
}
edit-one-of-goals = This is one of { $goals } goals. { $key } on a goal removes it.
edit-shape-not-laid = Not saved: first draw the shape with { $lay }, or give it up with { $cancel }.
recovery-kept-for-other-maze = Unsaved edits to another maze are kept. The menu ({ $key }) has them.

### Languages

help-lang = The language of every sentence [default: that of MAZE_TUI_LANG, or else of the system]
notice-input-method = An input method took that key. Switch it off, often with Shift, and press the key again.
test-program-cannot-run = cannot run the program
# What an error is about, and the error.
with-subject = { $subject }: { $rest }

## What libraries and the system write. Each English message must stay exactly as they write it.

foreign-usage = Usage:
foreign-commands = Commands:
foreign-arguments = Arguments:
foreign-options = Options:
foreign-default = [default: { $first }]
foreign-values = [possible values: { $first }]
foreign-values-heading = Possible values:
foreign-help-more = Print help (see more with { $first })
foreign-help-less = Print help (see a summary with { $first })
foreign-help-command = Print this message or the help of the given subcommand(s)
foreign-help-commands = Print help for the subcommand(s)
foreign-help = Print help
foreign-version = Print version
foreign-man-name = .SH NAME
foreign-man-synopsis = .SH SYNOPSIS
foreign-man-description = .SH DESCRIPTION
foreign-man-options = .SH OPTIONS
foreign-man-commands = .SH SUBCOMMANDS
foreign-man-extra = .SH EXTRA
foreign-man-version = .SH VERSION
# $first is the end of the colour. The space is part of the message, so that a language can leave it out.
foreign-error = error:{ $first }{ " " }
foreign-tip = tip:{ $first }{ " " }
foreign-try-help = For more information, try '{ $first }'.
foreign-repeated = the argument '{ $first }' cannot be used multiple times
foreign-conflict = the argument '{ $first }' cannot be used with '{ $second }'
foreign-conflicts = the argument '{ $first }' cannot be used with:
foreign-no-value = a value is required for '{ $first }' but none was supplied
foreign-bad-value-because = invalid value '{ $first }' for '{ $second }':{ " " }
foreign-bad-value = invalid value '{ $first }' for '{ $second }'
foreign-extra-value = unexpected value '{ $first }' for '{ $second }' found; no more were expected
foreign-unknown-command = unrecognized subcommand '{ $first }'
foreign-unknown-argument = unexpected argument '{ $first }' found
foreign-required = the following required arguments were not provided:
foreign-not-unicode = invalid UTF-8 was detected in one or more arguments
foreign-similar-argument = a similar argument exists: '{ $first }'
foreign-similar-value = a similar value exists: '{ $first }'
foreign-similar-command = a similar subcommand exists: '{ $first }'
foreign-similar-commands = some similar subcommands exist:{ " " }
foreign-as-value = to pass '{ $first }' as a value, use '{ $second }'
foreign-flag-of-command = '{ $first }' exists
foreign-command-after-dashes = subcommand '{ $first }' exists; to use it, remove the '{ $second }' before it
foreign-not-whole = invalid digit found in string
foreign-no-whole = cannot parse integer from empty string
foreign-not-number = invalid float literal
foreign-no-number = cannot parse float from empty string
foreign-too-large = number too large to fit in target type
foreign-zero = number would be zero for non-zero type
foreign-out-of-range = { " " }is not in{ " " }
foreign-no-such-file = No such file or directory (os error { $first })
foreign-denied = Permission denied (os error { $first })
foreign-is-folder = Is a directory (os error { $first })
foreign-not-folder = Not a directory (os error { $first })
foreign-disk-full = No space left on device (os error { $first })
foreign-read-only = Read-only file system (os error { $first })
foreign-unknown-key = unknown field `{ $first }`, expected one of{ " " }
foreign-missing-key = missing field `{ $first }`
foreign-repeated-key = duplicate key
foreign-wrong-type = invalid type: { $first }, expected{ " " }
foreign-unquoted = string values must be quoted, expected literal string

## Marks that count from another number than 0

help-marks-from = Show the start's depth as N, for marks, dfs, bfs and bidirectional; 2 matches --format table [default: 0]
step-mark-counted-from = Mark { $cell } with its depth, { $depth }: the start has { $first }, and each move adds 1.
sign-depth-mark = marked with its depth

## The comments in the real programs

code-comment-no-mark = INF: no mark
code-comment-mark-stays = the mark stays
code-comment-not-else = not else

## A wrong command

command-mistyped =
    { $word }: there is no such command or file
    help: did you mean `maze-tui { $command }`?
command-unknown =
    { $word }: there is no such command or file
    help: `maze-tui --help` lists the commands
command-not-first =
    without a command as its first word, maze-tui takes only one file
    help: put the command before the file and the flags, as in `maze-tui solve FILE --solver bfs`

## Rows of the help

keys-type-quiz = Type quiz: predict each step
keys-pages = Previous, next page
keys-choices = Answer the page's question
