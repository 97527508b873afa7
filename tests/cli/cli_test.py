"""A base class that runs gridwave-cli in a temporary directory."""

import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "window"))

from harness import main  # noqa: E402, F401

BUILD_DIRECTORY = Path(os.environ["GRIDWAVE_BUILD_DIR"]).resolve()
DATA_DIRECTORY = Path(__file__).resolve().parents[1] / "data"


class CliTest(unittest.TestCase):
    def setUp(self):
        self.directory = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def run_cli(self, *arguments, status=0, env=None, **options):
        """Checks the exit `status`. Adds `env` to the environment; `options` go to subprocess."""
        result = subprocess.run(
            [BUILD_DIRECTORY / "src/gridwave-cli", *arguments], cwd=self.directory,
            env=os.environ | (env or {}), capture_output=True, check=False, **options)
        self.assertEqual(result.returncode, status, result.stderr)
        return result

    def write_file(self, name, text):
        path = self.directory / name
        path.write_text(text, encoding="utf-8")
        return path

    def write_lesson(self, title, note):
        return self.write_file("lesson.grid", "[Gridwave]\nVersion=1\n[Search]\nStart=0,0\n"
                               f"[Lesson]\nTitle={title}\nStep 0={note}\n[Cells]\n..\n..\n")
