"""The other algorithms, Compare, Generate and large grids."""

from harness import WindowTest, main
from search_tab import (DATA_DIRECTORY, choose_menu_item, click_button, create_cell_locator,
                        get_frontier_rows)


class Algorithms(WindowTest):
    def open_array(self):
        app = self.launch_app(DATA_DIRECTORY / "array.txt")
        app.wait_for_window("array.txt – Gridwave")
        return app

    def test_frontier_is_listed_in_dequeue_order(self):
        app = self.open_array()
        choose_menu_item(app, "Breadth-First", "Depth-First")
        app.press_keys("Right", "Right", "Right", "Right")
        app.wait_until_equal(lambda: get_frontier_rows(app, "Stack"),
                             ["(2, 1); 3; next; from (2, 0)", "(3, 0); 3; new; from (2, 0)"])

        choose_menu_item(app, "Depth-First", "A*")
        app.wait_until_equal(
            lambda: get_frontier_rows(app, "Priority Queue"),
            ["(2, 1); 8; 3 + 5; next; from (2, 0)", "(3, 0); 8; 3 + 5; new; from (2, 0)"])

    def test_cell_costs_change_the_cheapest_path(self):
        app = self.open_array()
        self.assertFalse(app.window.find_widgets("button", "Wall"))
        choose_menu_item(app, "Breadth-First", "Dijkstra")
        choose_menu_item(app, "Wall", "Cost 5")
        get_point = create_cell_locator(app, 5, 5)
        app.drag(get_point(2, 1), get_point(2, 3))
        app.press_keys("End")
        app.wait_for_text("The path has 8 moves and costs 8")
        app.click(get_point(4, 1))
        app.wait_for_text("The path has 8 moves and costs 12, found after")
        app.wait_for_text("No path is cheaper.")

    def test_compare_runs_in_lockstep_and_shares_edits(self):
        app = self.open_array()
        click_button(app, "Compare")
        app.press_keys("Right")
        app.wait_for_text("Popped (0, 0)")
        app.wait_for_text("Dequeued (0, 0)")
        app.press_keys("End")
        statistics = app.find_widget("group", "Comparison")
        app.wait_until_equal(
            statistics.get_labels,
            ["18", "Steps", "10", "4", "Largest frontier", "5", "8", "Path’s cost", "8"])
        app.press_keys("Return", "Down", "space")
        app.wait_until_equal(lambda: statistics.get_labels()[6:], ["none", "Path’s cost", "none"])
        click_button(app, "Compare")
        app.find_widget("group", "Neighbours")

    def test_compare_grids_keep_minimum_height_on_a_small_screen(self):
        app = self.launch_app(DATA_DIRECTORY / "../../data/lessons/22-a-star.grid",
                              screen=(800, 600))
        click_button(app, "Compare")
        app.press_keys("Right")
        app.wait_for_text("with the least cost")
        grids = [widget for widget in app.window.iterate_descendants()
                 if widget.name in ("Left grid", "Right grid")]
        min_height = 25 + 5 * 22  # A ruler, and five rows at the minimum height for labels.
        app.wait_until_equal(
            lambda: [app.get_screen_rect(grid).height >= min_height for grid in grids],
            [True, True])

    def test_generation_is_one_undo_step(self):
        app = self.open_array()
        choose_menu_item(app, "Grid", "With a Size and Seed…")
        app.wait_for_text("From 1 to 4096")
        app.press_keys(*"1001", "Tab", *"1001", "Tab", "7", "Return")
        app.wait_for_text("Perfect Maze, 1001 × 1001, from seed 7.")
        app.press_keys("End")
        app.wait_for_text("No path is shorter.")
        app.press_keys("ctrl+z")
        app.wait_for_text("The path has 8 moves, found after 18 dequeues.")


if __name__ == "__main__":
    main()
