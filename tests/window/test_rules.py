"""The rules' popovers, the weight slider and several starts."""

from harness import WindowTest, main
from search_tab import (DATA_DIRECTORY, choose_menu_item, click_button, create_cell_locator,
                        get_frontier_rows, select_tool)


def choose_rules(app, button, *choices):
    click_button(app, button)
    for choice in choices:
        app.click(app.find_widget("checkbox", choice))
    app.press_keys("Escape")
    app.wait_until(lambda: not app.window.find_widgets("checkbox", choices[0]),
                   "the popover to close")


class Rules(WindowTest):
    def test_several_starts_survive_components(self):
        app = self.launch_app(DATA_DIRECTORY / "array.txt")
        app.wait_for_window("array.txt – Gridwave")
        select_tool(app, "Start")
        app.click(app.find_widget("checkbox", "Several"))
        app.click(create_cell_locator(app, 5, 5)(2, 2))

        def get_queued_cells():
            return [row.partition(";")[0] for row in get_frontier_rows(app)]

        app.wait_until_equal(get_queued_cells, ["(0, 0)", "(2, 2)"])
        choose_rules(app, "right, down, left, up · no diagonals", "Count regions")
        app.wait_until_equal(get_queued_cells, ["(0, 0)"])
        app.press_keys("ctrl+z")
        app.wait_until_equal(get_queued_cells, ["(0, 0)", "(2, 2)"])

        app.press_keys("ctrl+shift+z")
        click_button(app, "Compare")
        app.press_keys("End")
        statistics = app.find_widget("group", "Comparison")
        app.wait_until_equal(lambda: statistics.get_labels()[6:], ["1", "Components", "1"])

    def test_weight_drag_is_one_undo_step(self):
        app = self.launch_app()
        choose_menu_item(app, "Breadth-First", "A*")
        choose_rules(app, "Manhattan", "Euclidean")
        slider = app.get_screen_rect(app.find_widget("slider", "Weight of the heuristic"))
        with app.hold_button(slider.get_point(0.5)):
            app.wait_until(lambda: "× 1" not in app.window.get_labels(), "the weight to change")
            app.move_pointer(slider.get_point(1.1))
            app.wait_for_text("× 10")
        app.press_keys("ctrl+z")
        app.wait_until(lambda: "× 1" in app.window.get_labels(), "a weight of 1")
        app.press_keys("ctrl+z")
        app.find_widget("button", "Manhattan")
        app.press_keys("End")
        app.wait_for_text("× 10")
        app.press_keys("Home")
        app.wait_for_text("× 0")


if __name__ == "__main__":
    main()
