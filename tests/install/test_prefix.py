"""Both programs work from GRIDWAVE_PREFIX, without environment variables for their data."""

import os
from pathlib import Path

from programs import APP_ID, ROOT, DirectoryTest
from harness import WindowTest, main

PREFIX = Path(os.environ["GRIDWAVE_PREFIX"])
GRID = ROOT / "tests/data/version-1.grid"
UNSET_PATHS = {"GRIDWAVE_LOCALE_DIR": None, "GSETTINGS_SCHEMA_DIR": None}


class Prefix(DirectoryTest, WindowTest):
    def test_command_line_solves(self):
        output = self.run_command(PREFIX / "bin/gridwave-cli", "solve",
                                  ROOT / "tests/data/table.txt", LC_ALL="C.UTF-8", LANGUAGE="")
        self.assertIn("The path has 8 moves", output)

    def test_translations_are_found(self):
        output = self.run_command(PREFIX / "bin/gridwave-cli", "solve", GRID,
                                  LC_ALL="C.UTF-8", LANGUAGE="zh_CN")
        self.assertIn("出队", output)

    def test_desktop_file_opens_a_grid(self):
        app = self.launch_app(program=PREFIX / "bin/gridwave", env=UNSET_PATHS)
        app.run_command("gio", "launch", PREFIX / f"share/applications/{APP_ID}.desktop", GRID)
        app.wait_for_text("Round the marsh")


if __name__ == "__main__":
    main()
