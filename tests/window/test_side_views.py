"""The tree and the arrays beside the grid."""

import tempfile
from pathlib import Path

from harness import WindowTest, main
from search_tab import DATA_DIRECTORY, choose_menu_item, create_cell_locator


class SideViews(WindowTest):
    def open_table(self, side_view):
        """Opens table.txt with `side_view` stored in the settings."""
        config_directory = Path(self.enterContext(tempfile.TemporaryDirectory()))
        keyfile = config_directory / "glib-2.0/settings/keyfile"
        keyfile.parent.mkdir(parents=True)
        keyfile.write_text(f"[org/gridwave/Gridwave]\nview-side='{side_view}'\n", encoding="utf-8")
        app = self.launch_app(DATA_DIRECTORY / "table.txt", env={
            "GSETTINGS_BACKEND": "keyfile", "XDG_CONFIG_HOME": str(config_directory)})
        app.wait_for_window("table.txt – Gridwave")
        return app

    def test_pointing_links_the_grid_the_queue_and_the_tree(self):
        app = self.open_table("tree")
        tree = app.find_widget("image", "Tree")
        app.press_keys(*["Right"] * 5)
        app.wait_until_equal(lambda: tree.description, "Nodes at each depth: 1, 1, 1, 2, 2.")

        app.move_pointer(create_cell_locator(app, 5, 5)(2, 1))
        app.wait_until_equal(lambda: tree.description, "(2, 1) is at depth 3.")
        app.move_pointer(app.find_widget("list", "Queue").find_widgets("list item")[-1])
        app.wait_until_equal(lambda: tree.description, "(4, 0) is at depth 4.")

        # The root is in the first of nine rows, just right of the middle.
        app.click(app.get_screen_rect(tree).get_point(0.54, 1 / 18))
        app.wait_until_equal(lambda: tree.description, "(0, 0) is at depth 0.")
        app.wait_for_text("Path so far: (0, 0)")

    def test_the_arrays_follow_the_pointer_and_the_cell_cursor(self):
        app = self.open_table("tree")
        choose_menu_item(app, "Beside the Grid Tree", "Arrays")
        arrays = app.find_widget("image", "Arrays")
        app.press_keys("Right", "Right")
        app.wait_until_equal(lambda: arrays.description,
                             "Last write: visited[2,0] = T; dist[2,0] = 2; parent[2,0] = 1,0")

        app.press_keys("Return", "Down")
        app.wait_until_equal(lambda: arrays.description,
                             "visited[1,0] = T; dist[1,0] = 1; parent[1,0] = 0,0")
        app.move_pointer(app.get_screen_rect(arrays).get_point(0.5, 0.55))
        app.wait_until_equal(lambda: arrays.description,
                             "visited[2,2] = F; dist[2,2] = ∞; parent[2,2] = –")


if __name__ == "__main__":
    main()
