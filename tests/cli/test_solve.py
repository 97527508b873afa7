"""The search variants of `solve`, and the options that contradict each other."""

import json

from cli_test import CliTest, main

ROOMS = "..#.\n##..\n.###\n"


class Solve(CliTest):
    def solve_text(self, text, options, status=0):
        return self.run_cli("solve", "-", *options.split(), input=text, text=True, status=status)

    def solve_json(self, text, options):
        return json.loads(self.solve_text(text, f"--json {options}").stdout)

    def test_distances_continue_past_the_goal(self):
        result = self.solve_json("SG..S\n.####\n.#...\n", "--distances")
        self.assertEqual(result["distances"],
                         [[0, 1, 2, 1, 0], [1] + [None] * 4, [2] + [None] * 4])
        self.assertEqual((result["max_distance"], result["moves"]), (2, 1))

    def test_distances_are_aligned(self):
        output = self.solve_text("S.\n..\n", "--distances --diagonal --algorithm dijkstra").stdout
        self.assertIn(" 0     0    1\n 1     1 1.41\n\nThe largest distance is 1.41.", output)

    def test_components_are_labeled(self):
        result = self.solve_text(ROOMS, "--components")
        self.assertIn(" 0  1 1 # 2\n 1  # # 2 2\n 2  3 # # #\n", result.stdout)
        self.assertIn("Components: 3\nCells in each: 2, 3, 1\n", result.stdout)
        self.assertNotIn("start", result.stderr)
        self.assertEqual(self.solve_json(ROOMS, "--components --moves king")["sizes"], [5, 1])
        self.assertEqual(self.solve_json("##\n##\n", "--components")["components"], 0)

    def test_inadmissible_heuristic_reports_the_minimum(self):
        grid, options = "S4G\n...\n", "--algorithm astar --weight 10"
        result = self.solve_json(grid, options)
        self.assertEqual((result["admissible"], result["cost"]), (False, 5))
        self.assertIn("The true minimum cost is 4.", self.solve_text(grid, options).stdout)
        self.assertIs(self.solve_json(grid, "--algorithm astar")["admissible"], True)

    def test_order_of_starts_is_kept_only_by_the_native_format(self):
        self.write_file("in.txt", ".G.\n###\n")
        arguments = ["convert", "in.txt", "--start", "0,2", "--start", "0,0", "--output"]
        self.assertIn(b"the order of the starts", self.run_cli(*arguments, "out.csv").stderr)
        self.run_cli(*arguments, "out.grid")
        for name, expected in [("out.csv", [0, 0]), ("out.grid", [0, 2])]:
            result = json.loads(self.run_cli("solve", name, "--json").stdout)
            self.assertEqual(result["path"][0], expected)

    def test_invalid_options_are_named(self):
        for options, expected in [
            ("--diagonal --moves king", "--diagonal cannot be combined with --moves king"),
            ("--order RDLU --moves knight", "--order cannot be combined with --moves knight"),
            ("--weight 2", "--weight requires --algorithm astar, but the algorithm is bfs"),
            ("--components --start 0,0", "--components cannot be combined with --start"),
            ("--components --algorithm astar", "--components requires --algorithm bfs|dfs"),
            ("--components --distances", "--distances cannot be combined with --components"),
            ("--mistake no-relaxation", "no-relaxation requires --algorithm dijkstra|astar"),
            ("--algorithm bidirectional --goal none", "bidirectional needs a goal"),
            ("--wall S --start-symbol S", "both --wall and --start-symbol"),
            ("--start-symbol 7", "“7” given to --start-symbol"),
        ]:
            with self.subTest(options):
                text = "..\n.G\n" if "7" in options else "S.\n.G\n"
                self.assertIn(expected, self.solve_text(text, options, status=2).stderr)


if __name__ == "__main__":
    main()
