### The commands: their help, notes and errors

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
help-convert-force = Replace OUT if it exists

## Help: generate

help-generate = Print a new maze
help-generate-long =
    { help-generate }

    Every algorithm but scatter makes a perfect maze, which has exactly one solution until --loops opens more walls. A seed gives the same maze on every system and in every version.
help-generate-examples =
    Examples:
      maze-tui generate --size 21x41
      maze-tui generate --size 20x30 --algorithm wilson --loops 0.1 --seed 7
      maze-tui generate --size 101x101 --algorithm scatter -o scatter.png
help-generate-size = Rows and columns of cells, walls included, such as 21x41
help-generate-algorithm = How to make it
help-generate-loops = The share of the inner walls to open afterwards, from 0 to 1
help-generate-seed = The number that fixes every random choice [default: a new one, shown on standard error]
help-generate-out = The file to write: a 0/1 grid for .csv, an image for .png, else native text; - is standard output
help-generate-force = Replace OUT if it exists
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
help-check-answer = What the program printed; - is standard input. Several answers get a row each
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
      maze-tui export mazes/shortest.txt -o marks.gif --solver marks --steps 0..90
      maze-tui export mazes/all-paths.txt -o slides.html --steps 0..57
      maze-tui export mazes/shortest.txt -o sheet.html --solver bfs --worksheet
      maze-tui export --lesson unmark -o unmark.html
help-export-out = The file to write: .svg, .png, .gif or .html; - is standard output
help-export-format = The kind of picture [default: by OUT's extension; for -, svg, or gif with --steps]
help-export-force = Replace OUT if it exists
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
command-standard-input = standard input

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
export-caption-step = step { $step }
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

