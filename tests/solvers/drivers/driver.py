# What a listing needs round it. It prints each event, and each path that the listing reports.
import sys
from collections import deque

INF = 9999
LISTINGS = []  # The test fills this in.


def print_path():
    print("path", *(f"{r},{c}" for r, c in path))


keep_best = print_path


def print_and_exit():
    print_path()
    sys.exit()


def is_open(r, c):
    return 0 <= r < rows and 0 <= c < cols and grid[r][c] != "#"


# A call asks this once, straight after it has marked its cell.
def is_goal(r, c):
    if calls and (mark[r][c] or depth[r][c] == calls - 1):
        print("mark", r, c, calls - 1)
    if grid[r][c] == "E":
        print("solution", r, c, calls - 1 if calls else depth[r][c])
    return grid[r][c] == "E"


def is_cut_off(r, c):
    seen = [(r, c)]
    for y, x in seen:
        if grid[y][x] == "E":
            return False
        near = [(y + dr, x + dc) for dr, dc in moves]
        seen += [
            (y, x)
            for y, x in near
            if is_open(y, x) and not mark[y][x] and (y, x) not in seen
        ]
    print("prune", r, c, calls)
    return True


# A cell is marked after it has joined the queue, so it is told of when the queue is next used.
class Queue(deque):
    told = 0

    def popleft(self):
        for r, c in list(self)[self.told :]:
            print("push", r, c, depth[r][c])
            print("mark", r, c, depth[r][c])
        r, c = super().popleft()
        self.told = len(self)
        print("visit", r, c, depth[r][c])
        return r, c


def traced(r, c, *more):
    global calls
    print("push", r, c, calls)
    calls += 1
    if calls > most_calls:
        sys.exit()
    if body(r, c, *more):
        return True
    calls -= 1
    print("backtrack", r, c, calls)


for line in sys.stdin:
    words = line.split()
    run, rows, cols, sr, sc, most_calls, *steps = map(int, words[:14])
    moves, grid = list(zip(steps[::2], steps[1::2])), words[14:]
    mark, depth = [[False] * cols for _ in grid], [[INF] * cols for _ in grid]
    path, queue, calls, explore = [], Queue(), 0, None
    source, start = LISTINGS[run]
    exec(source)  # noqa: S102
    body, explore = explore, traced
    try:
        exec(start)  # noqa: S102
    except SystemExit:
        pass
    print("done")
