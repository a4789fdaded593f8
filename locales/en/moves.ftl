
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
