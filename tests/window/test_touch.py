"""Touch screen input: one finger uses the tool, and two fingers only pan and zoom."""

from harness import WindowTest, main
from search_tab import (DATA_DIRECTORY, assert_saved_rows, choose_menu_item, click_button,
                        create_cell_locator, get_frontier_rows, read_saved_rows, save_as)


def pinch_in(touch_screen, first_point, second_point, first_lifted=1):
    """Fingers 1 and 2 land in turn and converge, which leaves a fitted grid at its size.
    The finger that is lifted last moves on its own before that."""
    points = {1: first_point, 2: second_point}
    touch_screen.begin_touch(1, first_point)
    touch_screen.begin_touch(2, second_point)
    points[2] = [(first + second) / 2 for first, second in zip(first_point, second_point)]
    touch_screen.move_touch(2, points[2])
    touch_screen.end_touch(first_lifted, points.pop(first_lifted))
    touch_id, (x, y) = points.popitem()
    touch_screen.move_touch(touch_id, (x + 2, y))
    touch_screen.end_touch(touch_id, (x + 2, y))


def drag_fingers(touch_screen, *paths):
    """Drags one finger along each of `paths`, a pair of points, at the same time."""
    for touch_id, (start, _) in enumerate(paths, 1):
        touch_screen.begin_touch(touch_id, start)
    for send_touch in touch_screen.move_touch, touch_screen.end_touch:
        for touch_id, (_, end) in enumerate(paths, 1):
            send_touch(touch_id, end)


class Touch(WindowTest):
    def launch_with_table(self):
        app = self.launch_app(DATA_DIRECTORY / "table.txt", has_touch_screen=True)
        app.wait_for_window("table.txt – Gridwave")
        return app

    def test_pinch_paints_nothing_but_a_tap_and_a_drag_do(self):
        app = self.launch_with_table()
        screen, get_point = app.touch_screen, create_cell_locator(app, 5, 5)
        choose_menu_item(app, "Grid", "Clear")
        app.wait_for_window("• table.txt – Gridwave")

        screen.tap_at(get_point(0, 4))
        screen.begin_touch(1, get_point(4, 0))
        screen.move_touch(1, get_point(4, 2))
        screen.end_touch(1, get_point(4, 2))
        pinch_in(screen, get_point(1, 1), get_point(1, 3), first_lifted=1)
        pinch_in(screen, get_point(2, 1), get_point(2, 3), first_lifted=2)
        # Here the first finger has already painted when the second lands.
        screen.begin_touch(1, get_point(3, 0))
        screen.move_touch(1, get_point(3, 1))
        screen.begin_touch(2, get_point(3, 3))
        screen.end_touch(2, get_point(3, 3))
        screen.end_touch(1, get_point(3, 1))

        app.press_keys("ctrl+s")
        app.choose_file("touched.grid")
        self.assertEqual(read_saved_rows(app, "touched.grid"),
                         ["....#", ".....", ".....", ".....", "###.."])
        app.wait_for_window("touched.grid – Gridwave")
        app.press_keys("ctrl+z", "ctrl+shift+s")
        app.choose_file("undone.grid")
        self.assertEqual(read_saved_rows(app, "undone.grid"), ["....#"] + ["....."] * 4)

    def test_pinch_zooms(self):
        app = self.launch_with_table()
        screen, get_point = app.touch_screen, create_cell_locator(app, 5, 5)
        choose_menu_item(app, "Grid", "Clear")
        app.wait_for_window("• table.txt – Gridwave")
        drag_fingers(screen, (get_point(2, 1.75), get_point(2, 1.5)),
                     (get_point(2, 2.25), get_point(2, 2.5)))
        screen.tap_at(get_point(0, 2))  # At twice the scale, row 1 is here.
        app.press_keys("ctrl+s")
        app.choose_file("zoomed.grid")
        self.assertEqual(read_saved_rows(app, "zoomed.grid"), [".....", "..#.."] + ["....."] * 3)

    def test_two_fingers_pan_without_editing(self):
        app = self.launch_with_table()
        screen, get_point = app.touch_screen, create_cell_locator(app, 5, 5)
        choose_menu_item(app, "Grid", "Clear")
        app.wait_for_window("• table.txt – Gridwave")
        drag_fingers(screen, (get_point(2, 1.75), get_point(2, 1.5)),
                     (get_point(2, 2.25), get_point(2, 2.5)))
        screen.tap_at(get_point(4, 2))  # Zoomed in, row 3 is here.
        drag_fingers(screen, (get_point(4, 1), get_point(0, 1)), (get_point(4, 3), get_point(0, 3)))
        screen.tap_at(get_point(4, 2))  # Panned to the bottom edge, row 4 is here.
        app.press_keys("ctrl+s")
        app.choose_file("panned.grid")
        self.assertEqual(read_saved_rows(app, "panned.grid"),
                         [".....", ".....", ".....", "..#..", "..#.."])

    def test_every_tool_and_both_handles(self):
        app = self.launch_app(DATA_DIRECTORY / "empty.txt", has_touch_screen=True)
        app.wait_for_window("empty.txt – Gridwave")
        save_as(app, "tools.grid")
        screen, get_point = app.touch_screen, create_cell_locator(app, 7, 10)

        def use_tool(name, *drags):
            screen.tap_at(app.get_screen_rect(app.find_widget("button", name)).get_point())
            for start, end in drags:
                drag_fingers(screen, (get_point(*start), get_point(*end)))

        use_tool("Rectangle", ((1, 1), (3, 4)))
        use_tool("Line", ((5, 0), (5, 5)))
        use_tool("Erase", ((5, 2), (5, 3)))
        use_tool("Select", ((1, 1), (3, 4)), ((2, 2), (1, 4)))
        use_tool("Inspect", ((4, 0), (4, 5)))
        use_tool("Start", ((4, 0), (4, 0)))
        use_tool("Goal", ((4, 3), (4, 3)))
        use_tool("Pen", ((3, 9.7), (3, 7.7)))
        get_point = create_cell_locator(app, 7, 8)
        use_tool("Pen", ((6.7, 3.5), (5.7, 3.5)))
        assert_saved_rows(app, "tools.grid",
                          ["...####.", "...#..#.", "...####.", "........", "........", "##..##.."])
        app.press_keys("End")
        app.wait_for_text("Dequeued (4, 3): the goal. The path has 3 moves")

    def test_only_a_tap_answers_a_practice_question(self):
        app = self.launch_with_table()
        app.press_keys("alt+2")
        click_button(app, "Use the Search Tab’s Grid")
        app.wait_for_text("no diagonals · current grid")
        screen, get_point = app.touch_screen, create_cell_locator(app, 5, 5)
        row = app.get_screen_rect(
            app.find_widget("list item", within=app.find_widget("list", "Queue")))

        for first_lifted in 1, 2:
            pinch_in(screen, get_point(2, 1), get_point(2, 3), first_lifted)
            pinch_in(screen, row.get_point(0.2), row.get_point(0.8), first_lifted)
        screen.begin_touch(1, get_point(3, 0))
        screen.move_touch(1, get_point(3, 2))
        screen.end_touch(1, get_point(3, 2))
        screen.tap_at(get_point(4, 4))
        app.wait_for_text("(4, 4) is not in the queue")
        app.wait_for_text("0 of 1 correct on the first try")
        self.assertNotIn("sensitive", app.find_widget("button", "Show Me").states)  # Only one miss.

        screen.tap_at(row.get_point())
        app.wait_until_equal(lambda: get_frontier_rows(app), ["Empty"])


if __name__ == "__main__":
    main()
