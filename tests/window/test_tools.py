"""The tool bar, and every tool and selection command by keyboard."""

import tempfile
from pathlib import Path

from harness import WindowTest, main
from search_tab import choose_menu_item, create_cell_locator, read_saved_rows


class Tools(WindowTest):
    def launch_with_grid(self, *rows, screen=(1366, 768)):
        """Returns the App and its event monitor."""
        path = Path(self.enterContext(tempfile.TemporaryDirectory()), "input.txt")
        path.write_text("\n".join(rows), encoding="utf-8")
        app = self.launch_app(path, screen=screen)
        app.wait_for_window("input.txt – Gridwave")
        return app, app.create_event_monitor()

    def assert_saved_rows(self, app, *expected):
        app.press_keys("ctrl+shift+s")
        app.choose_file("output.grid")
        self.assertEqual(read_saved_rows(app, "output.grid"), list(expected))

    def test_shapes_and_resizing(self):
        app, monitor = self.launch_with_grid("S.....", "......", ".....G")
        app.press_keys("Return", "Right", "7", "space", "Down", "Down", "Right", "Right")
        monitor.wait_for_announcement("Drawing 3 × 3 from (0, 1)")
        app.press_keys("space", "alt+Down", "alt+Down", "alt+Right")
        monitor.wait_for_announcement("Size: 5 × 7")
        app.press_keys("6", "space", "Up", "Right", "Escape")
        monitor.wait_for_announcement("Cancelled the edit.")
        app.press_keys("space", "Right", "Right", "Return", "7", "7")
        monitor.wait_for_announcement("Filled Rectangle")
        app.press_keys("Down", "space", "Down", "Down", "Left", "Left", "space")
        app.press_keys("2", "space", "9", "Up", "space", "Delete")
        self.assert_saved_rows(app, ".###...", ".#.####", ".####.#", "....###", ".....##")

    def test_selection_commands(self):
        app, monitor = self.launch_with_grid("S#....", ".##...", "......", ".....G")
        app.press_keys("Return", "8", "space", "Down", "Right", "Right", "space")
        monitor.wait_for_announcement("Selected 2 × 3 from (0, 0)")
        app.press_keys("ctrl+h", "ctrl+j", "ctrl+r")
        monitor.wait_for_announcement("Rotated the selection clockwise.")
        app.press_keys("Left", "shift+Right")
        monitor.wait_for_announcement("Selected 3 × 2 from (0, 1)")
        app.press_keys("ctrl+x", "Right", "Right", "Up", "space", "space", "ctrl+v")
        monitor.wait_for_announcement("Pasted at the selection.")
        app.press_keys("Left", "space", "Left", "Left", "Left", "space", "ctrl+f")
        app.press_keys("Escape", "space", "space", "Delete", "Escape")
        monitor.wait_for_announcement("Nothing is selected.")
        self.assertEqual(app.window.find_widgets("button", "Selection"), [])
        app.press_keys("Down", "Down", "Right")
        monitor.wait_for_announcement("(2, 1); Start")
        self.assert_saved_rows(app, ".###.#", "....##", "......", "......")

    def test_text_from_another_process_is_pasted_at_the_selection(self):
        app, monitor = self.launch_with_grid("S...", "...G")
        app.copy_data("file", app.home, {"text/plain;charset=utf-8": "#5\n##\n"})
        app.press_keys("Return", "Right", "8", "space", "space", "ctrl+v")
        monitor.wait_for_announcement("Pasted at the selection.")
        choose_menu_item(app, "Selection", "Deselect")
        app.wait_until_equal(lambda: app.window.find_widgets("button", "Selection"), [])
        self.assert_saved_rows(app, ".#5.", ".##.")

    def test_menus_edit_without_moving_the_grid(self):
        app, _ = self.launch_with_grid("S#.", "..G", screen=(800, 600))
        area = app.get_screen_rect(app.find_widget("image", "Grid"))
        self.assertEqual(app.window.find_widgets("button", "Undo"), [])
        choose_menu_item(app, "Grid", "Invert")
        app.find_widget("button", "Undo")
        app.press_keys("ctrl+a")
        choose_menu_item(app, "Selection", "Flip Vertically")
        self.assertEqual(app.get_screen_rect(app.find_widget("image", "Grid")), area)
        self.assert_saved_rows(app, "##.", "..#")

    def test_lesson_opens_with_inspect(self):
        app = self.launch_app()
        app.click(app.find_widget("button", "Open Lesson 1"))
        app.wait_until(lambda: not app.window.name.startswith("Untitled"), "the lesson")
        title = app.window.name
        monitor = app.create_event_monitor()
        app.click(create_cell_locator(app, 1, 1)(0, 0))
        app.press_keys("Return", "Right", "space", "Delete", "1")
        monitor.wait_for_announcement("Pen")
        self.assertEqual(app.window.name, title)
        app.press_keys("space")
        app.wait_for_window("• " + title)


if __name__ == "__main__":
    main()
