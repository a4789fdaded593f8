## Help for the screen's flags

help-watch-file = The maze to open: text, source code or an image; - is standard input. With none, a menu
help-watch-paused = Open it paused, at step 0
help-watch-step = Open it paused, at this step
help-watch-solution = Open it paused, at this solution
help-watch-versus = A second solver beside the first, in the same order
help-watch-replay = Play another program's paths or trace, up to its first fault
help-watch-expect = What the replayed program was to find
help-watch-theme = The maze's colours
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
write-note = note: { $note }

## Recovery

recovery-title = recovered edits
recovery-offer = { $path } holds edits that were never saved. Open them?
recovery-offer-outdated =
    { $path } holds edits that were never saved.
    Take care: { $name } is newer than these edits. To save them would replace the newer maze. Open them?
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
save-outdated-title = the file is newer
save-outdated = { $name } is newer than the recovered edits. Overwrite it?
recovery-written = The unsaved edits are in { $file }
recovery-not-written = error: the unsaved edits could not be written: { $cause }

## Why a save failed

obstacle-not-a-file = That is not a file that can be saved to.
obstacle-image-name = Mazes are saved as text, and that is an image's name.
obstacle-no-cells = This kind of file cannot be edited cell by cell.
obstacle-other-size = The maze's size has changed, so the file cannot be edited cell by cell.
obstacle-ends-from-flags = The ends were chosen when the file was opened (--start, --goal). Opened that way again, it would not have these ends.
obstacle-hidden-marker = An edit would erase the file's own { $symbol }, which --start or --goal keeps off the screen.
obstacle-other-ends = The file has no way to show these ends.
obstacle-other-walls = The edited file would be read back with other walls.
obstacle-unreadable = The edited file could not be read back: { $cause }.
save-error-changed = The file has changed on disk.
save-error-exists = A file of that name exists.
save-error-no-folder = There is no such folder.
save-error-read-only = The file or its folder is read-only.
save-error-no-room = There is no room for it on the disk.
save-error-other = The system says: { $cause }.
