
## A maze for paper

help-export-style = The manner of drawing
help-style-screen = As on the screen, with a caption, rulers and a legend
help-style-print = For paper: thin black walls on white, a title and the ends. --solved adds a solution
help-export-solved = Draw a shortest path, or the best path of --solver
print-untitled = Maze
print-has-no-place = --style print draws only the maze and one path, so it cannot be used with { $flag }
print-is-no-gif = --style print makes an .svg, a .png or an .html, and no .gif
export-letters-missing = { $number ->
    [one] no font on this computer has { $letters }, so it is drawn as a box; in an SVG it stays text
   *[other] no font on this computer has { $number } of the letters, such as { $letters }, so they are drawn as boxes; in an SVG they stay text
}

## Reading pictures

read-carried-changed = this picture was changed after it was exported, so it may no longer show the maze that it carries
read-carried-changed-hint = to open the maze as it was exported, give --wall { $wall }
read-carried-damaged = the maze that this picture carries is damaged, or takes more than the limit of { $limit } MiB
read-grey-unclear = some rooms of the picture are grey, and they may be wall or floor

## The screen

keys-thin-walls = Switch between thin walls and blocks
screen-picture-saved-with-note = Saved { $name }, but { $note }.
export-end-out-of-reach = note: the end of { $solver } is out of reach, so this is step { $step }
legend-found = path found
export-ending-worked-out = The search takes too many steps to be run here. This is what it ends with.
zoomed-in-to-cells = Zoomed in, so that each cell has room. { $key } shows the whole maze again.
caption-found = done · found { length-in-moves }
caption-found-and-cost = done · found { length-and-cost }

## Making and shaping a maze

making-ends = The maze is finished at step { $step }.
generate-step-after-end = note: the maze is finished at step { $step }
keys-solve-made-maze = Solve the finished maze
edit-tool-in-hand = { $paint ->
    [wall] Drag with the mouse to draw the next one, of wall.
    [floor] Drag with the mouse to draw the next one, of floor.
   *[other] Drag with the mouse to draw the next one, of cost { $paint }.
}
edit-one-of-goals = This is one of { $goals } goals. { $key } on a goal removes it.
edit-shape-not-laid = Not saved: first draw the shape with { $lay }, or give it up with { $cancel }.
recovery-kept-for-other-maze = Unsaved edits to another maze are kept. The menu ({ $key }) has them.
