"""Stepping by line, neighbor and layer, and Run to Here."""

import tempfile
from pathlib import Path

from harness import WindowTest, main
from search_tab import click_button, create_cell_locator, get_frontier_rows


def get_frontier_cells(app):
    return [row.partition(";")[0] for row in get_frontier_rows(app)]


class Stepping(WindowTest):
    def open_grid(self):
        path = Path(self.enterContext(tempfile.TemporaryDirectory())) / "grid.txt"
        path.write_text("S...\n....\n...G\n", encoding="utf-8")
        app = self.launch_app(path)
        app.wait_for_window("grid.txt – Gridwave")
        return app

    def test_queue_changes_at_the_line_that_enqueues(self):
        app = self.open_grid()
        app.click(app.find_widget("combo box", "Step Size"))
        app.wait_for_text("by neighbour")
        app.press_keys("Home", "Return")
        app.wait_until_equal(app.find_widget("combo box", "Step Size").get_labels, ["by line"])
        app.press_keys(*["Page_Down"] * 7)
        app.wait_for_text("Set the parent of (0, 1) to (0, 0).")
        app.wait_for_text("Step 1")
        app.wait_until_equal(lambda: app.find_widget("group", "Variables").get_labels()[:10], [
            "cell", "(0, 0)", "dist[cell]", "0", "n", "(0, 1)", "dist[n]", "1",
            "parent[n]", "(0, 0)"])
        app.press_keys("Page_Down")
        app.wait_for_text("Enqueue (0, 1) with distance 1.")
        app.wait_until_equal(lambda: get_frontier_cells(app), ["(0, 1)"])
        app.press_keys(*["Page_Down"] * 4)
        app.wait_for_text("Set the parent of (1, 0) to (0, 0).")
        self.assertEqual(get_frontier_cells(app), ["(0, 1)"])
        app.press_keys("Page_Down")
        app.wait_until_equal(lambda: get_frontier_cells(app), ["(0, 1)", "(1, 0)"])
        click_button(app, "Back")
        app.wait_until_equal(lambda: get_frontier_cells(app), ["(0, 1)"])

    def test_layers_in_present(self):
        app = self.open_grid()
        app.press_keys("F5", "bracketright", *["Page_Down"] * 3)
        app.wait_for_text("Dequeued 3 cells with distance 2. The queue now holds 3 cells.")
        app.wait_for_text("Step 6")
        app.wait_until_equal(lambda: get_frontier_cells(app), ["(0, 3)", "(1, 2)", "(2, 1)"])
        app.press_keys("Page_Up")
        app.wait_for_text("Dequeued 2 cells with distance 1. The queue now holds 3 cells.")

    def test_neighbors_in_compare(self):
        app = self.open_grid()
        click_button(app, "Compare")
        app.find_widget("list", "Stack")
        app.press_keys("bracketleft", "Page_Down", "Page_Down", "Page_Down")
        app.wait_for_text("(0, 1) is not visited yet. Enqueue (0, 1) with distance 1.")
        app.wait_for_text("Skip ↑ (-1, 0): off the grid.")

    def test_run_to_here(self):
        app = self.open_grid()
        app.press_keys("Return", "Down", "Right", "r")
        app.wait_for_text("Dequeued (1, 1) at distance 2.")
        app.press_keys("Down", "Return")
        click_button(app, "Run to Here")
        app.wait_for_text("Dequeued (2, 1) at distance 3.")
        app.move_pointer(create_cell_locator(app, 3, 4)(0, 2))
        app.run_command("xdotool", "keydown", "ctrl", "click", "1", "keyup", "ctrl")
        app.wait_for_text("Dequeued (0, 2) at distance 2.")
        self.assertEqual(app.window.name, "grid.txt – Gridwave")

    def test_first_launch_offers_the_first_lesson(self):
        app = self.launch_app()
        app.wait_for_text("Press Step to begin, or start with the first lesson.")
        click_button(app, "Open Lesson 1")
        app.wait_until(lambda: not app.window.name.startswith("Untitled"), "the lesson to open")
        self.assertEqual(app.window.find_widgets("button", "Open Lesson 1"), [])


if __name__ == "__main__":
    main()
