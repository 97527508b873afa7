"""Export a Picture, from each tab."""

import subprocess

from harness import WindowTest, main
from search_tab import DATA_DIRECTORY, click_button


def run_command(*command):
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout


def choose_export_kind(app, *keys):
    app.click(app.find_widget("combo box", "Kind of Picture"))
    app.wait_for_text("Whole Run as PDF Slides")
    app.press_keys(*keys, "Return")


def export_to_file(app, name):
    click_button(app, "Export…")
    app.choose_file(name)


def wait_for_dialog_close(app):
    app.wait_until_equal(lambda: len(app.list_windows()), 1)


class Export(WindowTest):
    def start_slow_export(self):
        """Returns the App, which is encoding run.gif: 300 frames take several seconds."""
        app = self.launch_app()
        (app.home / "open.txt").write_text(("." * 64 + "\n") * 64, encoding="utf-8")
        app.press_keys("ctrl+o")
        app.choose_file("open.txt")
        app.wait_for_window("open.txt – Gridwave")
        app.press_keys("ctrl+e")
        choose_export_kind(app, "End")
        app.wait_for_text("An animation of")
        export_to_file(app, "run.gif")
        app.wait_for_text("Exporting…")
        return app

    def test_closing_asks_and_the_confirmation_closes_when_the_export_finishes(self):
        app = self.start_slow_export()
        app.press_keys("Escape")
        app.wait_for_text("Close During the Export?")
        click_button(app, "Keep Exporting")
        app.wait_for_window("Export a Picture")

        app.list_windows()[0].request_close()
        app.wait_for_text("Close During the Export?")
        wait_for_dialog_close(app)
        self.assertTrue((app.home / "run.gif").read_bytes().startswith(b"GIF89a"))

    def test_quitting_asks_and_the_export_can_be_cancelled(self):
        app = self.start_slow_export()
        app.run_command("gapplication", "action", "org.gridwave.Gridwave", "quit")
        app.wait_for_text("Close During the Export?")
        click_button(app, "Close Anyway")
        app.wait_for_exit()
        self.assertFalse((app.home / "run.gif").exists())

    def test_current_step_is_exported(self):
        app = self.launch_app(DATA_DIRECTORY / "version-1.grid")
        app.wait_for_text("We set off")
        app.press_keys("Right", "Right", "ctrl+e")
        app.wait_for_window("Export a Picture")
        app.press_keys("alt+q")
        export_to_file(app, "step.pdf")
        wait_for_dialog_close(app)
        text = run_command("pdftotext", app.home / "step.pdf", "-")
        self.assertIn("Step 2 of", text)
        self.assertIn("The marsh at (3, 2) costs 25.", text)
        self.assertNotIn("Priority Queue", text)

    def test_slides_do_not_replace_a_file_that_was_not_chosen(self):
        app = self.launch_app(DATA_DIRECTORY / "table.txt")
        app.wait_for_window("table.txt – Gridwave")
        (app.home / "old.pdf").write_text("kept", encoding="utf-8")
        app.press_keys("ctrl+e")
        choose_export_kind(app, "End", "Up")
        app.wait_for_text("17 pages.")
        export_to_file(app, "old")
        app.wait_for_text("already exists")
        self.assertEqual((app.home / "old.pdf").read_text(encoding="utf-8"), "kept")
        export_to_file(app, "new")
        wait_for_dialog_close(app)
        self.assertRegex(run_command("pdfinfo", app.home / "new.pdf"), r"Pages: +17\n")

    def test_played_moves_are_exported(self):
        app = self.launch_app()
        app.click(app.find_widget("tab", "Snake"))
        app.wait_for_text("The food is")
        app.press_keys("Next", "Next", "Next", "ctrl+e")
        app.wait_for_text("An animation of 4 frames.")
        export_to_file(app, "game")
        wait_for_dialog_close(app)
        self.assertEqual(run_command("identify", "-format", "%m ", app.home / "game.gif"),
                         "GIF " * 4)


if __name__ == "__main__":
    main()
