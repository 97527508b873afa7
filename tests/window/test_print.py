"""Worksheets from the window, and the same ones from the command line."""

import contextlib
import subprocess

from app import BUILD_DIRECTORY
from harness import WindowTest, main
from search_tab import DATA_DIRECTORY, choose_menu_item, click_button


def read_pages(pdf):
    """The text of each page, without spaces."""
    text = subprocess.check_output(["pdftotext", "-layout", pdf, "-"], encoding="utf-8")
    return ["".join(page.split()) for page in text.split("\f")[:-1]]


def has_disabled_widget(app):
    return any("sensitive" not in widget.states for widget in app.window.iterate_descendants())


class Print(WindowTest):
    def open_dialog(self, *arguments):
        app = self.launch_app(*arguments)
        if arguments:
            app.wait_until(lambda: arguments[0].name in app.window.name, "the file to open")
        app.press_keys("ctrl+p")
        app.wait_for_window("Print Worksheets")
        return app

    def save_worksheets(self, app, name):
        click_button(app, "Save PDFs and Grids…")
        app.choose_file(name)

    def test_only_the_key_has_the_answers(self):
        app = self.open_dialog(DATA_DIRECTORY / "array.txt")
        self.save_worksheets(app, "quiz")
        app.wait_for_text("Saved “quiz.pdf”, “quiz-key.pdf” and the folder “quiz-grids”.")

        [sheet], [key] = read_pages(app.home / "quiz.pdf"), read_pages(app.home / "quiz-key.pdf")
        [grid] = (app.home / "quiz-grids").iterdir()
        for page in sheet, key:
            self.assertIn("Code" + grid.stem, page)
            self.assertIn("1(0,0)0(0,1)(1,0)(0,1)(1,0)2", page)
        for answer in "18(4,4)8", "(0,0)→(1,0)→(2,0)→(2,1)", "after18dequeues":
            self.assertIn(answer, key)
            self.assertNotIn(answer, sheet)

    def test_closing_the_window_lets_the_saving_finish(self):
        app = self.open_dialog()
        app.press_keys("alt+v", "alt+n")
        app.type_text("200\t")
        self.save_worksheets(app, "class.pdf")
        app.wait_until(lambda: any(text.startswith(("Saving", "Saved"))
                                   for text in app.window.get_labels()), "the saving to begin")

        def close_window():
            """The confirmation appears only if the saving is still running."""
            if app.has_exited():
                return True
            if buttons := app.window.find_widgets("button", "Close Anyway"):
                buttons[0].activate()
            else:
                app.list_windows()[0].request_close()
            return False

        with contextlib.suppress(IndexError):  # The last window has closed.
            app.wait_until(close_window, "the window to close")
        app.wait_for_exit()
        self.assertEqual(len(read_pages(app.home / "class-key.pdf")), 200)

    def test_changed_option_does_not_allow_a_concurrent_save(self):
        app = self.open_dialog()
        app.press_keys("alt+v", "alt+n")
        app.type_text("200\t")
        self.save_worksheets(app, "class.pdf")
        app.wait_until(lambda: any(text.startswith(("Saving", "Saved"))
                                   for text in app.window.get_labels()), "the saving to begin")
        app.press_keys("alt+n", "Down")
        app.wait_until(lambda: "Saving…" not in app.window.get_labels(), "the status to change")
        self.assertTrue(has_disabled_widget(app) or (app.home / "class.pdf").exists())
        app.wait_until(lambda: not has_disabled_widget(app), "the saving to end")

    def test_seed_gives_the_same_variants_as_the_command(self):
        app = self.open_dialog()
        app.press_keys("alt+v", "alt+n")
        app.type_text("3\t7\t")
        self.save_worksheets(app, "class.pdf")
        app.wait_for_text("Saved")

        subprocess.run([
            BUILD_DIRECTORY / "src/gridwave-cli", "worksheet", "--variants", "3", "--seed", "7",
            "--grids", "grids", "--output", "a.pdf", "--key", "b.pdf"
        ], cwd=app.home, check=True, capture_output=True)
        saved, generated = ({
            grid.name: grid.read_bytes()
            for grid in (app.home / directory).iterdir()
        } for directory in ("class-grids", "grids"))
        self.assertEqual(len(saved), 3)
        self.assertEqual(saved, generated)
        self.assertIn("Variant3of3,fromseed7", read_pages(app.home / "class-key.pdf")[2])
        self.assertIn("Variant3", read_pages(app.home / "class.pdf")[2])

    def test_practice_prints_its_round(self):
        app = self.launch_app(DATA_DIRECTORY / "table.txt")
        app.wait_for_window("table.txt – Gridwave")
        app.press_keys("alt+2")
        click_button(app, "Use the Search Tab’s Grid")
        app.press_keys("alt+1")
        choose_menu_item(app, "Grid", "Clear")
        app.press_keys("alt+2", "ctrl+p")
        self.save_worksheets(app, "round.pdf")
        app.wait_for_text("Saved")
        self.assertIn("after16dequeues", read_pages(app.home / "round-key.pdf")[0])

    def test_existing_key_file_is_not_overwritten(self):
        app = self.open_dialog()
        (app.home / "quiz-key.pdf").write_text("mine")
        self.save_worksheets(app, "quiz.pdf")
        app.wait_for_text("“quiz-key.pdf” already exists")
        self.assertEqual((app.home / "quiz-key.pdf").read_text(), "mine")
        self.assertFalse((app.home / "quiz.pdf").exists())


if __name__ == "__main__":
    main()
