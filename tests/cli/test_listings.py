"""Runs the programs that `gridwave-cli code` prints, and compares them with the search.

Java, JavaScript, Lua and PHP need further toolchains, and run only if GRIDWAVE_ALL_LISTINGS is set.
"""

import json
import os
import random
import re
import shlex
import subprocess
import sys
from pathlib import Path

from cli_test import CliTest, main

LISTING_DIRECTORY = Path(__file__).resolve().parents[2] / "data/listings"
EXTENSIONS = {"python": "py", "cpp": "cpp", "java": "java", "c": "c", "lua": "lua", "php": "php",
              "javascript": "js"}
INTERPRETERS = {"python": [sys.executable, "-I", "-S"], "lua": ["lua5.4"], "php": ["php"],
                "javascript": ["node"]}
ORDERS = {"bfs": "ULDR", "dfs": "DRUL", "dijkstra": "LURD", "greedy": "RDLU", "astar": "URLD"}
TAGS = ["INIT", "LOOP_TEST", "DEQUEUE", "GOAL_TEST", "RETURN_PATH", "NEXT_NEIGHBOR",
        "NEIGHBOR_TEST", "SET_DISTANCE", "SET_PARENT", "ENQUEUE", "RETURN_NO_PATH"]
COMPILER_COMMANDS = {"c": [*shlex.split(os.environ.get("CC", "cc")), "-std=c23"],
                     "cpp": [*shlex.split(os.environ.get("CXX", "c++")), "-std=c++23"]}
WARNING_OPTIONS = ["-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Werror"]
MAX_PANE_COLUMNS = 40
MAX_PANE_LINES = 17


def generate_grid(seed, floor_symbols, goal_count, start_count=1):
    generator = random.Random(seed)
    row_count, column_count = generator.randint(6, 9), generator.randint(10, 12)
    cells = generator.choices(floor_symbols + "#", k=row_count * column_count)
    indices = generator.sample(range(len(cells)), start_count + goal_count)
    for index, symbol in zip(indices, "S" * start_count + "G" * goal_count, strict=True):
        cells[index] = symbol
    return ["".join(cells[index:index + column_count])
            for index in range(0, len(cells), column_count)]


GRIDS = [
    ["S.2#G", ".3.#.", "...#."],  # No path.
    ["G....", ".....", "..S..", ".....", "....G"],  # Ties between goals.
    ["G.S..G"],
    generate_grid(1, "......", 1),
    generate_grid(2, "....", 3),
    generate_grid(3, "...22359", 0),
    *(generate_grid(seed, "....2234579", 1 + seed % 2) for seed in range(4, 9)),
]


def list_variant_options():
    """Returns lists of options that cover each rule of the Python listing."""
    generator = random.Random(17)
    move_sets = ["orthogonal", "diagonal", "king", "knight"]
    variants = [f"{algorithm} --moves {moves}" for moves in move_sets
                for algorithm in [*ORDERS, "bidirectional", "bfs --components", "dfs --components"]]
    variants += [f"{algorithm} --distances" for algorithm in ORDERS]
    variants += [f"{algorithm} --moves diagonal --mistake {mistake}"
                 for algorithm in ["dijkstra", "astar"]
                 for mistake in ["goal-on-enqueue", "no-relaxation"]]
    for tie_break in ["low-h", "oldest", "newest"]:
        variants.append(f"dijkstra --tie-break {tie_break}")
        for heuristic in ["manhattan", "octile", "chebyshev", "euclidean", "zero"]:
            for algorithm in ["greedy", f"astar --weight {generator.choice([0, 0.7, 1, 1.5, 3])}"]:
                variants.append(f"{algorithm} --heuristic {heuristic} --tie-break {tie_break} "
                                f"--moves {generator.choice(move_sets)}")
    return [["--algorithm", *variant.split()] for variant in variants]


def format_grid_file(rows):
    """Returns `rows` in the native format, in which no symbol is ambiguous."""
    def find_cells(symbol):
        return [f"{row},{column}" for row, text in enumerate(rows)
                for column in range(len(text)) if text[column] == symbol]

    cells = re.sub("[SG]", ".", "\n".join(rows))
    return (f"[Gridwave]\nVersion=2\n[Search]\nStarts={';'.join(find_cells('S'))}\n"
            f"Goals={';'.join(find_cells('G'))}\n[Cells]\n{cells}\n")


