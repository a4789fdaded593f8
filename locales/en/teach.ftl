
## What can be wrong in a lesson file

lesson-no-pages = this lesson has no pages
lesson-no-maze = the first page has no maze
lesson-bad-maze = this maze cannot be read: { $cause }
lesson-bad-maze-line = line { $line } of this maze cannot be read: { $cause }
lesson-clash = this `{ $key }` cannot go with the page's `{ $other }`
lesson-unknown-name = `{ $name }` is not known here
lesson-bad-order = this is not an order for the moves of this maze
lesson-no-variant = { $solver } cannot take `{ $key }`
lesson-bad-step = this is not a step
lesson-step-past-end = the search ends sooner, at step { $last }
lesson-no-parting = this page has no mistake that shows in its maze
lesson-solution-zero = there is no solution 0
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
lesson-hint-point = write the row and then the column, from [0, 0] to [{ $row }, { $col }]
lesson-hint-one-solver = name a solver on this page, with no `versus` and no `mistake`
lesson-hint-choices = write question = "..." and choices = [{"{"} text = "Yes", right = true {"}"}, {"{"} text = "No", why = "..." {"}"}]
