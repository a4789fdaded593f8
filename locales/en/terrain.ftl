
## Costs in the legend

legend-terrain = cost
legend-cost = cost so far
legend-estimate = g so far + h to go = f
screen-legend-cheapest = cheapest path
