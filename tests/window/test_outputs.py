"""The window never exports over the open file, and never saves a lesson that it cannot open."""

import shutil
import tempfile
from pathlib import Path

from harness import WindowTest, main
from search_tab import DATA_DIRECTORY, choose_menu_item, click_button


class Outputs(WindowTest):
    def open_copy(self, name):
        """Opens a copy of table.txt called `name`. Returns the app and the path of the copy."""
        path = Path(self.enterContext(tempfile.TemporaryDirectory())) / name
        shutil.copy(DATA_DIRECTORY / "table.txt", path)
        app = self.launch_app(path)
        app.wait_for_window(f"{name} – Gridwave")
        return app, path

    def confirm_replacing(self, app, path):
        app.choose_file(path)
        app.find_widget("button", "Replace")
        app.press_keys("alt+r")

    def assert_input_is_kept(self, app, path):
        app.wait_for_text("the output would replace the input file.")
        self.assertEqual(path.read_bytes(), (DATA_DIRECTORY / "table.txt").read_bytes())

    def test_picture_does_not_replace_the_open_file(self):
        app, path = self.open_copy("maze.png")
        app.press_keys("ctrl+e")
        click_button(app, "Export…")
        self.confirm_replacing(app, path)
        self.assert_input_is_kept(app, path)

    def test_worksheet_does_not_replace_the_open_file(self):
        app, path = self.open_copy("maze.pdf")
        app.press_keys("ctrl+p")
        click_button(app, "Save PDFs and Grids…")
        self.confirm_replacing(app, path)
        self.assert_input_is_kept(app, path)

    def test_grid_export_does_not_replace_the_open_file(self):
        app, path = self.open_copy("maze.py")
        choose_menu_item(app, "Main Menu", "Export the Grid…")
        click_button(app, "Save…")
        self.confirm_replacing(app, path)
        self.assert_input_is_kept(app, path)


if __name__ == "__main__":
    main()
