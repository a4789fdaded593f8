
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
