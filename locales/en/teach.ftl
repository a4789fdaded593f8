
## What can be wrong in a lesson file

lesson-no-pages = this lesson has no pages
lesson-no-maze = the first page has no maze
lesson-bad-maze = this maze cannot be read: { $cause }
lesson-bad-maze-line = line { $line } of this maze cannot be read: { $cause }
lesson-clash = this `{ $key }` cannot be used with the page's `{ $other }`
lesson-unknown-name = `{ $name }` is not known here
lesson-bad-order = this is not an order for the moves of this maze
lesson-no-variant = { $solver } cannot take `{ $key }`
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
lesson-hint-form = a lesson has title = "...", and then a [[page]] with text = "..." for each page. Words go in quotes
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
keys-go-on-in-lesson = Go on to a lesson's next page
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
