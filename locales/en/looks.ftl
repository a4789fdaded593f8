

## The legend's signs. Each is one or two words, so that the legend fits in one row.

legend-wall = wall
legend-head = here
legend-next = next
legend-later = later
legend-refused = refused
legend-tried = tried
legend-freed = unmarked
legend-reached-by = came by

## The signs on the help page. Each has at most 32 columns.

sign-head = where the search is
sign-path = the path from the start to it
sign-next = where it goes next
sign-later = an open way, for later
sign-refused = a way that it may not take
sign-freed = unmarked: free to use again
sign-depth = marked: 7 moves from the start
sign-queued = waits in the queue
sign-trapped = no way to a goal from here