class Listings(CliTest):
    def run_program(self, *command, input_text=""):
        result = subprocess.run(command, input=input_text, cwd=self.directory, text=True,
                                capture_output=True, check=False, timeout=120)
        self.assertEqual((result.returncode, result.stderr), (0, ""), result.stdout)
        return result.stdout

    def build_listing(self, language, search_options):
        """Returns the command that runs the listing."""
        source = self.run_cli("code", "--language", language, *search_options, text=True).stdout
        self.assertNotIn("@", source)
        path = self.write_file(f"search.{EXTENSIONS[language]}", source)
        if language in ("c", "cpp"):
            # A starter has functions that only the missing loop calls.
            warning_options = ["-w"] if "--starter" in search_options else WARNING_OPTIONS
            self.run_program(*COMPILER_COMMANDS[language], *warning_options, path, "-o", "search")
            return ["./search"]
        if language == "java":
            self.run_program("javac", "-Xlint:all", "-Werror", path)
            return ["java", "-XX:TieredStopAtLevel=1", "Main"]
        return [*INTERPRETERS[language], path]

    def format_expected_output(self, grid_path, search_options, has_path):
        def read_json_lines(command):
            output = self.run_cli(command, grid_path, "--json", *search_options,
                                  status=0 if has_path else 1).stdout
            return [json.loads(line) for line in output.splitlines()]

        lines = [f"Dequeued {tuple(step['dequeued'])}" for step in read_json_lines("trace")]
        (result,) = read_json_lines("solve")
        if "--components" in search_options:
            return [*lines, f"Components: {result['components']}"]
        path = result["path"]
        lines.append("Path: " + " ".join(str(tuple(cell)) for cell in path) if path else "No path")
        return lines

    def format_expected_distances(self, grid_path, rows, search_options):
        """Returns the rows of the matrix. `solve --distances` reports only minimum distances, so
        those of DFS and greedy search are the depths in the trace."""
        if {"dfs", "greedy"} & set(search_options):
            trace_options = [option for option in search_options if option != "--distances"]
            output = self.run_cli("trace", grid_path, "--json", *trace_options).stdout
            distances = {}
            for step in map(json.loads, output.splitlines()):
                distance = distances.setdefault(tuple(step["dequeued"]), 0)
                distances |= {tuple(cell): distance + 1 for cell in step["enqueued"]}
        else:
            result = json.loads(self.run_cli("solve", grid_path, "--json", *search_options).stdout)
            distances = {(row, column): distance for row, values in enumerate(result["distances"])
                         for column, distance in enumerate(values) if distance is not None}
        return [" ".join(str(distances.get((row, column), -1)) for column in range(len(rows[0])))
                for row in range(len(rows))]

    def run_tester(self, command, search_options, status=0):
        """Returns the JSON report of `gridwave-cli test` for `command`."""
        return json.loads(self.run_cli("test", "--json", "--cases", "8", "--seed", "1", "--timeout",
                                       "30", *search_options, "--", *command, status=status).stdout)

    def check_starter(self, language, search_options=()):
        command = self.build_listing(language, ["--starter", *search_options])
        report = self.run_tester(command, search_options, status=1)
        # A matrix with only the start's distance is not recognized as one.
        self.assertEqual(report["failure"]["cause"],
                         "unreadable" if "--distances" in search_options else "wrong-answer")

    def check_listing(self, language, algorithm):
        search_options = ["--algorithm", algorithm, "--order", ORDERS[algorithm]]
        command = self.build_listing(language, search_options)
        self.assertIsNone(self.run_tester(command, search_options)["failure"])
        for index, rows in enumerate(GRIDS):
            with self.subTest(algorithm=algorithm, rows=rows):
                grid_path = self.write_file("input.grid", format_grid_file(rows))
                output = self.run_program(
                    *command, input_text=f"{len(rows)} {len(rows[0])}\n" + "\n".join(rows) + "\n")
                self.assertEqual(output.splitlines(),
                                 self.format_expected_output(grid_path, search_options, index > 0))
                self.run_cli("check", grid_path, self.write_file("output.txt", output),
                             *search_options)

    def check_all_algorithms(self, language):
        for algorithm in ORDERS:
            self.check_listing(language, algorithm)

    def test_python(self):
        self.check_all_algorithms("python")

    def test_python_under_every_rule(self):
        for seed, options in enumerate(list_variant_options()):
            with self.subTest(options=options):
                goal_count = 0 if "--distances" in options else 1 + seed % 2
                rows = generate_grid(seed, "....2359", goal_count, start_count=1 + seed % 3)
                grid_path = self.write_file("input.grid", format_grid_file(rows))
                *dequeues, result = self.run_program(
                    *self.build_listing("python", options),
                    input_text=f"{len(rows)} {len(rows[0])}\n" + "\n".join(rows)).splitlines()
                has_path = result != "No path"
                expected = self.format_expected_output(
                    grid_path, [option for option in options if option != "--distances"], has_path)
                if "--distances" in options:
                    dequeue_count = len(expected) - 1
                    self.assertEqual(dequeues[:dequeue_count], expected[:-1])
                    self.assertEqual([*dequeues[dequeue_count:], result],
                                     self.format_expected_distances(grid_path, rows, options))
                else:
                    self.assertEqual([*dequeues, result], expected)

    def test_python_variants_pass_and_their_starters_fail(self):
        for options in ["--components", "--distances", "--moves knight",
                        "--algorithm astar --moves diagonal", "--algorithm bidirectional"]:
            with self.subTest(options=options):
                command = self.build_listing("python", options.split())
                self.assertIsNone(self.run_tester(command, options.split())["failure"])
                self.check_starter("python", options.split())

    def test_starters_give_a_wrong_answer(self):
        for language in (EXTENSIONS if os.environ.get("GRIDWAVE_ALL_LISTINGS")
                         else ["python", "c", "cpp"]):
            with self.subTest(language=language):
                self.check_starter(language)

    def test_cpp(self):
        self.check_all_algorithms("cpp")

    def test_c(self):
        self.check_listing("c", "bfs")

    if os.environ.get("GRIDWAVE_ALL_LISTINGS"):
        def test_java(self):
            self.check_all_algorithms("java")

        def test_javascript(self):
            self.check_listing("javascript", "bfs")

        def test_lua(self):
            self.check_listing("lua", "bfs")

        def test_php(self):
            self.check_listing("php", "bfs")

    def test_each_listing_has_every_tag_and_fits_the_pane(self):
        paths = sorted(set(LISTING_DIRECTORY.glob("*.*")) - {LISTING_DIRECTORY / "search.py.in"})
        self.assertEqual(len(paths), 14)
        for path in paths:
            with self.subTest(path.name):
                (_, first_tag), *lines = re.findall(
                    r"^(.*)  (?:#|//|--) @(\w+)$", path.read_text(encoding="utf-8"), re.MULTILINE)
                self.assertEqual(first_tag, "MOVES")
                self.assertEqual([tag for _, tag in lines if tag != "CONTEXT"], TAGS)
                self.assertLessEqual(len(lines), MAX_PANE_LINES)
                if path.suffix == ".php":  # The pane halves its indentation.
                    lines = [(code.replace("    ", "  "), tag) for code, tag in lines]
                base_indent = len(lines[0][0]) - len(lines[0][0].lstrip())
                self.assertLessEqual(max(len(code) for code, _ in lines) - base_indent,
                                     MAX_PANE_COLUMNS)

    def test_rules_without_a_listing_are_refused(self):
        for options, reason in [
            (["--mistake", "stack"], "No Python listing has this mistake."),
            (["--language", "cpp", "--diagonal"],
             "No C++ listing has these rules, but Python has."),
            (["--language", "java", "--mistake", "stack"], "No Java listing has this mistake."),
            (["--language", "c", "--algorithm", "dfs"], "C has a listing only for BFS."),
        ]:
            self.assertEqual(self.run_cli("code", *options, status=2, text=True).stderr,
                             f"gridwave-cli: {reason} Use --language pseudocode.\n")

    def test_python_fits_the_pane(self):
        template = (LISTING_DIRECTORY / "search.py.in").read_text(encoding="utf-8")
        lines = re.findall(r"^    (.*)  # @\w+$", template, re.MULTILINE)
        self.assertLessEqual(max(len(line.replace("    ", "  ")) for line in lines),
                             MAX_PANE_COLUMNS)

    def test_pseudocode_shows_a_mistake(self):
        result = self.run_cli("code", "--language", "pseudocode", "--mistake", "stack", text=True)
        self.assertEqual(result.stdout.splitlines()[2], "  cell = take the newest")


if __name__ == "__main__":
    main()
