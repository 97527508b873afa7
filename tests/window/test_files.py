"""Opening, saving, and the prompts that prevent data loss."""

import os
import shutil
import tempfile
from pathlib import Path

from harness import WindowTest, main
from search_tab import DATA_DIRECTORY, choose_menu_item, click_button, read_saved_rows


class Files(WindowTest):
    def launch_edited(self):
        app = self.launch_app()
        choose_menu_item(app, "Grid", "Clear")
        app.wait_for_window("• Untitled – Gridwave")
        return app

    def test_closing_asks_and_saves(self):
        app = self.launch_edited()
        app.press_keys("ctrl+q")
        click_button(app, "Cancel")
        app.wait_for_window("• Untitled – Gridwave")
        app.press_keys("ctrl+w")
        click_button(app, "Save")
        app.choose_file("kept")
        app.wait_for_exit()
        self.assertEqual(read_saved_rows(app, "kept.grid"), ["." * 9] * 5)

    def test_invalid_file_leaves_the_grid_unchanged(self):
        app = self.launch_edited()
        (app.home / "<b>two.txt").write_text("S..\n.G\n...\n", encoding="utf-8")
        app.press_keys("ctrl+o")
        app.choose_file("<b>two.txt")
        self.assertIn("line 2", app.wait_for_text("<b>two.txt:"))
        click_button(app, "Close")
        app.wait_for_window("• Untitled – Gridwave")

    def test_opening_asks_first(self):
        app = self.launch_edited()
        app.press_keys("ctrl+o")
        app.choose_file(DATA_DIRECTORY / "array.txt")
        click_button(app, "Discard")
        app.wait_for_window("array.txt – Gridwave")
        app.press_keys("End")
        app.wait_for_text("The path has 8 moves, found after 18 dequeues.")

    def test_pending_load_does_not_replace_a_grid_being_saved(self):
        with tempfile.TemporaryDirectory() as directory:
            fifo_path = Path(directory) / "slow.txt"
            os.mkfifo(fifo_path)
            app = self.launch_app(fifo_path)
            app.wait_for_text("Opening…")
            app.press_keys("ctrl+s")
            app.wait_for_chooser()
            fifo_path.write_text("S.G")
            app.choose_file("kept.grid")
            self.assertEqual(len(read_saved_rows(app, "kept.grid")), 5)

    def test_windows_receive_clicks_after_one_closes_with_its_menu_open(self):
        app = self.launch_app()
        app.start_second_instance(DATA_DIRECTORY / "table.txt")
        app.wait_for_window("table.txt – Gridwave")
        second = app.window
        app.find_widget("button", "Change Grid").activate()
        app.find_widget("menu item", "Clear").activate()
        app.wait_for_window("• table.txt – Gridwave")
        second.request_close()
        discard = app.find_widget("button", "Discard")
        second.find_widgets("button", "Main Menu")[-1].activate()
        app.find_widget("menu item", within=second)
        discard.activate()
        app.wait_until_equal(lambda: len(app.list_windows()), 1)
        click_button(app, "Step")
        app.wait_for_text("Step 1")

    def test_failed_save_is_reported_and_keeps_the_changes(self):
        app = self.launch_edited()
        (app.home / "stick").mkdir()
        app.press_keys("ctrl+s")
        app.choose_file("stick/a.grid")
        app.wait_for_window("a.grid – Gridwave")
        shutil.rmtree(app.home / "stick")
        app.press_keys("ctrl+z", "ctrl+s")
        app.wait_for_text("Cannot write “a.grid”: directory")
        click_button(app, "Cancel")
        app.wait_for_window("• a.grid – Gridwave")

        app.press_keys("ctrl+w")
        click_button(app, "Save")
        app.wait_for_text("Could Not Save the Grid")
        click_button(app, "Save As…")
        app.choose_file("rescued.grid")
        app.wait_for_exit()
        self.assertEqual(read_saved_rows(app, "rescued.grid")[0], "....#....")

    def test_another_programs_change_is_not_overwritten(self):
        app = self.launch_edited()
        app.press_keys("ctrl+s")
        app.choose_file("shared.grid")
        app.wait_for_window("shared.grid – Gridwave")
        shutil.copy2(DATA_DIRECTORY / "version-1.grid", app.home / "shared.grid")

        app.press_keys("ctrl+z", "ctrl+s")
        app.wait_for_text("Another program has changed it")
        self.assertEqual((app.home / "shared.grid").read_bytes(),
                         (DATA_DIRECTORY / "version-1.grid").read_bytes())
        click_button(app, "Replace")
        app.wait_for_window("shared.grid – Gridwave")
        self.assertEqual(read_saved_rows(app, "shared.grid")[0], "....#....")


if __name__ == "__main__":
    main()
