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
slides-side-by-side = side by side
slides-needs-html = { $flag } makes a web page, so OUT must end in .html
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
