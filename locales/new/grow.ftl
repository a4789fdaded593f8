## Making a maze: each algorithm's idea, in one line of 78 columns

making-idea-backtracker = This is the walk that solves a maze (dfs), but it digs, and in random order.
making-idea-prim = Prim grows one maze, by adding a random room from its frontier.
making-idea-kruskal = Kruskal joins sets of connected rooms, until only one set is left.
making-idea-wilson = Wilson builds walls along random walks, so every maze is as likely as another.
making-idea-division = Division splits a chamber with a wall, and then does the same to each half.
making-idea-binary-tree = Each room opens up or left, and needs to know nothing of the others.
making-idea-scatter = Walls fall by chance. Then the fewest are removed that leave a way through.

## Making a maze: step 0

making-ready-backtracker = All is solid wall. The code is that of the dfs solver, with two lines changed.
making-ready-solid = All is solid wall. The rooms will be dug at odd rows and columns.
making-ready-kruskal = No room has a door, so each is a set by itself. The walls are shuffled.
making-ready-wilson = Only the border is wall. Walls will join the posts, at even rows and columns.
making-ready-division = Only the border is wall, so the whole floor is one chamber.
making-ready-scatter = All is open floor.

## Making a maze: lines of pseudocode. With its indent, each must fit in 32 columns.

making-code-each-way = for each way, in random order:
making-code-if-no-mark = if the room is not marked:
making-code-dig = dig through the wall
making-code-first-room = dig out a random room
making-code-repeat = repeat:
making-code-list = add neighbours to the frontier
making-code-stop = if the frontier is empty: stop
making-code-pick = take a random room from it
making-code-connect = dig from there to the maze
making-code-each-wall = for each wall, in random order:
making-code-if-sets-differ = if it is between two sets:
making-code-join = open it, join the sets
making-code-keep = else: keep it
making-code-each-post = for each post with no wall:
making-code-until-wall = until the walk meets a wall:
making-code-walk = walk to a random neighbour
making-code-if-crossed = if the walk crosses itself:
making-code-erase = erase the loop
making-code-build = build a wall along the walk
making-code-divide = divide(chamber):
making-code-if-corridor = if it is one room wide: return
making-code-split = build a wall, leave one door
making-code-divide-one = divide(one half)
making-code-divide-other = divide(the other half)
making-code-corner = dig out the top left room
making-code-each-room = for each other room:
making-code-if-edge = if on an edge: dig along it
making-code-toss = else toss a coin: up or left
making-code-each-cell = for each cell:
making-code-drop = by chance, make it a wall
making-code-find-way = find the way with fewest walls
making-code-break = remove each of those walls
making-code-loops = open some walls, to make loops
making-code-widen = double a line, for an even size
making-code-finish = place the start and the goal

## Making a maze: the sentence on each step

making-first-call = Call explore{ $cell }: the walk begins in a random room.
making-call = Go { $dir }: dig through the wall, and call explore{ $cell }. The call for { $from } waits.
making-mark = Mark { $cell } by digging it out. { $ways ->
    [0] It is a dead end: every room next to it is marked.
    [one] One room next to it is not marked.
   *[other] It is a fork: chance picks one of { $ways } ways.
}
making-return = Every room next to { $cell } is marked. Return to explore{ $caller }.
making-last-return = The first call returns, so every room has been dug out.
making-first-room = Dig out { $cell }, a random room. The maze will grow from here.
making-list = { $rooms ->
    [0] No room next to { $cell } is new, so the frontier gets none.
    [one] Add the one new room next to { $cell } to the frontier.
   *[other] Add the { $rooms } new rooms next to { $cell } to the frontier.
}
making-frontier-empty = The frontier is empty, so every room has been dug out.
making-pick = { $rooms ->
    [one] Take { $cell }, the only room in the frontier.
   *[other] Take { $cell }, by chance, from the { $rooms } rooms in the frontier.
}
making-connect = Dig out { $cell }, and dig { $dir } to the maze. It gets one door, so there is no loop.
making-try-one-set = The next wall is { $cell }. It has the same set on both sides.
making-try-two-sets = The next wall is { $cell }. It is between two sets.
making-join = Open { $cell }. The two sets become one, of { $rooms } rooms.
making-keep = Keep { $cell }. Its rooms are already connected, so a door would make a loop.
making-first-post = The post { $cell } has no wall yet. A random walk begins there.
making-walk = Walk { $dir }, by chance, to { $cell }.
making-cross = Walk { $dir } to { $cell }. The walk has been there before, so it has made a loop.
making-erase = { $posts ->
    [one] Erase the loop: forget { $posts } post, and go on from { $cell }.
   *[other] Erase the loop: forget { $posts } posts, and go on from { $cell }.
}
making-meet = Walk { $dir } to { $cell }. There is a wall, so the walk ends.
making-build = Build { $cells } cells of wall along the walk from { $cell }. It touches the old walls once, so it shuts nothing in.
making-chamber = Divide the chamber from { $first } to { $last }, of { $rooms } rooms.
making-corridor = The chamber from { $first } to { $last } is one room wide. It stays as a corridor.
making-split-down = Build a wall down a random column, and leave one door, at { $cell }.
making-split-across = Build a wall along a random row, and leave one door, at { $cell }.
making-corner = Dig out { $cell }. Every other room will lead up and left to it.
making-edge = { $cell } is on an edge, so there is no choice: dig { $dir }.
making-toss = At { $cell } the coin says { $dir }: dig that way.
making-drop = By chance, { $cell } becomes a wall.
making-break = Remove the wall at { $cell }: it is on the way that crosses the fewest walls.
making-loop = Open { $cell }, a random wall. Its rooms were already connected, so this makes a loop.
making-widen = Rooms and walls fill only an odd size. Double a line of walls, and stretch the rooms beside it.
making-finish-perfect = The maze is made. It has no loop, so it has exactly one solution.
making-finish = The maze is made, and it has a way from the start to the goal.

