
## Moves

maze-up-left = up-left
maze-up-right = up-right
maze-down-left = down-left
maze-down-right = down-right
maze-not-an-order = an order has each direction once: such as udlr, or with diagonals u,ur,r,dr,d,dl,l,ul, or dr for down and right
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
