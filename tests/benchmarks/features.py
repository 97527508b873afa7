"""Times each feature on a small grid and the largest: features.py CLI [LATENCY_BENCHMARK].

With LATENCY_BENCHMARK it times the window, and without it the command line."""

import os
import random
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from measure import ResourceUsage, measure_command

SIDES = (31, 4093)  # With a border of walls, the larger is still within the limits.
CASE_COUNT = 200  # The default of `test`.
MIN_TOTAL_MS = 300  # A command repeats, up to 3 times, until its total CPU time reaches this.

ALGORITHMS = ("bfs", "dfs", "dijkstra", "greedy", "astar", "bidirectional")
ANSWER_KINDS = ("dequeues", "path", "directions", "drawing", "distances", "length", "components")
TRACE_STEP_COUNTS = {63: 100, 1023: 10_000}  # By side. Each is compared with 10 times as many.

COMMANDS = [
    *(f"generate {kind} --size SIDExSIDE --output out.grid"
      for kind in ("maze", "loops", "scatter", "rooms", "terrain")),
    *(f"solve maze.{extension}"
      for extension in ("grid", "txt", "py", "json", "mouse", "png", "jpeg")),
    "solve maze.map --start 0,0 --goal none",
    "solve terrain.csv",
    *(f"solve terrain.grid --json --algorithm {name}"
      for name in ("bfs", "dfs", "dijkstra", "greedy", "astar")),
    *(f"solve terrain.grid {option} --moves {moves}" for option in ("--distances", "--components")
      for moves in ("orthogonal", "knight")),
    *(f"solve maze.grid --algorithm bidirectional --moves {moves}"
      for moves in ("orthogonal", "diagonal", "king", "knight")),
    "solve terrain.grid --distances --json --algorithm dijkstra --moves diagonal",
    "solve maze.grid --components --json --moves king",
    "trace maze.grid --steps 10000 --step-size line",
    "trace maze.grid --steps 10000 --json",
    "trace terrain.grid --steps 10000 --json --algorithm astar",
    *(f"convert terrain.grid --output out.{extension}"
      for extension in ("grid", "txt", "csv", "map", "c", "py", "java", "lua", "php")),
    *(f"render maze.grid --output out.{extension}" for extension in ("png", "svg", "pdf", "gif")),
    "render maze.grid --all-steps --output out.pdf",
    "render terrain.grid --algorithm astar --output out.gif",
    "check maze.grid CLASS --path",
    *(f"check maze.grid {kind}.answer --kind {kind}" for kind in ANSWER_KINDS),
    "check maze.grid length.answer --kind max-distance --goal none",
    "check maze.grid runaway.txt",
    "check maze.grid log.txt",
]

COMMANDS_WITHOUT_A_GRID = [
    *(f"code --language {language} --algorithm astar" for language in ("python", "java")),
    "worksheet --variants 200 --output out.pdf --key key.pdf",
    "snake --size 32x32 --output out.gif",
    *(f"snake --pilot {pilot} --size 32x32"
      for pilot in ("shortest", "careful", "cycle", "perfect")),
]


def measure_fastest_run(cli: Path, command: str, directory: Path) -> ResourceUsage:
    usages = []
    while len(usages) < 3 and sum(usage.cpu_ms for usage in usages) < MIN_TOTAL_MS:
        usages.append(measure_command([str(cli), *command.split()], cwd=directory))
    return min(usages)


def time_command(cli: Path, command: str, directory: Path, side: int) -> None:
    answers = " ".join(f"class/{path.name}" for path in directory.glob("class/*"))
    usage = measure_fastest_run(cli, command.replace("SIDE", str(side)).replace("CLASS", answers),
                                directory)
    print(f"  {usage.cpu_ms:7.0f} ms {usage.peak_mib:5.0f} MiB  {command}", flush=True)


def format_divided_grid(side: int) -> str:
    """Returns a random grid with a wall between its start and its goal, so no search ends early."""
    generator = random.Random(side)
    rows = [generator.choices(".#", (9, 1), k=side) for _ in range(side)]
    for row in rows:
        row[side // 2] = "#"
    rows[side // 2][side // 4] = "S"
    rows[side // 2][-side // 4] = "G"
    return "".join("".join(row) + "\n" for row in rows)


def time_trace_scaling(cli: Path, directory: Path) -> None:
    print("trace, for 10 times the steps (target: 12 times the time)")
    for side, step_count in TRACE_STEP_COUNTS.items():
        (directory / "divided.txt").write_text(format_divided_grid(side))
        for algorithm in ALGORITHMS:
            command = f"trace divided.txt --algorithm {algorithm} --steps"
            short_ms, long_ms = (measure_fastest_run(cli, f"{command} {count}", directory).cpu_ms
                                 for count in (step_count, 10 * step_count))
            print(f"  {long_ms / short_ms:5.1f} times ({short_ms:.0f} to {long_ms:.0f} ms)  "
                  f"{algorithm}, {side} × {side}, from {step_count} steps", flush=True)


def time_gif(cli: Path, directory: Path) -> None:
    measure_fastest_run(cli, "generate maze --size 31x31 --seed 1 --output maze.grid", directory)
    cpu_ms = min(measure_fastest_run(cli, "render maze.grid --output maze.gif", directory).cpu_ms
                 for _ in range(3))
    print(f"GIF of a 31 × 31 search: {cpu_ms:.0f} ms, "
          f"{(directory / 'maze.gif').stat().st_size} bytes", flush=True)


def time_tester(cli: Path) -> None:
    """Prints the time of CASE_COUNT cases, and that of as many runs of the program alone."""
    with tempfile.TemporaryDirectory() as directory:
        program = Path(directory, "bfs")
        subprocess.run(["cc", "-O2", Path(__file__).with_name("trivial-bfs.c"), "-o", program],
                       check=True)
        usage = measure_command([str(cli), "test", "--seed", "1", "--", str(program)])
        start_time = time.perf_counter()
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            for _ in range(CASE_COUNT):
                pool.submit(subprocess.run, program, input=b"1 2\nSG\n", capture_output=True)
        program_ms = 1000 * (time.perf_counter() - start_time)
    print(f"test: {usage.elapsed_ms:.0f} ms elapsed ({usage.cpu_ms:.0f} ms of CPU time) for "
          f"{CASE_COUNT} cases; the program alone takes {program_ms:.0f} ms", flush=True)


def main(cli: Path, latency_benchmark: Path | None = None) -> None:
    if not latency_benchmark:
        with tempfile.TemporaryDirectory() as directory:
            time_trace_scaling(cli, Path(directory))
            time_gif(cli, Path(directory))
        time_tester(cli)
    for side in SIDES:
        with tempfile.TemporaryDirectory() as directory:
            print(f"{side} × {side}", flush=True)
            # In a process of its own, since a child inherits the ru_maxrss of its parent.
            subprocess.run([sys.executable, Path(__file__).with_name("samples.py"), cli, directory,
                            str(side)], check=True)
            if latency_benchmark:
                subprocess.run([latency_benchmark], cwd=directory, check=True)
                continue
            for command in COMMANDS + (COMMANDS_WITHOUT_A_GRID if side == SIDES[0] else []):
                time_command(cli, command, Path(directory), side)


if __name__ == "__main__":
    main(*(Path(argument).resolve() for argument in sys.argv[1:]))
