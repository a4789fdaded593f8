
test-solvable-hint = If your task promises that every maze has a solution, add --solvable.
test-fails = { $number ->
    [0] The program fails on the sample itself.
   *[other] The program fails on trial { $number }.
}
test-maze = Here is that maze:
test-maze-shrunk = It also fails on this simpler maze, which has more walls:
test-open = To open the maze: { $command }
test-write-first = First write { $file } and { $answer }: run this test again with -o { $file }
check-doubt-other-ends = these cells do not lead from this maze's start to its goal. If they are your answer, see that --start, --goal and --xy are your program's
check-doubt-claim = the words before this path may call it the shortest or the longest, and it is not. If they are only a title or a menu, print "Path:" before the path
check-try-test = To narrow down the cause on a simpler maze: { $command } YOUR-COMMAND
test-slow-flood = Wrong: the program floods its output. It was still printing when it was ended after { $seconds } s; if it is only slow, raise --timeout.
