## Help for the screen's flags

help-watch-file = The maze to open: text, source code or an image; - is standard input. With none, a menu
help-watch-paused = Open it paused, at step 0
help-watch-step = Open it paused, at this step
help-watch-solution = Open it paused, at this solution
help-watch-versus = A second solver beside the first, in the same order
help-watch-replay = Play another program's paths or trace, up to its first fault
help-watch-expect = What the replayed program was to find
help-watch-theme = The colours. By default they follow the terminal's background
help-watch-colours = How many colours to use [default: what the terminal has; none under NO_COLOR]
help-watch-ascii = Use no character outside ASCII
help-colours-none = No colour at all
help-colours-16 = The 16 basic colours
help-colours-256 = 256 colours
help-colours-true = 24-bit colour

## Help for `completions` and `man`

help-completions = Print completions for a shell
help-completions-shell = The shell
help-completions-examples =
    Examples:
      maze-tui completions bash > ~/.local/share/bash-completion/completions/maze-tui
      maze-tui completions fish > ~/.config/fish/completions/maze-tui.fish
help-man = Print the manual page, or write one for each command to a folder
help-man-folder = Where to write the pages
help-man-examples =
    Examples:
      maze-tui man | man -l -
      maze-tui man ~/.local/share/man/man1

## Starting and ending the screen

watch-menu-needs-terminal = the menu needs a terminal; give a FILE, or see --help
watch-replay-needs-terminal = --replay needs a terminal; `maze-tui check` prints the verdict
watch-both-piped = FILE and ANSWER cannot both be standard input
watch-answer-unreadable = cannot read { $file }
# The name of an answer that came from standard input.
watch-piped-answer = the answer
terminal-unusable = cannot use this terminal
terminal-failed = the terminal failed: { $cause }
terminal-panicked = the program has failed

## Writing a file

write-exists = { $file } exists: add --force to replace it
write-failed = cannot write { $file }
write-folder-failed = cannot write to { $folder }
write-read-only = the file is read-only
write-link-circle = its symbolic links go round in a circle
write-broke-off = { $cause }; the file may be damaged, but all of the new contents are in { $spare }
write-note = note: { $note }

## Recovery

recovery-title = recovered edits
recovery-offer = { $path } has edits that were never saved.
recovery-age-minutes =
    { $minutes ->
        [0] The last edit was less than a minute ago.
        [one] The last edit was 1 minute ago.
       *[other] The last edit was { $minutes } minutes ago.
    }
recovery-age-hours = The last edit was { $hours } hours ago.
recovery-age-days = The last edit was { $days } days ago.
recovery-unknown-maze = Warning: they may be edits to a different maze, not the one that is in { $name } now.
recovery-changed-maze = Warning: they are edits to a different maze. { $name } has changed since it was opened for them.
recovery-other-maze =
    Warning: they are edits to a different maze.
    That time, { $name } was opened with:
    { $flags }
recovery-other-maze-no-flags =
    Warning: they are edits to a different maze.
    That time, { $name } was opened with no options.
recovery-offer-question = Open the edits?
recovery-opened = The edits are back. { $save } saves them; { $undo } goes back to the file.
recovery-opened-no-file = The edits are back. { $save } saves them in a file.
recovery-delete-title = delete the edits
recovery-delete = Delete { $path }? The edits in it cannot be brought back.
recovery-deleted = Deleted { $path }.
recovery-not-deleted = Not deleted: { $cause }.
recovery-unreadable = { $path } cannot be read: { $cause }
recovery-failed = No recovery file could be written, so a crash would lose these edits. { $why }
recovery-menu-name = recover { $name }
recovery-menu = Edits to "{ $name }" were never saved. Open this row to recover or delete them.
recovery-written = The unsaved edits are in { $file }
recovery-not-written = error: the unsaved edits could not be written: { $cause }

## Saving

save-other-maze-title = a different maze
save-other-maze = The recovered edits may be for a different maze. If you save here, the maze that is in { $name } now is lost. Replace it?
save-unsaved-recovered =
    Save the changes to { $name }?
    If you do not save, the recovered edits are deleted. You cannot get them back.
save-saved-as = Saved { $name }. It is in the folder { $folder }
answer-delete-edits = delete the edits
answer-delete-and-save = delete the maze in the file, and save mine

## Why a save failed

obstacle-not-a-file = That is not a file that can be saved to.
obstacle-image-name = That is a name for a picture, but a maze is saved as text.
obstacle-recovery-name = The program uses that name for unsaved edits, and deletes such files.
obstacle-no-cells = This kind of file cannot be edited cell by cell.
obstacle-other-size = The maze's size has changed, so the file cannot be edited cell by cell.
obstacle-ends-from-flags = You moved the start or a goal, but --start or --goal would put it back.
obstacle-hidden-marker = You changed a cell where the file has { $symbol }. You cannot see this { $symbol } because of --start or --goal.
obstacle-other-ends = This file cannot show the new start or goal.
obstacle-other-walls = The edited file would be read back with other walls.
obstacle-unreadable = The edited file could not be read back: { $cause }.
save-error-changed = The file has changed on disk.
save-error-exists = A file of that name exists.
save-error-no-folder = There is no such folder.
save-error-read-only = The file or its folder is read-only.
save-error-no-room = There is no room for it on the disk.
save-error-other = The system says: { $cause }.
