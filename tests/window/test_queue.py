"""The frontier as chips, the tags of its entries, and the neighbor order that fills it."""

import tempfile
from pathlib import Path

from harness import WindowTest, main
from search_tab import choose_menu_item, click_button, get_frontier_rows

OPEN_GRID = ["." * 11] * 5 + [".....S....."] + ["." * 11] * 5
# The queue after 23 steps: 2 cells at distance 3, and 14 at distance 4.
QUEUED_CELLS = [(3, 4), (2, 5), (5, 9), (6, 8), (4, 8), (7, 7), (3, 7), (8, 6),
                (2, 6), (9, 5), (8, 4), (7, 3), (6, 2), (5, 1), (4, 2), (3, 3)]


class Queue(WindowTest):
    def launch_with_grid(self, rows, **options):
        path = Path(self.enterContext(tempfile.TemporaryDirectory())) / "grid.txt"
        path.write_text("\n".join(rows) + "\n", encoding="utf-8")
        app = self.launch_app(path, **options)
        app.wait_for_window("grid.txt – Gridwave")
        return app

    def test_bidirectional_search_lists_both_queues(self):
        path = Path(self.enterContext(tempfile.TemporaryDirectory())) / "both.grid"
        path.write_text("[Gridwave]\nVersion=2\n[Search]\nStarts=0,0\nGoals=0,6\n"
                        "Algorithm=bidirectional\n[Cells]\n.......\n", encoding="utf-8")
        app = self.launch_app(path)
        app.wait_for_window("both.grid – Gridwave")

        def get_both_queues():
            return [get_frontier_rows(app, title) for title in ("From the start", "From the goal")]

        app.press_keys("Right", "Right")
        app.wait_until_equal(get_both_queues,
                             [["(0, 1); 1; next; from (0, 0)"], ["(0, 5); 1; new; from (0, 6)"]])
        app.press_keys("Right")
        app.wait_until_equal(get_both_queues,
                             [["(0, 2); 2; new; from (0, 1)"], ["(0, 5); 1; next; from (0, 6)"]])

        monitor = app.create_event_monitor()
        monitor.focus_widget("From the start")
        self.assertEqual(monitor.move_focus("Tab").name, "From the goal")

    def test_present_with_code_shows_16_entries(self):
        app = self.launch_with_grid(OPEN_GRID, screen=(1024, 768))
        app.press_keys("F5", *["Right"] * 23)
        app.wait_for_text("Step 23")
        click_button(app, "Code")
        app.wait_for_text("cell = dequeue()")
        queue = app.find_widget("list", "Queue")
        app.wait_until_equal(lambda: [row.partition(";")[0] for row in get_frontier_rows(app)],
                             [str(cell) for cell in QUEUED_CELLS])

        chips = queue.find_widgets("list item")
        self.assertEqual(chips[0].name, "(3, 4); 3; next; from (4, 4)")
        self.assertEqual(chips[-1].name, "(3, 3); 4; new; from (4, 3)")
        bounds = app.get_screen_rect(queue)
        for chip in chips:
            x, y, width, height = app.get_screen_rect(chip)
            self.assertLessEqual(x + width, bounds.x + bounds.width)
            self.assertLessEqual(y + height, bounds.y + bounds.height)

        app.click(chips[3])
        app.wait_for_text("Path so far: (5, 5) → (5, 6) → (5, 7) → (5, 8) → (6, 8)")

    def test_chips_change_at_the_lines_that_dequeue_and_enqueue(self):
        app = self.launch_with_grid(OPEN_GRID, screen=(1024, 768))
        app.press_keys("F5", *["Right"] * 23)
        click_button(app, "Code")
        app.wait_for_text("cell = dequeue()")

        def read_chips():
            return [row.rpartition("; from")[0] for row in get_frontier_rows(app)]

        waiting = ["(2, 5); 3; next", *(f"{cell}; 4" for cell in QUEUED_CELLS[2:])]
        app.press_keys("bracketleft", "bracketleft", "Right")
        app.wait_for_text("Dequeue (3, 4) from the front of the queue.")
        app.wait_until_equal(read_chips, waiting)
        app.press_keys(*["Right"] * 10)
        app.wait_for_text("Set the parent of (2, 4) to (3, 4).")
        self.assertEqual(read_chips(), waiting)
        app.press_keys("Right")
        app.wait_until_equal(read_chips, [*waiting, "(2, 4); 4; new"])
        first, second = app.find_widget("list", "Queue").find_widgets("list item")[1:3]
        self.assertEqual(first.extents.y, second.extents.y)  # Chips share a line; rows do not.
        app.press_keys("Left")
        app.wait_until_equal(read_chips, waiting)

    def test_entry_pushed_again_is_not_new(self):
        app = self.launch_with_grid(["S.", ".."])
        choose_menu_item(app, "Algorithm", "Depth-First")
        app.press_keys("Right", "Right", "Right")
        app.wait_until_equal(lambda: get_frontier_rows(app, "Stack"),
                             ["(1, 0); 3; moved up; from (1, 1)"])

    def test_arrows_are_reordered_by_drag_key_and_click(self):
        app = self.launch_with_grid(OPEN_GRID)
        app.press_keys("Right")
        click_button(app, "right, down, left, up · no diagonals")
        app.drag(app.find_widget("button", "right, 1 of 4"),
                 app.find_widget("button", "down, 2 of 4"),
                 app.find_widget("button", "left, 3 of 4"))
        app.wait_for_text("down, left, right, up · no diagonals")
        click_button(app, "up, 4 of 4")
        app.wait_for_text("up, down, left, right · no diagonals")
        app.press_keys("Left", "Right", "Right")
        app.wait_for_text("down, left, up, right · no diagonals")
        app.wait_until_equal(lambda: [row.partition(";")[0] for row in get_frontier_rows(app)],
                             ["(6, 5)", "(5, 4)", "(4, 5)", "(5, 6)"])


if __name__ == "__main__":
    main()
