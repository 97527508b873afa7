"""The Practice tab."""

import signal

from harness import WindowTest, main
from search_tab import (DATA_DIRECTORY, choose_menu_item, click_button, create_cell_locator,
                        get_frontier_rows)

# Breadth-first search of table.txt: the dequeued cell, then the enqueued cells.
STEPS = ["00 10", "10 20", "20 21 30", "21 22", "30 40", "22 32 12", "40 41", "32 33 42",
         "12 02", "41", "33 34", "42", "02 03", "34 44 24", "03 04"]
GOAL_AND_PATH = "44 34 33 32 22 21 20 10 00"


def list_autosave_files(app):
    return list(app.home.glob(".local/state/gridwave/drafts/*.round"))


def wait_for_autosave(app, last_answers):
    app.wait_until(
        lambda: any(
            path.read_text(encoding="utf-8").endswith(f"{last_answers}\n")
            for path in list_autosave_files(app)), f"an autosave that ends with {last_answers}")


class Practice(WindowTest):
    def start_corridor_round(self):
        """Returns an App that has no file argument, with the start dequeued in a 1 × 2 grid."""
        app = self.launch_app()
        (app.home / "corridor.txt").write_text("SG\n", encoding="utf-8")
        app.press_keys("ctrl+o")
        app.choose_file("corridor.txt")
        app.wait_for_window("corridor.txt – Gridwave")
        app.press_keys("alt+2")
        click_button(app, "Use the Search Tab’s Grid")
        app.wait_for_text("current grid")
        app.click(create_cell_locator(app, 1, 2)(0, 0))
        app.wait_for_text("1 of 1 correct on the first try")
        return app

    def finish_corridor_round(self, app):
        """Gives one wrong answer, a premature Done, among the remaining ones."""
        get_point = create_cell_locator(app, 1, 2)
        app.press_keys("d")
        app.click(get_point(0, 1))
        app.press_keys("d")
        app.click(get_point(0, 1))
        app.click(get_point(0, 0))
        app.wait_for_text("4 of 5 correct on the first try")

    def test_round_is_restored_after_sigkill_sigterm_and_close(self):
        app = self.start_corridor_round()
        wait_for_autosave(app, "0,0;")
        for signal_number in signal.SIGKILL, signal.SIGTERM:
            app.restart(signal_number)
            app.wait_for_text("1 of 1 correct on the first try")
        app.press_keys("ctrl+w")
        app.wait_for_exit()
        app.start_after_exit()
        app.wait_for_text("1 of 1 correct on the first try")
        self.assertEqual(len(app.list_windows()), 1)
        self.finish_corridor_round(app)
        app.quit()
        self.assertEqual(list_autosave_files(app), [])

    def test_result_is_restored_until_it_is_saved(self):
        app = self.start_corridor_round()
        self.finish_corridor_round(app)
        wait_for_autosave(app, "0,1;0,0;")
        app.restart(signal.SIGKILL)
        app.wait_for_text("4 of 5 correct on the first try")
        click_button(app, "New Round")
        app.press_keys("ctrl+w")
        click_button(app, "Keep for Next Time")
        app.wait_for_exit()
        app.start_after_exit()

        app.find_widget("text box", "Your name").set_text("Sid")
        click_button(app, "Save Result…")
        app.choose_file("result.txt")
        app.wait_for_text("The result is saved.")
        self.assertIn("Score: 4 of 5 correct on the first try\n\nErrors\nStep 1:",
                      (app.home / "result.txt").read_text(encoding="utf-8"))
        app.wait_until_equal(lambda: list_autosave_files(app), [])

    def test_round_and_an_unsaved_grid_are_restored_in_one_window(self):
        app = self.launch_app()
        choose_menu_item(app, "Grid", "Clear")
        app.press_keys("alt+2")
        code = app.find_widget("text box", "Code").text
        app.click(app.find_widget("list item", within=app.find_widget("list", "Queue")))
        app.wait_for_text("1 of 1 correct on the first try")
        app.restart(signal.SIGTERM)
        app.wait_for_window("• Untitled – Gridwave")
        app.press_keys("alt+2")
        app.wait_for_text("1 of 1 correct on the first try")
        self.assertEqual((len(app.list_windows()), app.find_widget("text box", "Code").text),
                         (1, code))

    def test_corrupt_practice_autosave_is_reported_and_kept(self):
        app = self.start_corridor_round()
        wait_for_autosave(app, "0,0;")
        autosave_path = list_autosave_files(app)[0]
        autosave_path.write_text(
            autosave_path.read_text(encoding="utf-8").replace("0,0;", "9,9;"), "utf-8")
        app.restart(signal.SIGKILL)
        app.wait_for_text(".round.damaged")
        click_button(app, "Close")
        app.wait_for_window("Untitled – Gridwave")
        self.assertTrue(autosave_path.with_suffix(".round.damaged").exists())

    def open_table(self):
        app = self.launch_app(DATA_DIRECTORY / "table.txt")
        app.wait_for_window("table.txt – Gridwave")
        app.press_keys("alt+2")
        click_button(app, "Use the Search Tab’s Grid")
        app.wait_for_text("no diagonals · current grid")
        return app

    def test_round_with_one_wrong_answer(self):
        app = self.open_table()
        get_point = create_cell_locator(app, 5, 5)

        def click_cells(cells):
            for row, column in cells.split():
                app.click(get_point(int(row), int(column)))

        for step in STEPS[:9]:
            click_cells(step)
            app.press_keys("d")
        click_cells("41 42")
        app.wait_for_text("(4, 2) is already in the queue. Try again.")
        app.press_keys("alt+1", "Right", "alt+2")
        app.wait_until_equal(
            lambda: get_frontier_rows(app),
            ["(3, 3); 6; from (3, 2)", "(4, 2); 6; from (3, 2)", "(0, 2); 6; from (1, 2)"])
        click_button(app, "Done")
        for step in STEPS[10:]:
            click_cells(step)
            app.press_keys("d")
        click_cells(GOAL_AND_PATH)
        app.wait_for_text("The path has 8 moves, found after 16 dequeues.")
        app.wait_for_text("55 of 56 correct on the first try")
        app.wait_for_text("it is marked visited at that moment")

        click_button(app, "New Round")
        click_button(app, "Back to the Last Round")
        click_button(app, "New Round")
        app.press_keys("alt+1", "ctrl+w")
        click_button(app, "Show Result")
        app.wait_for_window("table.txt – Gridwave")
        click_button(app, "Save Result…")
        app.wait_for_text("Type your name first.")
        app.type_text("Sid D")
        app.press_keys("Return")
        app.choose_file("result.txt")
        app.wait_for_text("The result is saved.")
        lines = (app.home / "result.txt").read_text(encoding="utf-8").splitlines()
        self.assertEqual([lines[0], lines[4], lines[7]],
                         ["Name: Sid D", "Score: 55 of 56 correct on the first try",
                          "Step 10: (4, 2) is already in the queue."])
        app.press_keys("ctrl+w")
        app.wait_for_exit()

    def test_keys_and_show_me_in_present(self):
        app = self.open_table()
        app.press_keys("F5", "Down", "space", "Right", "Return", "s")
        app.wait_for_text("(0, 1) is a wall. Try again.")
        self.assertEqual(get_frontier_rows(app), ["Empty"])
        app.press_keys("d", "s")
        app.wait_until_equal(lambda: get_frontier_rows(app), ["(1, 0); 1; from (0, 0)"])
        app.wait_for_text("1 of 2 correct on the first try")

    def test_code_reproduces_a_round(self):
        app = self.launch_app()
        app.press_keys("alt+2")
        entry = app.find_widget("text box", "Code")
        code, first_queue = entry.text, get_frontier_rows(app)
        click_button(app, "Use the Search Tab’s Grid")
        app.wait_for_text("current grid")

        app.click(entry)
        app.type_text("12345")
        app.press_keys("Return")
        app.wait_for_text("No round has that code.")
        click_button(app, "New Round")
        app.click(entry)
        app.type_text(code.lower())
        app.wait_for_text(f"Breadth-First · right, down, left, up · no diagonals · {code}")
        app.wait_until_equal(lambda: get_frontier_rows(app), first_queue)


if __name__ == "__main__":
    main()
