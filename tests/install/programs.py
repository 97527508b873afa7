"""Fixtures for the tests of installed files."""

import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("GRIDWAVE_BUILD_DIR", ROOT / "_build"))
APP_ID = "org.gridwave.Gridwave"

sys.path.insert(0, str(ROOT / "tests/window"))


class DirectoryTest(unittest.TestCase):
    def setUp(self):
        self.directory = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def run_command(self, *arguments, status=0, **env):
        """Runs a program in self.directory, asserts its exit status and returns its output."""
        process = subprocess.run(
            [str(argument) for argument in arguments], cwd=self.directory, env=os.environ | env,
            stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8")
        self.assertEqual(process.returncode, status, process.stdout)
        return process.stdout

    def get_help_texts(self):
        """Returns the --help text of each command, keyed by its command line."""
        cli = BUILD / "src/gridwave-cli"
        usage = self.run_command(cli, "--help")
        names = re.findall(r"^  gridwave-cli ([a-z]+)", usage, re.MULTILINE)
        self.assertIn("solve", names)
        return ({f"gridwave-cli {name}": self.run_command(cli, name, "--help") for name in names}
                | {"gridwave": self.run_command(BUILD / "src/gridwave", "--help")})


def find_options(text):
    return set(re.findall(r"--[a-z-]+", text))
