"""Editing the grid with the pointer and the keyboard."""

from harness import WindowTest, main
from search_tab import (DATA_DIRECTORY, assert_saved_rows, choose_menu_item, create_cell_locator,
                        save_as, select_tool)

FILE_NAME = "drawing.grid"


def pad_rows(rows, row_count=7, column_count=10):
    """Returns `rows` at the top left of a grid of floor."""
    return [row.ljust(column_count, ".") for row in rows + [""] * (row_count - len(rows))]


class Editing(WindowTest):
    def open_at_end(self):
        app = self.launch_app(DATA_DIRECTORY / "table.txt")
        app.wait_for_window("table.txt – Gridwave")
        app.press_keys("End")
        app.wait_for_text("The path has 8 moves")
        return app, create_cell_locator(app, 5, 5)

    def test_path_follows_each_edit_and_undo(self):
        app, get_point = self.open_at_end()
        app.drag(get_point(0, 2), (get_point(0, 2)[0], 767))
        app.wait_for_text("No path exists")
        app.click(get_point(2, 2), button=3)
        app.click(get_point(3, 2))
        app.wait_for_text("The path has 8 moves")

        app.drag(get_point(4, 4), get_point(3, 3))
        app.wait_for_text("The path has 6 moves")
        app.drag(get_point(0, 0), get_point(2, 1))
        app.wait_for_text("The path has 3 moves")

        app.press_keys("ctrl+z", "ctrl+z", "ctrl+z")
        app.wait_for_text("No path exists")
        app.press_keys("ctrl+z", "ctrl+z")
        app.wait_for_window("table.txt – Gridwave")
        app.press_keys("ctrl+shift+z", "alt+3", "ctrl+z", "alt+1")
        app.wait_for_window("• table.txt – Gridwave")

    def test_grid_keeps_its_extents_when_an_edit_hides_the_import_summary(self):
        app = self.launch_app(DATA_DIRECTORY / "table.txt", screen=(1024, 600))
        app.wait_for_text("Read 5 × 5 cells")
        grid = app.find_widget("image", "Grid")
        app.click(create_cell_locator(app, 5, 5)(0, 0))
        before = grid.extents
        app.click(create_cell_locator(app, 5, 5)(1, 0))
        app.press_keys("End")
        app.wait_for_text("No path exists")
        self.assertEqual(grid.extents, before)

    def test_clear_and_resize(self):
        app, _ = self.open_at_end()
        choose_menu_item(app, "Grid", "Clear")
        app.wait_for_text("found after 25 dequeues")
        choose_menu_item(app, "Grid", "Resize…")
        app.wait_for_text("From 1 to 4096")
        app.press_keys("9", "9", "9", "9", "Tab", "3", "Return")
        app.wait_until(lambda: "sensitive" not in app.find_widget("button", "Resize").states,
                       "a size over the limit to be rejected")
        app.press_keys("shift+Tab", "2", "Return")
        app.wait_for_text("Dequeued (1, 2): the goal. The path has 3 moves")

    def test_cell_cursor(self):
        app, _ = self.open_at_end()
        app.press_keys("Return", "Down", "space")
        app.wait_for_text("No path exists: after 1 dequeue")
        app.press_keys("space", "Escape", "Home", "Right")
        app.wait_for_text("Enqueued (1, 0).")


