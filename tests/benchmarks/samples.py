"""Writes a random maze in every input format: samples.py CLI DIRECTORY SIDE."""

import json
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import gi

gi.require_version("GdkPixbuf", "2.0")
from gi.repository import GdkPixbuf, GLib  # noqa: E402

CLASS_SIZE = 40


def format_micromouse(rows: list[str]) -> str:
    lines = []
    for number, row in enumerate(rows):
        parts = [""] * len(row)
        parts[0::2] = row[0::2].translate(str.maketrans("#.", "| " if number % 2 else "oo"))
        parts[1::2] = map({"#": "---", ".": "   ", "S": " S ", "G": " G "}.get, row[1::2])
        lines.append("".join(parts))
    return "\n".join(lines)


def save_images(rows: list[str], directory: Path) -> None:
    """Two pixels to a cell, with an opening at the top and one at the bottom."""
    rows = ["#." + rows[0][2:], *rows[1:-1], rows[-1][:-2] + ".#"]
    pixels = "".join(rows).encode().translate(bytes.maketrans(b"#.SG", b"\0\xff\xff\xff"))
    channels = bytearray(3 * len(pixels))
    channels[0::3] = channels[1::3] = channels[2::3] = pixels
    side = len(rows)
    image = GdkPixbuf.Pixbuf.new_from_bytes(GLib.Bytes(bytes(channels)), GdkPixbuf.Colorspace.RGB,
                                            False, 8, side, side, 3 * side)
    image = image.scale_simple(2 * side, 2 * side, GdkPixbuf.InterpType.NEAREST)
    image.savev(str(directory / "maze.png"), "png", ["compression"], ["1"])
    image.savev(str(directory / "maze.jpeg"), "jpeg", ["quality"], ["95"])


def save_answers(solution: dict, rows: list[str], directory: Path) -> None:
    """Writes KIND.answer for each kind of answer. An incorrect one is read in full, too."""
    path = solution["path"]
    cells = "".join(f"({row}, {column})\n" for row, column in path)
    letters = {(0, 1): "R", (1, 0): "D", (0, -1): "L", (-1, 0): "U"}
    drawing = [list(row) for row in rows]
    for row, column in path[1:-1]:
        drawing[row][column] = "*"
    answers = {
        "dequeues": cells,
        "path": cells,
        "directions": "".join(letters[b[0] - a[0], b[1] - a[1]] for a, b in pairwise(path)),
        "drawing": "\n".join(map("".join, drawing)),
        "distances": json.dumps(solution["distances"]).replace("null", "-1").replace("], ", "],\n"),
        "length": str(len(path) - 1),
        "components": "1",
    }
    for kind, answer in answers.items():
        (directory / f"{kind}.answer").write_text(answer + "\n")


def main(cli: str, directory: Path, side: int) -> None:
    def run_cli(*arguments: str) -> str:
        return subprocess.run([cli, *arguments], cwd=directory, check=True, capture_output=True,
                              text=True).stdout

    for kind in ("maze", "terrain"):
        run_cli("generate", kind, "--size", f"{side}x{side}", "--output", f"{kind}.grid")
    for name in ("maze.txt", "maze.map", "maze.py", "terrain.csv"):
        run_cli("convert", str(Path(name).with_suffix(".grid")), "--output", name)

    rows = (directory / "maze.txt").read_text().split()
    solution = json.loads(run_cli("solve", "maze.grid", "--json", "--distances"))
    path = solution["path"]
    save_answers(solution, rows, directory)
    digits = str.maketrans(".#SG", "0123")
    (directory / "maze.json").write_text(
        "[" + ",\n".join(f"[{', '.join(row.translate(digits))}]" for row in rows) + "]")
    rows = [f"#{row}#" for row in ("#" * side, *rows, "#" * side)]
    (directory / "maze.mouse").write_text(format_micromouse(rows))
    save_images(rows, directory)

    (directory / "class").mkdir()
    for student in range(CLASS_SIZE):
        cells = path[:min(len(path), 10_000) - student % 4]
        (directory / f"class/{student}.txt").write_text("".join(f"({r}, {c})\n" for r, c in cells))
    # A program that never marks cells as visited prints until it is killed.
    (directory / "runaway.txt").write_text("(0, 0)\n(0, 1)\n" * (side * side * 3 // 7))
    (directory / "log.txt").write_text("still searching\n" * (side * side // 3) + "No path\n")


if __name__ == "__main__":
    main(str(Path(sys.argv[1]).resolve()), Path(sys.argv[2]), int(sys.argv[3]))
