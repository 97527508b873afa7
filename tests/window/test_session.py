"""State restored at startup: autosaved documents and settings."""

import shutil
import signal

from harness import WindowTest, main
from search_tab import DATA_DIRECTORY, choose_menu_item, click_button, read_saved_rows

SETTINGS_ON_DISK = {"GSETTINGS_BACKEND": "keyfile"}


def list_autosave_files(app):
    return list(app.home.glob(".local/state/gridwave/drafts/*.grid"))


def choose_coordinates(app, name):
    click_button(app, "right, down, left, up · no diagonals")
    app.click(app.find_widget("checkbox", name))
    app.press_keys("Escape")
    # GTK drops a key that is sent to a popover as it closes.
    app.wait_until(lambda: not app.window.find_widgets("checkbox", name), "the rules to close")


class Session(WindowTest):
    def test_autosave_is_restored_after_sigkill_with_its_etag(self):
        app = self.launch_app()
        app.press_keys("ctrl+s")
        app.choose_file("mine.grid")
        app.wait_for_window("mine.grid – Gridwave")
        choose_menu_item(app, "Grid", "Clear")
        app.wait_until(lambda: list_autosave_files(app), "an autosave file")
        shutil.copy2(DATA_DIRECTORY / "version-1.grid", app.home / "mine.grid")
        app.restart(signal.SIGKILL)

        app.wait_for_window("• mine.grid – Gridwave")
        self.assertEqual(len(app.list_windows()), 1)
        app.press_keys("ctrl+s")
        app.wait_for_text("Another program has changed it")
        click_button(app, "Replace")
        app.wait_for_window("mine.grid – Gridwave")
        self.assertEqual(read_saved_rows(app, "mine.grid"), ["." * 9] * 5)
        app.wait_until_equal(lambda: list_autosave_files(app), [])

    def test_all_windows_are_restored_after_each_signal(self):
        app = self.launch_app(DATA_DIRECTORY / "array.txt")
        app.wait_for_window("array.txt – Gridwave")
        choose_menu_item(app, "Grid", "Clear")
        app.start_second_instance(DATA_DIRECTORY / "table.txt")
        app.wait_for_window("table.txt – Gridwave")
        choose_menu_item(app, "Grid", "Clear")
        app.wait_until(lambda: len(list_autosave_files(app)) == 2, "two autosave files")
        for signal_number in signal.SIGKILL, signal.SIGHUP, signal.SIGINT:
            app.restart(signal_number)
            app.wait_until_equal(lambda: sorted(window.name for window in app.list_windows()),
                                 ["• array.txt – Gridwave", "• table.txt – Gridwave"])

    def test_recent_files_with_equal_names_show_their_directories(self):
        app = self.launch_app()
        for directory in "7a/week", "7b/week":
            (app.home / directory).mkdir(parents=True)
            app.press_keys("ctrl+shift+s")
            app.choose_file(f"{directory}/maze.grid")
            read_saved_rows(app, f"{directory}/maze.grid")
        click_button(app, "Main Menu")
        app.click(app.find_widget("menu item", "Open Recent"))
        app.find_widget("menu item", "7a/week/maze.grid")
        app.find_widget("menu item", "7b/week/maze.grid")
        app.press_keys("Escape")
        app.wait_until(lambda: not app.window.find_widgets("menu item"), "the menu to close")
        app.press_keys("ctrl+t")
        app.wait_for_window("Title and Notes")

    def test_title_is_applied_while_typed_and_is_one_undo_step(self):
        app = self.launch_app()
        for ends_with_undo in True, False:
            app.press_keys("ctrl+t")
            app.wait_for_window("Title and Notes")
            app.type_text("<b>a&b</b>_x")
            app.wait_until_equal(lambda: app.list_windows()[0].name, "• <b>a&b</b>_x – Gridwave")
            if ends_with_undo:
                click_button(app, "Done")
                app.press_keys("ctrl+z")
                app.wait_for_window("Untitled – Gridwave")
        app.restart(signal.SIGTERM)
        app.wait_for_window("• <b>a&b</b>_x – Gridwave")
        app.wait_for_text("• <b>a&b</b>_x")

    def test_sigterm_keeps_speed_and_changes_until_discarded(self):
        app = self.launch_app(env=SETTINGS_ON_DISK)
        app.click(app.find_widget("combo box", "Speed"))
        app.press_keys("End", "Return")
        app.wait_until_equal(app.find_widget("combo box", "Speed").get_labels, ["All in 1.5 s"])
        choose_menu_item(app, "Grid", "Clear")
        app.wait_for_window("• Untitled – Gridwave")
        app.restart(signal.SIGTERM)

        app.wait_for_window("• Untitled – Gridwave")
        app.wait_until_equal(app.find_widget("combo box", "Speed").get_labels, ["All in 1.5 s"])
        app.quit()
        self.assertEqual(list_autosave_files(app), [])

    def test_import_summary_uses_the_selected_coordinate_system(self):
        app = self.launch_app()
        choose_coordinates(app, "(x, y) from 1")
        app.press_keys("ctrl+o")
        app.choose_file(DATA_DIRECTORY / "table.txt")
        app.wait_for_text("the start placed at (1, 1); the goal placed at (5, 5)")

    def test_coordinates_and_recent_files_persist_but_search_config_does_not(self):
        app = self.launch_app(env=SETTINGS_ON_DISK)
        choose_coordinates(app, "(x, y) from 0")
        app.press_keys("ctrl+o")
        app.choose_file(shutil.copy(DATA_DIRECTORY / "version-1.grid", app.home / "<b>a_b.grid"))
        app.wait_for_window("Round the marsh – Gridwave")
        app.restart(signal.SIGTERM)

        app.wait_for_window("Untitled – Gridwave")
        app.press_keys("ctrl+s")
        app.choose_file("new.grid")
        app.wait_for_window("new.grid – Gridwave")
        lines = (app.home / "new.grid").read_text(encoding="utf-8").splitlines()
        self.assertLess({"Coordinates=xy0", "Algorithm=bfs", "Moves=orthogonal"}, set(lines))
        click_button(app, "Main Menu")
        app.click(app.find_widget("menu item", "Open Recent"))
        app.click(app.find_widget("menu item", "<b>a_b.grid"))
        app.wait_for_window("Round the marsh – Gridwave")

    def test_corrupt_autosave_is_reported_once_and_kept(self):
        app = self.launch_app()
        autosave_path = app.home / ".local/state/gridwave/drafts/torn.grid"
        autosave_path.parent.mkdir(parents=True)
        autosave_path.write_text("[Gridwave]\nVersion=1\n", encoding="utf-8")
        app.restart(signal.SIGKILL)
        app.wait_for_text("torn.grid.damaged")
        click_button(app, "Close")
        app.wait_for_window("Untitled – Gridwave")
        app.quit()
        self.assertEqual(list(autosave_path.parent.iterdir()),
                         [autosave_path.with_name("torn.grid.damaged")])


if __name__ == "__main__":
    main()
