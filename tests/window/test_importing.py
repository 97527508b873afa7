"""The import dialog for an ambiguous grid, paste and drop."""

import shutil
import subprocess

from harness import WindowTest, main
from search_tab import DATA_DIRECTORY, choose_menu_item, click_button, seek_to_end


def is_open_enabled(app):
    return any("sensitive" in button.states and button.get_labels() == ["Open"]
               for button in app.window.find_widgets("button"))


def accept_import(app):
    app.wait_until(lambda: is_open_enabled(app), "Open to be enabled")
    click_button(app, "Open")


STATED_ENDPOINTS = "from (2,0) to (0,3)\n0 0 1 0\n1 0 0 0\n0 0 1 0\n0 1 0 0\n"


def find_grid(app):
    return app.find_widget("image", "Grid")


def wait_for_entry(app, name, expected):
    app.wait_until_equal(lambda: app.find_widget("text box", name).text, expected)


def create_maze_image(app):
    pixels = "".join(f"{cell} " for cell in "0001000" "0101010" "0100010")
    subprocess.run(["convert", "pbm:-", "-scale", "1000%", app.home / "maze.png"],
                   input=f"P1 7 3 {pixels}", text=True, check=True)
    return app.home / "maze.png"


class Importing(WindowTest):
    def open_import_dialog(self, text):
        app = self.launch_app()
        (app.home / "maze.txt").write_text(text, encoding="utf-8")
        app.press_keys("ctrl+o")
        app.choose_file("maze.txt")
        app.wait_for_window("maze.txt")
        return app

    def test_symbol_is_assigned_a_role(self):
        app = self.open_import_dialog("S?G\n.?.\n...\n")
        app.wait_for_text("Ambiguous symbol: “?”")
        self.assertFalse(is_open_enabled(app))
        app.click(app.find_widget("combo box", "?"))
        monitor = app.create_event_monitor()
        app.press_keys("Down", "Return")
        monitor.wait_for_announcement("“?” as wall")
        accept_import(app)
        app.wait_for_window("maze.txt – Gridwave")
        app.press_keys("End")
        app.wait_for_text("The path has 6 moves")

    def test_exercise_has_its_kind_and_roles_preselected(self):
        app = self.open_import_dialog("[[2,1,1],[0,0,1],[2,0,1]]\n")
        app.wait_for_text("“0” as wall; “2” as start")
        kind = app.find_widget("combo box", "Kind of Problem")
        app.wait_until_equal(kind.get_labels, ["Spread from sources"])
        app.click(kind)
        app.press_keys("Down", "Down", "Return")
        app.wait_for_text("They need no start or goal")
        accept_import(app)
        app.wait_for_window("maze.txt – Gridwave")

    def test_start_is_typed_and_moves_are_chosen(self):
        app = self.open_import_dialog("S.A\n..G\n")
        app.wait_for_text("Two different symbols could mark the start")
        app.find_widget("text box", "Start").set_text("0,0")
        moves = app.find_widget("combo box", "Allowed Moves")
        app.click(moves)
        app.press_keys("End", "Return")
        app.wait_until_equal(moves.get_labels, ["Knight"])
        accept_import(app)
        app.wait_for_window("maze.txt – Gridwave")
        app.press_keys("End")
        app.wait_for_text("The path has 1 move")

    def assert_result(self, app, expected):
        accept_import(app)
        app.wait_for_window("maze.txt – Gridwave")
        app.press_keys("End")
        app.wait_for_text(expected)

    def test_endpoints_are_clicked(self):
        app = self.open_import_dialog(STATED_ENDPOINTS)
        app.wait_for_text("“2, 0” on line 1")
        app.wait_for_text("To set the start")
        bounds = app.get_screen_rect(find_grid(app))
        app.click(bounds.get_point(0.25, 0.4))
        app.wait_for_text("(1, 0) is a wall")
        app.click(bounds.get_point(0.25, 0.64))
        wait_for_entry(app, "Start", "(2, 0)")
        app.wait_for_text("To set the goal")
        app.wait_for_text("“2, 0” on line 1")
        self.assertFalse(is_open_enabled(app))
        app.click(bounds.get_point(0.78, 0.18))
        wait_for_entry(app, "Goal", "(0, 3)")
        self.assert_result(app, "The path has 5 moves")

    def test_endpoints_are_chosen_by_keyboard(self):
        app = self.open_import_dialog(STATED_ENDPOINTS)
        app.wait_until(lambda: "focused" in find_grid(app).states, "the grid to have the focus")
        app.press_keys("Return", "Down", "Down", "space")
        wait_for_entry(app, "Start", "(2, 0)")
        app.press_keys("Up", "Up", "Right", "Right", "Right", "Return")
        wait_for_entry(app, "Goal", "(0, 3)")
        self.assert_result(app, "The path has 5 moves")

    def test_size_header_is_skipped(self):
        app = self.open_import_dialog("3 2\n1 9\n1 9\n1 1\n")
        app.wait_for_text("could be the size of the grid")
        self.assertFalse(is_open_enabled(app))
        app.click(app.find_widget("combo box", "Headers"))
        app.press_keys("Down", "Down", "Return")
        app.wait_for_text("Read 3 × 2 cells")
        self.assert_result(app, "3 moves")

    def test_blank_last_row_is_floor(self):
        app = self.open_import_dialog("S,#,G\n,,\n")
        app.wait_for_text("could be floor or a margin")
        app.click(app.find_widget("combo box", "Blank edges"))
        app.press_keys("Down", "Return")
        self.assert_result(app, "The path has 4 moves")

    def test_pasted_text_marks_the_document_modified(self):
        app = self.open_import_dialog("S.A\n..G\n")
        field = app.find_widget("text box", "Start")
        app.click(field)
        field.set_text('["S#G", "..."]')
        app.press_keys("ctrl+a", "ctrl+c")
        click_button(app, "Cancel")
        app.wait_for_window("Untitled – Gridwave")

        app.press_keys("ctrl+v")
        app.wait_for_window("• Untitled – Gridwave")
        app.press_keys("End")
        app.wait_for_text("The path has 4 moves")
        app.press_keys("ctrl+v")
        app.wait_for_text("has changes that are not saved")
        click_button(app, "Cancel")
        app.wait_for_window("• Untitled – Gridwave")

    def test_dropped_file_is_opened(self):
        app = self.launch_app()
        app.drop_data("file", shutil.copy(DATA_DIRECTORY / "array.txt",
                                          app.home / "<b>a&b 迷宫_x.txt"))
        app.wait_for_window("<b>a&b 迷宫_x.txt – Gridwave")
        app.wait_for_text("<b>a&b 迷宫_x.txt")
        seek_to_end(app)
        app.wait_for_text("The path has 8 moves, found after 18 dequeues.")

    def test_pasted_picture_is_previewed(self):
        app = self.launch_app()
        app.copy_data("image", create_maze_image(app))
        choose_menu_item(app, "Main Menu", "Paste a Grid")
        self.solve_maze(app)

    def test_dropped_picture_is_previewed(self):
        app = self.launch_app()
        app.drop_data("image", create_maze_image(app))
        self.solve_maze(app)

    def solve_maze(self, app):
        app.wait_for_window("Pasted picture")
        accept_import(app)
        app.wait_for_window("• Untitled – Gridwave")
        seek_to_end(app)
        app.wait_for_text("The path has 12 moves")

    def test_empty_clipboard_is_explained(self):
        app = self.launch_app()
        app.press_keys("ctrl+v")
        app.wait_for_text("Copy a grid first")
        click_button(app, "Close")
        app.wait_for_window("Untitled – Gridwave")


if __name__ == "__main__":
    main()