class Drawing(WindowTest):
    def setUp(self):
        self.app = self.launch_app(DATA_DIRECTORY / "empty.txt")
        self.app.wait_for_window("empty.txt – Gridwave")
        save_as(self.app, FILE_NAME)
        self.get_point = create_cell_locator(self.app, 7, 10)

    def drag(self, *cells, button=1):
        self.app.drag(*(self.get_point(*cell) for cell in cells), button=button)

    def assert_rows(self, rows, **size):
        assert_saved_rows(self.app, FILE_NAME, pad_rows(rows, **size))

    def test_room_is_drawn_moved_and_undone(self):
        history = [[]]

        def assert_step(*rows):
            history.append(list(rows))
            self.assert_rows(history[-1])

        self.drag((1, 1), (1, 5))
        assert_step("", ".#####")
        self.drag((1, 5), (4, 5))  # A corner: the stroke begins on a wall.
        assert_step("", ".#####", ".....#", ".....#", ".....#")
        select_tool(self.app, "Rectangle")
        self.drag((4, 5), (2, 3), (1, 1))
        assert_step("", ".#####", ".#...#", ".#...#", ".#####")
        select_tool(self.app, "Line")
        self.drag((1, 3), (3, 4), (2, 3))  # A T-junction.
        assert_step("", ".#####", ".#.#.#", ".#...#", ".#####")
        select_tool(self.app, "Pen")
        self.app.click(self.get_point(4, 2))  # A door.
        assert_step("", ".#####", ".#.#.#", ".#...#", ".#.###")
        select_tool(self.app, "Select")
        self.drag((1, 1), (4, 5))
        self.drag((2, 2), (2, 3), (3, 5))
        assert_step("", "", "....#####", "....#.#.#", "....#...#", "....#.###")

        for rows in reversed(history[:-1]):
            self.app.press_keys("ctrl+z")
            self.assert_rows(rows)
        self.assertNotIn("sensitive", self.app.find_widget("button", "Undo").states)

    def test_shift_keeps_a_stroke_straight(self):
        with self.app.hold_key("Shift_L"), self.app.hold_button(self.get_point(1, 1)):
            for cell in (2, 3), (0, 4), (2, 6):
                self.app.move_pointer(self.get_point(*cell))
        self.assert_rows(["", ".######"])

    def test_stroke_ignores_a_slight_excursion_into_the_next_row(self):
        self.drag((1, 1), (1.55, 2), (0.45, 3), (1, 3.6), (2, 3.6))
        self.assert_rows(["", ".####", "....#"])

    def test_stroke_keeps_its_corners_when_motions_are_merged(self):
        cells = (1, 1), (1, 4), (3, 4), (3, 1)
        self.app.drag_in_one_frame(*(self.get_point(*cell) for cell in cells))
        self.assert_rows(["", ".####", "....#", ".####"])

    def test_right_button_erases_with_the_pen(self):
        self.drag((1, 1), (1, 6))
        self.drag((1, 3), (1, 4), button=3)
        self.assert_rows(["", ".##..##"])

    def test_escape_cancels_a_stroke_and_a_resize(self):
        for start, middle, end in [((1, 1), (1, 4), (3, 4)), ((3, 9.58), (3, 7), (3, 5))]:
            with self.app.hold_button(self.get_point(*start)):
                self.app.move_pointer(self.get_point(*middle))
                self.app.press_keys("Escape")
                self.app.move_pointer(self.get_point(*end))
        self.app.click(self.get_point(0, 1))
        self.assert_rows([".#"])
        self.app.press_keys("ctrl+z")
        self.assert_rows([])
        self.assertNotIn("sensitive", self.app.find_widget("button", "Undo").states)

    def test_handles_resize_at_a_constant_scale(self):
        self.drag((1, 1), (1, 9))
        # The wall is restored when the handle returns from column 3.
        self.drag((3, 9.58), (3, 3.58), (3, 11.58))
        self.assert_rows(["", ".#########"], column_count=12)
        self.get_point = create_cell_locator(self.app, 7, 12)
        self.drag((6.58, 5.5), (4.58, 5.5), (2.58, 5.5))
        self.assert_rows(["", ".#########"], row_count=3, column_count=12)
        self.app.press_keys("ctrl+z", "ctrl+z")
        self.assert_rows(["", ".#########"])

    def test_inspect_neither_draws_nor_resizes(self):
        select_tool(self.app, "Inspect")
        self.drag((1, 1), (1, 4))
        self.drag((3, 9.58), (3, 5))
        select_tool(self.app, "Pen")
        self.app.click(self.get_point(0, 1))
        self.assert_rows([".#"])


if __name__ == "__main__":
    main()
