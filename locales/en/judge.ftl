### Testing a program, and checking the answers of a class

## Help: test

help-test = Run a program on many mazes, and find a small one on which it fails
help-test-long =
    { help-test }

    A trial is SAMPLE with other walls. It lies under SAMPLE's own name in a fresh folder, where COMMAND runs with the same bytes on its standard input. An argument that names SAMPLE means the trial. SAMPLE itself is never changed.

    This is not a sandbox: COMMAND runs with all your rights, so give it only programs that you trust. Exits with 0 where every trial passes, with 1 where one fails, and with 2 where COMMAND cannot be run or its answer cannot be read.
help-test-examples =
    Examples:
      maze-tui test sample.in --expect shortest -- ./homework
      maze-tui test ./maze.py --expect all -- python3 maze.py
      maze-tui test maze.c -o failing.c -- sh -c 'cc maze.c && ./a.out'
      maze-tui test mazes/shortest.txt --expect shortest -- maze-tui solve - --solver dfs
help-test-sample = A maze that the program can solve: its input, or its source if the maze is in there
help-test-command = The program and its arguments. No shell is involved
help-test-runs = How many trials to run
help-test-seed = Another number gives other trials
help-test-timeout = How long one run may take
help-test-solvable = Leave out the mazes that have no solution
help-test-output = Write the failing maze here, in SAMPLE's form, and what the program printed to OUT.out
help-test-force = Replace those files if they exist
progress-testing = testing

## Why a test cannot be run

test-bad-timeout = a timeout is a number of seconds above 0, such as 5 or 0.5
test-not-a-file = SAMPLE must be a file, because each trial is a changed copy of it
test-bad-output = -o needs the name of another file than SAMPLE, which is never changed
test-cannot-run = cannot run the program: { $cause }
test-cannot-write = cannot write other mazes in the form of SAMPLE. { $cause }
test-sample-unread = the program's answer to SAMPLE cannot be read, so no trial was run

## The result of a test

test-passed = { $unsolvable ->
    [0] Passed: the program is right on the sample and on all { $runs } trials.
   *[other] Passed: the program is right on the sample and on all { $runs } trials, { $unsolvable } of them with no solution.
}
# $number is that of the trial, or 0 for the sample.
test-failed = { $number ->
    [0] The program fails on the sample itself. Here is that maze, with as many more walls as keep it failing:
   *[other] The program fails on trial { $number }. Here is that maze, with as many more walls as keep it failing:
}
test-failed-like-sample = The program fails on trial { $number }, for which it prints the same as for the sample. Does it read its maze from somewhere else? Here is that maze:
test-unclear = No trial failed, but the answers to { $unclear } of { $runs } could not be judged. The first is that to trial { $number }:
test-printed = The program printed:
test-printed-nothing = The program printed nothing.
test-right-none = The right answer is that there is no solution.
test-right-shortest = { $moves ->
    [one] A right answer is this shortest path, of { $moves } move:
   *[other] A right answer is this shortest path, of { $moves } moves:
}
test-right-all = { $solutions ->
    [one] The right answer is this one solution:
   *[other] The right answer is these { $solutions } solutions:
}
test-right-first = The right answer begins with these solutions:
test-hang = Wrong: the program hangs. It was ended after { $seconds } s; if it is only slow, raise --timeout.
test-flood = Wrong: the program floods its output. It was ended after { $limit } MiB.
test-silent = Wrong: the program prints no path, but the maze has a solution.
test-replay = To replay it: { $command }
test-written = The maze is in { $file }, and what the program printed is in { $answer }.
test-not-written = To get { $file } and { $answer }, run this test again with -o { $file }

## The answers of a class

class-with-fault = { $verdict } Line { $line }: { $fault }.
class-empty = Not judged: the answer is empty.
class-cannot-tell = Not judged: { $reason }.
class-total = { $answers ->
    [one] { $answers } answer: { $right } right, { $wrong } wrong, { $unjudged } not judged.
   *[other] { $answers } answers: { $right } right, { $wrong } wrong, { $unjudged } not judged.
}
class-cause = { $answers } × { $name }: { $cause }.
