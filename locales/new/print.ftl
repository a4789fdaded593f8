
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
thin-walls-need-zoom = Thin walls show when each cell does. Press { $key } to zoom in.
screen-picture-saved-with-note = Saved { $name }, but { $note }.
export-end-out-of-reach = note: the end of { $solver } is out of reach, so this is step { $step }
legend-found = path found
export-ending-worked-out = The search takes too many steps to be run here. This is what it ends with.
