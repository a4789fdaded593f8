### Checking the answer of another program

## The command

check-both-piped = the maze and the answer cannot both be standard input
check-empty = the answer is empty. If the program crashed, as deep recursion does when it overflows the call stack, add 2>&1 to pass on its message; if it found nothing, have it print "no solution"
check-too-long = the answer is longer than { $limit } MiB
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
check-doubt-elsewhere = these cells are near neither the start nor a goal. If they are a path, see that --start and --goal are your program's
check-doubt-denial = it may say that there is no solution. Print "no solution" if there is none, and only then
check-doubt-number = it is not clear what this number measures. Print the path, and call a number "length" or "paths"; or say what is wanted with --expect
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

