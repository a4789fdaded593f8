### Reading and writing maze files. A message whose id ends in `-hint` follows "help:", and says what to do.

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

read-standard-input = standard input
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
read-picture-has-no-wall = the picture comes out with no wall
read-picture-has-no-grid = the picture shows no regular grid of cells, so it can only be read with a cell for each pixel
read-colour-unclear = many cells are { $colour }, which may be wall or floor

## Which symbols are walls. $symbols is a list such as '#' (12), '.' (8).

read-wall-assumed = '{ $symbol }' is taken for the wall, and all else for floor
read-wall-by-legend = { $symbol } is taken for the wall, since the file says so
read-one-is-wall = { $one } is taken for the wall, and { $zero } for floor
read-zero-by-ends = { $zero } is taken for the wall, since the stated ends are on { $one }s
read-zero-by-corners = { $zero } is taken for the wall, since both corners are { $one } and the border is far from closed
read-zero-by-rooms = { $zero } is taken for the wall, since { $zero }s enclose rooms of { $one }
read-either-wall = either symbol may be the wall: the symbols are { $symbols }
read-legend-disagrees = the file says two different things of its symbols
read-only-rival-solves = the maze has no solution if '{ $wall }' is the wall, but has one if '{ $rival }' is
read-either-wall-hint = add --wall { $first } or --wall { $second }
read-corners-or-gaps = add --wall { $zero } to go from corner to corner on the { $one }s, or --wall { $one } with --start ROW,COL and --goal ROW,COL
read-no-such-wall = no cell holds the wall symbol '{ $symbol }'
read-name-the-walls = name each wall with --wall SYMBOL; the symbols are { $symbols }
read-symbols-unclear = cannot tell what the symbols mean: { $symbols }
read-symbols-hint = name each symbol that is a wall: --wall { $wall }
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
    [start] the start that the file names is not given as two plain numbers
   *[goal] the goal that the file names is not given as two plain numbers
}
read-end-twice = { $end ->
    [start] the start that the file names is put in more than one place
   *[goal] the goal that the file names is put in more than one place
}
read-numbers-of-which-grid = the numbers beside this grid may be its ends, or may belong to another grid
read-stated-ends-closed = the stated ends, { $ends }, are on a wall or outside
read-stated-base = the stated ends, { $ends }, may count from 0 or from 1
read-stated-order = the stated ends, { $ends }, may have the row or the column first
read-unused-marker = one cell holds '{ $symbol }', which may be an end
read-markers-unclear = '{ $symbol }' may be the start or the goal
read-markers-unclear-hint = add --start { $first } --goal { $second }, or --start { $second } --goal { $first }
read-s-is-start = 'S' is taken for the way in, and 'E' for the way out; --start E turns them round
read-ends-too-hint = you may also need { $flags }
read-cell-mentioned = the file mentions the cell { $cell }, which may be an end
read-adjacency-matrix = the grid is symmetric with 0s on its diagonal, so it may be the matrix of a graph and no maze
read-one-end-only = the file shows only one of the ends
read-give-ends = give the ends with --start ROW,COL and --goal ROW,COL; --wall names the walls
read-give-ends-such-as = give the ends with --start ROW,COL and --goal ROW,COL; the readings that fit are: { $readings }
read-no-ends = nothing shows where the start or the goal is: the symbols are { $symbols }, and the border has { $gaps ->
    [one] { $gaps } open cell
   *[other] { $gaps } open cells
}
read-no-start = nothing shows where the start is: the symbols are { $symbols }, and the border has { $gaps ->
    [one] { $gaps } open cell
   *[other] { $gaps } open cells
}
read-no-goal = nothing shows where the goal is: the symbols are { $symbols }, and the border has { $gaps ->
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
