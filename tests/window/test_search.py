"""Stepping through a search."""

from harness import WindowTest, main
from search_tab import (DATA_DIRECTORY, choose_menu_item, click_button, create_cell_locator,
                        get_frontier_rows, read_saved_rows)


class Search(WindowTest):
    def open_table(self, **options):
        app = self.launch_app(DATA_DIRECTORY / "table.txt", **options)
        app.wait_for_window("table.txt – Gridwave")
        return app

    def test_edit_step_seek_save_and_play_snake(self):
        app = self.open_table()
        get_point = create_cell_locator(app, 5, 5)
        app.wait_until_equal(lambda: get_frontier_rows(app), ["(0, 0); 0; next; the start"])

        app.drag(get_point(3, 0), get_point(4, 0))
        app.press_keys(*["Right"] * 5)
        app.wait_for_text("Dequeued (2, 2) at distance 4. Enqueued (3, 2) and (1, 2).")
        app.wait_until_equal(lambda: get_frontier_rows(app),
                             ["(3, 2); 5; next; from (2, 2)", "(1, 2); 5; new; from (2, 2)"])

        app.press_keys("Left", "Page_Up")
        app.wait_until_equal(lambda: get_frontier_rows(app), ["(2, 1); 3; next; from (2, 0)"])
        app.wait_until_equal(app.find_widget("group", "Neighbours").get_labels, [
            "→", "(2, 1)", "enqueued", "↓", "(3, 0)", "wall",
            "←", "(2, -1)", "off the grid", "↑", "(1, 0)", "already visited"])

        slider = app.find_widget("slider", "Position")
        app.click(app.get_screen_rect(slider).get_point(0.5, 0.5))
        app.wait_for_text("Step 7")
        app.press_keys("Right")
        app.wait_for_text("Step 8")

        app.press_keys("End")
        app.wait_for_text("The path has 8 moves, found after 14 dequeues.")
        app.press_keys("ctrl+s")
        app.choose_file("class.grid")
        self.assertEqual(read_saved_rows(app, "class.grid"),
                         [".#...", ".#.#.", "...#.", "##...", "#..#."])

        app.press_keys("alt+3", "space")
        game = app.find_widget("list", "This game")
        app.wait_until(lambda: int(game.get_labels()[1]) > 0, "the pilot to eat")

    def test_order_and_coordinates_match_a_textbook(self):
        app = self.open_table()
        rules = "right, down, left, up · no diagonals"
        click_button(app, rules)
        app.click(app.find_widget("checkbox", "(x, y) from 1"))
        click_button(app, "left, 3 of 4")
        click_button(app, "right, 2 of 4")
        app.wait_for_text("right, left, down, up · no diagonals")
        app.press_keys("Escape")
        app.wait_until(lambda: not app.window.find_widgets("checkbox", "(x, y) from 1"),
                       "the rules to close")
        app.press_keys("Right")
        app.wait_for_text("Dequeued (1, 1) at distance 0. Enqueued (1, 2).")
        app.press_keys("End")
        app.wait_for_text("The path has 8 moves, found after 16 dequeues.")

    def test_size_dialog_closes_with_non_numeric_input(self):
        app = self.launch_app()
        app.press_keys("ctrl+n")
        app.wait_for_text("From 1 to 4096")
        app.press_keys("o", "Escape")
        app.wait_until_equal(lambda: len(app.list_windows()), 1)

    def test_size_invalidated_after_enter_is_not_applied(self):
        app = self.launch_app()
        choose_menu_item(app, "Grid", "Resize…")
        app.wait_for_text("From 1 to 4096")
        app.press_keys("Return", "BackSpace")
        app.wait_until_equal(lambda: len(app.list_windows()), 1)
        app.wait_for_window("Untitled – Gridwave")

    def launch_with_long_queue(self, screen):
        app = self.launch_app(screen=screen)
        app.press_keys("ctrl+n")
        app.wait_for_text("From 1 to 4096")
        app.press_keys("4", "1", "Tab", "8", "1", "Return")
        app.wait_for_text("The queue holds only the start, (20, 16).")
        app.press_keys("bracketright", *["Right"] * 16)  # 16 layers leave 64 entries.
        app.wait_for_text("Step 481")
        return app

    def test_queue_shrinks_while_a_row_is_hovered(self):
        app = self.launch_with_long_queue((1024, 768))
        item_count = len(get_frontier_rows(app))
        monitor = app.create_event_monitor()
        choose_menu_item(app, "Language", "Show Code")
        app.wait_until(lambda: len(get_frontier_rows(app)) > item_count, "the queue to expand")
        app.click(app.find_widget("list", "Queue").find_widgets("list item")[item_count - 1])
        app.wait_for_text("Path so far")
        monitor.focus_widget("Language")
        monitor.move_focus("space")
        monitor.focus_widget("Show Code", "Up")
        app.press_keys("Return")
        app.wait_until(lambda: len(get_frontier_rows(app)) <= item_count, "the queue to shrink")

    def test_long_queue_keeps_both_ends_in_view(self):
        app = self.launch_with_long_queue((1024, 600))
        rows = get_frontier_rows(app)
        self.assertEqual(rows[0], "(20, 32); 16; next; from (20, 31)")
        self.assertEqual(rows[-1], "(4, 16); 16; new; from (5, 16)")
        (gap,) = [row for row in rows if row.endswith(" more")]
        self.assertEqual(int(gap.split()[0]) + len(rows) - 1, 64)

        app.click(app.find_widget("list item", gap))
        app.wait_until_equal(lambda: get_frontier_rows(app)[-1], "Show fewer")
        app.press_keys("Home", "Right")
        app.click(app.find_widget("list item", "(21, 16); 1; new; from (20, 16)"))
        app.wait_for_text("Path so far: (20, 16) → (21, 16)")

    def test_play_runs_to_the_end(self):
        app = self.open_table()
        app.click(app.find_widget("combo box", "Speed"))
        app.wait_for_text("All in 1.5 s")
        app.press_keys("End", "Return")
        app.wait_until_equal(app.find_widget("combo box", "Speed").get_labels, ["All in 1.5 s"])
        app.press_keys("space")
        app.wait_for_text("No path is shorter.")

    def test_present_accepts_page_keys_and_disables_editing(self):
        app = self.open_table(screen=(1024, 768))
        app.press_keys("F5", "Page_Down", "Page_Down", "Page_Down")
        app.find_widget("button", "Leave Present")
        app.click(app.get_screen_rect(app.find_widget("image", "Grid")).get_point(0.52, 0.52))
        app.wait_for_text("Step 3")
        click_button(app, "Code")
        click_button(app, "Neighbours")
        app.wait_for_text("cell = dequeue()")
        app.wait_for_text("off the grid")
        self.assertEqual(len(get_frontier_rows(app)), 2)
        app.press_keys("Escape")
        app.find_widget("button", "Present")
        self.assertEqual(app.window.name, "table.txt – Gridwave")


if __name__ == "__main__":
    main()