## Making a maze: around it

making-title-frontier = { $size ->
    [one] frontier: { $size } room
   *[other] frontier: { $size } rooms
}
making-title-sets = { $size ->
    [one] all rooms are in one set
   *[other] { $size } sets; the next walls
}
making-title-walk = { $size ->
    [one] walk: { $size } post
   *[other] walk: { $size } posts
}
making-title-chambers = { $size ->
    [one] stack: { $size } chamber
   *[other] stack: { $size } chambers
}
making-title-nothing = it needs no stack
making-entry-chamber = { $rooms } rooms
making-entry-opened = opened
making-entry-one-set = inside one set
making-entry-two-sets = between two sets
making-recipe = { $algorithm } · seed { $seed }
making-top = making it
making-top-with-seed = making it from seed { $seed }
making-what-next = { $solve } solves it, { $edit } edits it, { $save } saves it, and { $again } makes another.
making-key-is-for-search = That key is for a search. Press { $key } to solve this maze.
hint-solve = solve
keys-go-on-or-solve = Go on to a lesson's next page, or solve the maze that is being made
legend-solid = not marked
legend-frontier = frontier
legend-set = set
legend-post = post
legend-walk = walk
legend-loop = loop
legend-erased = erased
legend-chamber = chamber

## Making a maze: the dialog

menu-watch-making = Choose an algorithm and a size, and watch the maze being made.
generator-new-title = new maze
generator-about-size = Type rows x columns, walls included, such as 21x41.
generator-about-loops = The share of the inner walls to open afterwards, from 0 to 1.
generator-about-seed = The same seed always gives the same maze.
generator-preview-corner = its top left corner
generator-preview-sample = a smaller sample

## Making a maze: the command

help-generate-at-length =
    { help-generate }

    The first six algorithms make a perfect maze, which has exactly one solution until --loops opens more walls. A seed gives the same maze on every system and in every version. With --watch, the screen shows how it is made.
help-generate-usage =
    Examples:
      maze-tui generate --size 21x41
      maze-tui generate --size 20x30 --algorithm wilson --loops 0.1 --seed 7
      maze-tui generate --size 101x101 --algorithm scatter -o scatter.png
      maze-tui generate --size 7x9 --algorithm prim --cell 30 -o making.gif
help-algorithm-open = Open floor, to draw walls on
help-algorithm-solid = Solid wall, to dig corridors in
help-algorithm-rooms = A lattice of rooms, to open doors in
help-generate-watch = Play the making of the maze on the screen
help-generate-step = Draw the making after N steps, as a picture in OUT
help-generate-steps = Draw steps A to B of the making, as a GIF or as slides
help-generate-output = The file to write: a 0/1 grid for .csv, an image for .png, the making for .gif or .html, else native text; - is standard output
generate-blank = { $algorithm } is a blank maze to draw on, so it has no loops to open and no steps to show
generate-too-large-to-watch = { $size } is too large to show step by step: the limit for that is { $limit } cells
generate-unknown-picture = { $file } must end in .gif, .svg, .png or .html, to hold a picture of the making
generate-picture-needs-file = --steps, --panes, --title and --cell are for a picture: name its file with -o
generate-watch-needs-terminal = --watch needs a terminal; -o FILE.gif writes the making as an animation
