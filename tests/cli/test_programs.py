"""`gridwave-cli test` on correct, faulty and runaway programs."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

from cli_test import BUILD_DIRECTORY, DATA_DIRECTORY, CliTest, main

PYTHON = [sys.executable, "-I", "-S"]
SEARCH = [*PYTHON, DATA_DIRECTORY / "programs/search.py"]


def is_running(process_id):
    return Path(f"/proc/{process_id}").exists()


def wait_until(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline, "timeout"
        time.sleep(0.01)


class Programs(CliTest):
    def run_test(self, command, *options, status=1):
        arguments = ["test", "--json", "--seed", "1", "--timeout", "20", *options, "--", *command]
        return json.loads(self.run_cli(*arguments, status=status).stdout)

    def test_correct_programs_pass(self):
        kinds = {"cells": "length", "xy1": "path", "log": "length"}
        for kind in "dequeues path xy1 directions drawing distances length cells log".split():
            with self.subTest(kind):
                report = self.run_test([*SEARCH, kind], "--cases", "40", status=0)
                self.assertEqual(report, {"passed": True, "cases": 40, "seed": 1,
                                          "kind": kinds.get(kind, kind), "failure": None})

    def test_bugs_are_named_on_small_grids(self):
        for kind, bug in [
            ("length", "stack"), ("dequeues", "stack"), ("distances", "stack"),
            ("dequeues", "mark-on-dequeue"), ("dequeues", "missing-direction"),
            ("directions", "missing-direction"), ("length", "edge-wrap"), ("path", "edge-wrap"),
            ("length", "swapped-dimensions"), ("drawing", "no-path-unhandled"),
            ("length", "ignores-walls"), ("length", "bounds-check"),
        ]:
            with self.subTest(kind=kind, bug=bug):
                failure = self.run_test([*SEARCH, kind, bug])["failure"]
                self.assertEqual(failure["mistake"], bug, failure)
                self.assertLessEqual(len("".join(failure["grid"])), 12)

    def test_other_bugs_get_no_name(self):
        for kind, bug in [("length", "depth-limit"), ("length", "goal-is-wall"),
                          ("directions", "reversed")]:
            with self.subTest(bug):
                self.assertIsNone(self.run_test([*SEARCH, kind, bug])["failure"]["mistake"])

    def test_wrong_dequeues_are_not_explained_as_a_path(self):
        report = self.run_test([*SEARCH, "dequeues", "stack"])
        self.assertEqual(report["kind"], "dequeues")
        self.assertIn("but the front of the queue is", report["failure"]["explanation"])

    def test_convention_cannot_change(self):
        failure = self.run_test([*SEARCH, "inconsistent"], "--cases", "10")["failure"]
        self.assertEqual(failure["explanation"], "You have 14, but a shortest path has length 13.")

    def test_counterexample_is_saved(self):
        report = self.run_test([*SEARCH, "length", "missing-direction"], "--output", "out.grid")
        self.assertEqual(report["failure"]["grid"], ["GS"])
        self.assertEqual(json.loads(self.run_cli("solve", "out.grid", "--json").stdout)["path"],
                         [[0, 1], [0, 0]])

    def test_input_format(self):
        report = self.run_test(
            ["sh", "-c", "cat >&2; exit 3"], "--symbols", "0100", "--separator", ",",
            "--coordinates", "rc1", "--input", r"{cols}x{rows}\n{grid}\n{start_row} {start_col}")
        self.assertEqual((report["failure"]["grid"], report["failure"]["stderr"]),
                         (["SG"], "2x1\n0,0\n1 1"))
        self.assertEqual(report["failure"]["explanation"], "The program failed with exit status 3.")

    def test_runaway_programs_get_a_cause(self):
        for command, cause, text in [
            (["yes"], "output-limit", "more than 16 MiB"),
            (["true"], "unreadable", "did not read the grid"),
            (["sh", "-c", "kill -SEGV $$"], "crash", "Segmentation fault"),
            (["sh", "-c", "for i in $(seq 150); do sleep 60 & done; wait"], "memory-limit",
             "more than 128 processes"),
            (["setsid", "--wait", *PYTHON, "-c",
              "import time; a = b'x' * 1100 * 2**20; time.sleep(60)"],
             "memory-limit", "more than 1024 MiB"),
        ]:
            with self.subTest(text):
                failure = self.run_test(command, "--cases", "1")["failure"]
                self.assertEqual(failure["cause"], cause)
                self.assertIn(text, failure["explanation"])

    def test_no_process_survives_a_timeout(self):
        script = "setsid sleep 60 & echo $! >> ids; sleep 60 & echo $! >> ids; wait"
        report = self.run_test(["sh", "-c", script], "--cases", "1", "--timeout", "0.1")
        process_ids = (self.directory / "ids").read_text().split()
        self.assertEqual(report["failure"]["cause"], "timeout")
        self.assertGreater(len(process_ids), 1)
        self.assertEqual([*filter(is_running, process_ids)], [])

    def test_no_process_survives_gridwave(self):
        path = self.directory / "id"
        command = [BUILD_DIRECTORY / "src/gridwave-cli", "test", "--timeout", "60", "--", "sh",
                   "-c", "sleep 60 & echo $! > id.new; mv id.new id; wait"]
        with subprocess.Popen(command, cwd=self.directory) as process:
            wait_until(path.exists)
            self.assertTrue(is_running(path.read_text().strip()))
            os.kill(process.pid, signal.SIGKILL)
        wait_until(lambda: not is_running(path.read_text().strip()))

    def test_bad_usage(self):
        for arguments, text in [
            (["--", "./missing; touch injected"], "missing; touch injected"),
            (["true"], "after “--”"), (["--timeout", "0", "--", "true"], "--timeout"),
            (["--symbols", "..SG", "--", "true"], "symbol of a wall"),
            (["--input", "{size}{grid}", "--", "true"], "{size}"),
        ]:
            self.assertIn(text, self.run_cli("test", *arguments, status=2, text=True).stderr)
        self.assertEqual([*self.directory.iterdir()], [])


if __name__ == "__main__":
    main()
