### Checking the answer of another program

## The command

check-both-piped = the maze and the answer cannot both be standard input

