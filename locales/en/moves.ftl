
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
