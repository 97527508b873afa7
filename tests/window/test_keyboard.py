"""Keyboard-only operation, and the announcements that a screen reader receives."""

import tempfile
import textwrap
from pathlib import Path

from harness import WindowTest, main
from search_tab import get_frontier_rows, read_saved_rows


class Keyboard(WindowTest):
    def launch_with_empty_grid(self, row_count=3, column_count=5, screen=(1366, 768)):
        """Returns the App and its event monitor. The start and goal are in opposite corners."""
        cells = "S" + "." * (row_count * column_count - 2) + "G"
        path = Path(self.enterContext(tempfile.TemporaryDirectory()), "empty.txt")
        path.write_text("\n".join(textwrap.wrap(cells, column_count)), encoding="utf-8")
        app = self.launch_app(path, screen=screen)
        app.wait_for_window("empty.txt – Gridwave")
        return app, app.create_event_monitor()

    def test_tab_enters_the_queue_before_its_first_frame(self):
        app, _ = self.launch_with_empty_grid()
        app.press_keys_in_one_frame("alt+2", "Tab", "Tab", "Down")
        app.find_widget("button", "New Round")

    def test_grid_is_edited(self):
        app, monitor = self.launch_with_empty_grid()
        app.press_keys("Return")
        self.assertEqual(monitor.wait_for_announcement("Start; "),
                         "(0, 0); Start; In the queue; distance 0")
        app.press_keys("Right", "shift+Down")
        monitor.wait_for_announcement("(1, 1); Wall")
        app.press_keys("Right", "Up", "space", "Delete", "Right", "space")
        monitor.wait_for_announcement("(0, 3); Wall")
        app.press_keys("5", "Right", "space", "shift+Down")
        monitor.wait_for_announcement("(1, 4); Goal; Not visited")
        app.press_keys("Left", "4", "space")
        monitor.wait_for_announcement("(1, 3); Start")

        monitor.focus_widget("Algorithm", "shift+Tab")
        monitor.move_focus("space")
        monitor.focus_widget("Dijkstra")
        app.press_keys("Return")
        app.wait_for_text("Priority Queue")
        app.wait_until(lambda: monitor.focus.name.startswith("Algorithm"), "the focus to return")
        self.assertEqual(monitor.move_focus("Escape").name, "Grid")
        app.press_keys("Return", "Down", "3", "space")
        monitor.wait_for_announcement("(2, 3); entry cost 5")
        app.press_keys("ctrl+shift+s")
        app.choose_file("keys.grid")
        self.assertEqual(read_saved_rows(app, "keys.grid"), [".#.#.", ".#...", "...5."])

    def test_steps_and_paths_are_announced(self):
        app, monitor = self.launch_with_empty_grid()
        app.press_keys("Right")
        monitor.wait_for_announcement("Dequeued (0, 0) at distance 0.")
        app.press_keys("Return", "Right")
        self.assertEqual(monitor.wait_for_announcement("(0, 1);"),
                         "(0, 1); In the queue; distance 1; from (0, 0)")
        app.press_keys("Return")
        monitor.wait_for_announcement("Path so far: (0, 0) → (0, 1)")

        monitor.focus_widget("Queue")
        monitor.wait_for_announcement("(0, 1); 1; next; from (0, 0)")
        app.press_keys("Down")
        monitor.wait_for_announcement("(1, 0); 1; new; from (0, 0)")
        app.press_keys("space")
        monitor.wait_for_announcement("Path so far: (0, 0) → (1, 0)")
        app.press_keys("Right")
        monitor.wait_for_announcement("Dequeued (0, 1) at distance 1.")

        monitor.focus_widget("Step")
        self.assertEqual(monitor.move_focus("End").name, "Grid")
        monitor.wait_for_announcement("The path has 6 moves")

    def test_long_queue_expands_and_collapses(self):
        app, monitor = self.launch_with_empty_grid(80, 80, (800, 600))
        app.press_keys("bracketright", *["Right"] * 70)  # 70 layers leave 71 entries.
        app.wait_for_text("Step 2,485")
        rows = get_frontier_rows(app)
        gap = next(index for index, row in enumerate(rows) if row.endswith(" more"))
        monitor.focus_widget("Queue")
        app.press_keys(*["Down"] * gap)
        monitor.wait_for_announcement(rows[gap])
        app.press_keys("Return")
        monitor.wait_for_announcement(f"({gap}, {70 - gap}); 70")
        app.press_keys("End")
        monitor.wait_for_announcement("Show fewer")
        app.press_keys("Up")
        monitor.wait_for_announcement("(70, 0); 70")
        app.press_keys("Down", "space")
        monitor.wait_for_announcement("(0, 70); 70; next")
        self.assertEqual(get_frontier_rows(app), rows)

    def test_practice_zooms_pans_and_hides_the_answer(self):
        app, monitor = self.launch_with_empty_grid(6, 12)
        monitor.move_focus("alt+2")
        monitor.focus_widget("Use the Search Tab’s Grid", "shift+Tab")
        monitor.move_focus("space")
        app.press_keys("space", "space")
        monitor.wait_for_announcement("Correct.")
        app.press_keys("Right")
        self.assertEqual(monitor.wait_for_announcement("(0, 1);"), "(0, 1); Not visited")
        app.press_keys("space", "Left", "Right")
        monitor.wait_for_announcement("(0, 1); In the queue")

        def capture_screen():
            app.save_screenshot(app.home / "shot.png")
            return (app.home / "shot.png").read_bytes()

        app.press_keys("Escape")
        fitted = capture_screen()
        app.press_keys("ctrl+plus", "ctrl+plus")
        app.wait_until(lambda: capture_screen() != fitted, "the grid to zoom")
        zoomed = capture_screen()
        app.press_keys("shift+Right")
        app.wait_until(lambda: capture_screen() != zoomed, "the grid to pan")
        app.press_keys("ctrl+0")
        app.wait_until(lambda: capture_screen() == fitted, "the grid to fit again")

    def test_snake_moves_are_announced(self):
        app = self.launch_app()
        monitor = app.create_event_monitor()
        monitor.move_focus("alt+3")
        monitor.wait_for_announcement("The food is")
        monitor.focus_widget("Race", "shift+Tab")
        monitor.move_focus("space")
        app.press_keys("Next")
        monitor.wait_for_announcement("; 1 move")


if __name__ == "__main__":
    main()
