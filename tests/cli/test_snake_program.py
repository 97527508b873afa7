"""`gridwave-cli snake` with a learner's program as the pilot."""

import json
import sys

from cli_test import DATA_DIRECTORY, CliTest, main

SEARCH = [sys.executable, "-I", "-S", DATA_DIRECTORY / "programs/search.py"]


class SnakeProgram(CliTest):
    def run_snake(self, command, *options, status=0):
        return self.run_cli("snake", "--size", "4x4", "--timeout", "20", *options, "--", *command,
                            status=status, text=True)

    def play_games(self, command, *options, status=0):
        output = self.run_snake(command, "--json", "--record", *options, status=status).stdout
        return [json.loads(line) | {"seconds": 0} for line in output.splitlines()]

    def test_every_form_of_a_path_gives_the_same_games(self):
        expected = self.play_games([*SEARCH, "directions"], "--games", "2")
        self.assertEqual([(game["seed"], game["pilot"]) for game in expected],
                         [(1, "program"), (2, "program")])
        for kind in "path", "xy1":
            with self.subTest(kind):
                self.assertEqual(self.play_games([*SEARCH, kind], "--games", "2"), expected)

    def test_game_ends_if_the_program_never_finds_a_path(self):
        (game,) = self.play_games(["echo", "No path"], "--length", "1")
        # The first move eats, and the limit is then four moves for each of the 16 cells.
        self.assertEqual((game["result"], game["moves"]), ("stalled", 1 + 4 * 16))

    def test_input_options_apply(self):
        result = self.run_snake(["sh", "-c", "cat >&2; exit 3"], "--symbols", "0123",
                                "--separator", " ", "--input", "{start_row};\\n{grid}", status=1)
        self.assertIn("Standard error:\n  2;\n", result.stderr)
        self.assertIn("\n  0 2 1 1\n", result.stderr)
        self.assertIn("exit status 3", result.stderr)

    def test_failure_ends_the_command(self):
        for command, cause in (([*SEARCH, "length"], "unreadable"), (["false"], "crash"),
                               (["echo", "RRRRRR"], "wrong-answer")):
            with self.subTest(cause):
                (game,) = self.play_games(command, "--games", "3", status=1)
                self.assertEqual((game["result"], game["cause"]), ("failed", cause))

    def test_bad_usage(self):
        for arguments, message in ((["--pilot", "cycle", "--", "true"], "both set the pilot"),
                                   (["--timeout", "1"], "command after"), (["--"], "command after"),
                                   (["--", "./missing"], "./missing")):
            with self.subTest(arguments):
                result = self.run_cli("snake", *arguments, status=2, text=True)
                self.assertIn(message, result.stderr)


if __name__ == "__main__":
    main()
