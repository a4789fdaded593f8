"""Count a maze's solutions with Graphillion, at its best settings: graphillion_count.py MAZE EXPECTED.

MAZE is native text with one goal. The exit code is 0 only if the count is EXPECTED.
"""

import os
import sys
from pathlib import Path

# More threads only slow it down, and it reads this as it loads.
os.environ["OMP_NUM_THREADS"] = "1"

from graphillion import GraphSet  # type: ignore[import-not-found,import-untyped,unused-ignore]


def count(rows: list[str]) -> int:
    """Return the number of paths from S to E, with the edges in row order."""
    floor = {
        (row, col): tile
        for row, line in enumerate(rows)
        for col, tile in enumerate(line)
        if tile != "#"
    }
    edges = [
        ((row, col), to)
        for row, col in floor
        for to in ((row, col + 1), (row + 1, col))
        if to in floor
    ]
    place = {tile: cell for cell, tile in floor.items()}
    GraphSet.set_universe(edges, traversal="as-is")
    return int(GraphSet.paths(place["S"], place["E"]).len())


if __name__ == "__main__":
    solutions = count(Path(sys.argv[1]).read_text(encoding="ascii").splitlines())
    print(solutions)
    sys.exit(solutions != int(sys.argv[2]))
