"""Print the number of solutions of a native maze file with one goal, by Graphillion, at its best settings."""

import sys
from pathlib import Path

from graphillion import GraphSet  # type: ignore[import-untyped]


def main() -> None:
    """Count the paths from S to E in the file that the first argument names."""
    rows = Path(sys.argv[1]).read_text(encoding="ascii").splitlines()
    floor = {(row, col): tile for row, line in enumerate(rows) for col, tile in enumerate(line) if tile != "#"}
    edges = [((row, col), to) for row, col in floor for to in ((row, col + 1), (row + 1, col)) if to in floor]
    place = {tile: cell for cell, tile in floor.items()}
    GraphSet.set_universe(edges, traversal="as-is")
    print(GraphSet.paths(place["S"], place["E"]).len())


if __name__ == "__main__":
    main()
