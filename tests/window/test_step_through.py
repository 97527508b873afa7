"""A pilot's search, opened in the Search tab."""

import re

from harness import WindowTest, main
from search_tab import choose_menu_item, click_button
from test_snake import get_game_statistic


def open_pilot_search(app):
    """Opens the first search, and returns the Snake tab's move count and step count."""
    app.click(app.find_widget("tab", "Snake"))
    counts = re.match(r"(\d+ moves?), (\d+) steps", app.wait_for_text(" steps")).groups()
    click_button(app, "Step Through")
    app.wait_for_text("Shortest’s search 1 of 1, before move 1")
    return counts


class StepThrough(WindowTest):
    def test_search_matches_the_pilot_statistics(self):
        app = self.launch_app(screen=(800, 600))
        moves, steps = open_pilot_search(app)
        app.wait_for_text("The queue holds only the start, (6, 6).")
        app.press_keys("Right")
        app.wait_for_text("the body is there")
        app.press_keys("F5", "End")
        app.find_widget("button", "Leave Present")
        app.wait_for_text(f"The path has {moves}, found after {steps} dequeues.")
        self.assertLessEqual(app.get_screen_rect(app.window).height, 600)
        click_button(app, "Back to Snake")
        self.assertEqual(get_game_statistic(app, "Moves"), "0")

    def test_directed_grid_search_explains_rejected_moves(self):
        app = self.launch_app()
        app.click(app.find_widget("tab", "Snake"))
        app.click(app.find_widget("combo box", "Pilot"))
        app.wait_for_text("Perfect")
        app.press_keys("End", "Up", "Return")
        app.wait_for_text("1. Search the directed grid")
        click_button(app, "Step Through")
        app.wait_for_text("Perfect’s search 1 of")
        app.press_keys("Right")
        app.wait_for_text("against the edge’s direction")
        app.wait_for_text("enqueue (n, t + 1)")

    def test_open_grid_is_unchanged(self):
        app = self.launch_app()
        choose_menu_item(app, "Grid", "Clear")
        app.wait_until(lambda: app.window.name.startswith("•"), "the edit")
        open_pilot_search(app)
        app.click(app.find_widget("image", "Grid"))
        app.press_keys("ctrl+z", "ctrl+s", "Right", "Escape")
        app.find_widget("image", "Snake board")
        app.click(app.find_widget("tab", "Search"))
        app.find_widget("button", "Pen")
        self.assertTrue(app.window.name.startswith("•"))
        app.press_keys("ctrl+z")
        app.wait_until(lambda: not app.window.name.startswith("•"), "the one edit to be undone")

    def test_step_past_the_end_does_not_leave_the_open_lesson(self):
        app = self.launch_app()
        click_button(app, "Lessons")
        app.wait_for_window("Lessons")
        app.press_keys("Return")
        app.wait_for_text("The queue holds only the start, (0, 0).")
        open_pilot_search(app)
        app.press_keys("End", "Page_Down", "Page_Down", "Page_Down", "Home")
        app.wait_for_text("The queue holds only the start, (6, 6).")
        click_button(app, "Back to Snake")
        app.click(app.find_widget("tab", "Search"))
        app.wait_for_text("The queue holds only the start, (0, 0).")


if __name__ == "__main__":
    main()
