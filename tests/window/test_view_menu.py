"""The View menu, observed through the legend's accessible name."""

import signal
from pathlib import Path

from harness import WindowTest, main
from search_tab import click_button

VISITED = "Visited: In the queue, Current, Expanded"
ARROWS = "Arrows point to the parent"
WEIGHTED_LESSON = Path(__file__).resolve().parents[2] / "data/lessons/25-weighted-a-star.grid"


def get_legends(app):
    return [widget.name for widget in app.window.iterate_descendants()
            if "Current, Expanded" in widget.name]


def choose_view_item(app, name):
    """Finds the item by its label, because the role of a radio item depends on GTK's version."""
    click_button(app, "View")
    app.click(app.find_widget("label", name))
    app.wait_until(lambda: not app.window.find_widgets("label", name), "the menu to close")


class ViewMenu(WindowTest):
    def test_options_apply_to_compare_and_are_remembered(self):
        app = self.launch_app(env={"GSETTINGS_BACKEND": "keyfile"})
        choose_view_item(app, "As a Graph")
        choose_view_item(app, "Dequeue Order")
        expected = f"Numbers: dequeue order; {VISITED}; Tree edge; {ARROWS}"
        app.wait_until_equal(lambda: get_legends(app), [expected])

        app.restart(signal.SIGTERM)
        app.wait_until_equal(lambda: get_legends(app), [expected])
        click_button(app, "Compare")
        app.wait_until_equal(lambda: get_legends(app), [
            expected, "Numbers: pop order; On the stack; Visited: Current, Expanded; "
            f"Current path; Tree edge; {ARROWS}"])

    def test_overestimates_are_offered_only_for_an_inadmissible_heuristic(self):
        app = self.launch_app()
        click_button(app, "View")
        app.find_widget("label", "As a Graph")
        self.assertEqual(app.window.find_widgets("label", "Mark Overestimates"), [])

        app = self.launch_app(str(WEIGHTED_LESSON))
        app.wait_until(lambda: any("; Overestimate;" in text for text in get_legends(app)),
                       "the legend to list overestimates")
        choose_view_item(app, "Mark Overestimates")
        app.wait_until_equal(lambda: ["Overestimate" in text for text in get_legends(app)], [False])

    def test_keyboard_in_present_and_practice_is_unaffected(self):
        app = self.launch_app()
        app.press_keys("F5")
        app.find_widget("button", "Leave Present")
        app.press_keys("v")
        app.find_widget("label", "Dequeue Order")
        app.press_keys("o")
        app.wait_until_equal(lambda: get_legends(app),
                             [f"Numbers: dequeue order; {VISITED}; Wall; {ARROWS}"])
        app.press_keys("alt+2")
        app.wait_until_equal(lambda: get_legends(app),
                             [f"{VISITED}; Wall; Numbers: distance; {ARROWS}"])


if __name__ == "__main__":
    main()
