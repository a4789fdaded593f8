### Languages

help-lang = The language of every sentence [default: that of MAZE_TUI_LANG, or else of the system]
notice-input-method = An input method took that key. Switch it off, often with Shift, and press the key again.
test-program-cannot-run = cannot run the program
# What an error is about, and the error.
with-subject = { $subject }: { $rest }

## What libraries and the system write. Each English message must stay exactly as they write it.

foreign-usage = Usage:
foreign-commands = Commands:
foreign-arguments = Arguments:
foreign-options = Options:
foreign-default = [default: { $first }]
foreign-values = [possible values: { $first }]
foreign-values-heading = Possible values:
foreign-help-more = Print help (see more with { $first })
foreign-help-less = Print help (see a summary with { $first })
foreign-help-command = Print this message or the help of the given subcommand(s)
foreign-help-commands = Print help for the subcommand(s)
foreign-help = Print help
foreign-version = Print version
foreign-man-name = .SH NAME
foreign-man-synopsis = .SH SYNOPSIS
foreign-man-description = .SH DESCRIPTION
foreign-man-options = .SH OPTIONS
foreign-man-commands = .SH SUBCOMMANDS
foreign-man-extra = .SH EXTRA
foreign-man-version = .SH VERSION
# $first is the end of the colour. The space is part of the message, so that a language can leave it out.
foreign-error = error:{ $first }{ " " }
foreign-tip = tip:{ $first }{ " " }
foreign-try-help = For more information, try '{ $first }'.
foreign-repeated = the argument '{ $first }' cannot be used multiple times
foreign-conflict = the argument '{ $first }' cannot be used with '{ $second }'
foreign-conflicts = the argument '{ $first }' cannot be used with:
foreign-no-value = a value is required for '{ $first }' but none was supplied
foreign-bad-value-because = invalid value '{ $first }' for '{ $second }':{ " " }
foreign-bad-value = invalid value '{ $first }' for '{ $second }'
foreign-extra-value = unexpected value '{ $first }' for '{ $second }' found; no more were expected
foreign-unknown-command = unrecognized subcommand '{ $first }'
foreign-unknown-argument = unexpected argument '{ $first }' found
foreign-required = the following required arguments were not provided:
foreign-not-unicode = invalid UTF-8 was detected in one or more arguments
foreign-similar-argument = a similar argument exists: '{ $first }'
foreign-similar-value = a similar value exists: '{ $first }'
foreign-similar-command = a similar subcommand exists: '{ $first }'
foreign-similar-commands = some similar subcommands exist:{ " " }
foreign-as-value = to pass '{ $first }' as a value, use '{ $second }'
foreign-flag-of-command = '{ $first }' exists
foreign-command-after-dashes = subcommand '{ $first }' exists; to use it, remove the '{ $second }' before it
foreign-not-whole = invalid digit found in string
foreign-no-whole = cannot parse integer from empty string
foreign-not-number = invalid float literal
foreign-no-number = cannot parse float from empty string
foreign-too-large = number too large to fit in target type
foreign-zero = number would be zero for non-zero type
foreign-out-of-range = { " " }is not in{ " " }
foreign-no-such-file = No such file or directory (os error { $first })
foreign-denied = Permission denied (os error { $first })
foreign-is-folder = Is a directory (os error { $first })
foreign-not-folder = Not a directory (os error { $first })
foreign-disk-full = No space left on device (os error { $first })
foreign-read-only = Read-only file system (os error { $first })
foreign-unknown-key = unknown field `{ $first }`, expected one of{ " " }
foreign-missing-key = missing field `{ $first }`
foreign-repeated-key = duplicate key
foreign-wrong-type = invalid type: { $first }, expected{ " " }
foreign-unquoted = string values must be quoted, expected literal string

## Marks that count from another number than 0

help-marks-from = Show the start's depth as N, for marks, dfs, bfs and bidirectional; 2 matches --format table [default: 0]
step-mark-counted-from = Mark { $cell } with its depth, { $depth }: the start has { $first }, and each move adds 1.
sign-depth-mark = marked with its depth

## The comments in the real programs

code-comment-no-mark = INF: no mark
code-comment-mark-stays = the mark stays
code-comment-not-else = not else

## A wrong command

command-mistyped =
    { $word }: there is no such command or file
    help: did you mean `maze-tui { $command }`?
command-unknown =
    { $word }: there is no such command or file
    help: `maze-tui --help` lists the commands
command-not-first =
    without a command as its first word, maze-tui takes only one file
    help: put the command before the file and the flags, as in `maze-tui solve FILE --solver bfs`

## Rows of the help

keys-type-quiz = Type quiz: predict each step
keys-pages = Previous, next page
keys-choices = Answer the page's question
