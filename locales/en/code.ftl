
## A solver's name for people, and the languages of its code

solver-with-pruning = { $solver } with pruning
solver-with-ties = { $solver } with ties
solver-with-mistake = { $solver }, mistake { $mistake }
language-pseudo = Pseudocode
language-c = C
language-python = Python
language-java = Java

## One call on the stack, and what it is doing. Keep each phrase within 16 columns.

frame-call = explore{ $cell }
frame-went = went { $dir }
frame-next = { $dir } is next
frame-goal = at a goal
frame-begins = just called
frame-returns = will return

## The mistakes, in one line and at length

help-mistake = Run the solver with one line wrong. It chooses its own solver
help-mistake-no-unmark = backtrack: the mark stays when a call returns
help-mistake-no-overwrite = marks: a marked cell is never entered again
help-mistake-start-unmarked = backtrack: the start is not marked
help-mistake-no-mark = backtrack: nothing is marked
help-mistake-no-pop = backtrack: dead ends stay in the path
help-mistake-stop-at-first = backtrack: it stops at its first solution
help-mistake-past-goal = backtrack: it walks on from a goal
help-mistake-direction-left-out = backtrack: the last direction is never tried
promise-no-unmark = A mistake: a mark stays after its call has returned. The first route to a cell then blocks all others, so solutions are lost.
promise-no-overwrite = A mistake: a mark is never overwritten. An early, long route then blocks a later, shorter one.
promise-start-unmarked = A mistake: the first call marks nothing. A path can then go through the start a second time.
promise-no-mark = A mistake: nothing is marked. The search goes to and fro between two cells, until the stack overflows.
promise-no-pop = A mistake: a cell stays in the path after its call has returned. The search is right, but it prints every cell that it has ever entered.
promise-stop-at-first = A mistake: the search stops at its first solution, so the others are lost.
promise-past-goal = A mistake: a call does not return at a goal. That wastes steps, and with several goals it reports paths that run through one.
promise-direction-left-out = A mistake: the loop ends one direction early, so each solution that needs that move is lost.
mistake-needs-solver = --mistake { $mistake } is a mistake in { $needed }, not in { $solver }. Leave out --solver
mistake-with-variant = --mistake { $mistake } cannot go with --{ $flag }: each changes one line of the plain solver
mistake-finds-none = with this mistake, the solver reports no solution
mistake-overflow = stack overflow: nothing is marked, so the calls went deeper than any path could be

## The changed lines of pseudocode. With its indent, each must fit in 34 columns.

code-no-unmark = (cell keeps its mark)
code-start-unmarked = add cell; mark all but the first
code-no-mark = add cell to the path (no mark)
code-no-pop = (cell stays in the path)
code-else-fewer-ways = { code-else-each-way }

## What a mistaken solver has just done

step-push-start-unmarked = Call explore{ $cell }, at the start. It gets no mark, so a path can come back to it.
step-push-unmarked = Go { $dir }: call explore{ $cell }. No mark says whether it has been there before.
step-return-stale = Its mark stays, which is the mistake. { CAPITAL($back) }.
step-return-unpopped = It stays in the path, which is the mistake. { CAPITAL($back) }.
step-solution-with-dead-ends = { $cell } is a goal. For solution { $number } it prints every cell that it has entered so far, and not only the { $length } of the path.
refused-stale = { $number ->
    [one] an old mark { $sides }
   *[other] old marks { $sides }
}

## Where a mistaken solver parts from the right one, and what it loses

parting-no-unmark = Here they differ: { $cell } is not on the path, but its old mark keeps the search out.
parting-no-overwrite = Here they differ: { $cell } keeps its old mark of { $mark }, though this route has depth { $depth }.
parting-unmarked = Here they differ: { $cell } gets no mark, so nothing stops a path from coming back to it.
parting-no-pop = Here they differ: the search has come back from { $cell }, but that cell is still in the path that it prints.
parting-stop-at-first = Here they differ: the right solver returns from { $cell } to look for more solutions, and this one stops.
parting-past-goal = Here they differ: a path ends at the goal { $cell }, but this solver walks on.
parting-direction-left-out = Here they differ: the right solver goes on to { $cell }, in a direction that this one never tries.
lost-nothing = No solution lies that way this time.
lost-unknown = Any solution that way is lost.
lost-solutions = { $solutions ->
    [one] It loses { $solutions } solution, of { $length }.
   *[other] It loses { $solutions } solutions; the best has { $length }.
}
lost-at-least = It loses { $solutions } or more solutions.

## The score of a mistaken solver

score-overflow = Stack overflow: { $calls } calls are waiting, more than there are open cells. With no marks, it would go to and fro for ever.
score-none = Done: it found no solution.
score-found = { $found ->
    [one] Done: it found { $found } solution.
   *[other] Done: it found { $found } solutions.
}
score-found-of = Done: it found { $found } of { $total }.
score-too-many = Done: it reported { $found } paths, where there are { $total }.
score-with-dead-ends = Done: it reached a goal each time that it should, but it printed every cell that it had entered, dead ends too.
score-length = Done: its best path has { $length }.
score-longer = Done: its best path has { $length }, where { $shortest } will do.
score-lucky = Done: its best path has { $length }. In this maze that is still a shortest.
