"""Copying and exporting the grid."""

from harness import WindowTest, main
from search_tab import DATA_DIRECTORY, choose_menu_item, click_button


class Copy(WindowTest):
    def test_copying_and_exporting(self):
        app = self.launch_app(DATA_DIRECTORY / "version-1.grid")
        app.press_keys("ctrl+c")
        app.wait_for_text("the title and notes.")
        click_button(app, "Close")

        choose_menu_item(app, "Main Menu", "Export the Grid…")
        app.click(app.find_widget("checkbox", "CSV Table"))
        click_button(app, "Save…")
        name_entry = app.find_widget("text box", within=app.wait_for_chooser())
        app.wait_until_equal(lambda: name_entry.text, "grid.csv")
        app.choose_file("out.csv")
        app.wait_for_text("Grid Exported")
        self.assertEqual((app.home / "out.csv").read_text(encoding="utf-8"),
                         ".,S,.,.\n#,#,25,.\nG,.,.,G\n")
        click_button(app, "Close")

        app.press_keys("ctrl+t")
        app.wait_for_window("Title and Notes")
        title = app.find_widget("text box", "Title")
        app.click(title)
        app.press_keys("ctrl+a", "ctrl+v")
        app.wait_until_equal(lambda: title.text.split(), ". S . . # # 25 . G . . G".split())

    def test_lossless_copy_shows_a_toast(self):
        app = self.launch_app()
        message = "The grid has been copied."
        self.assertNotIn(message, app.window.get_labels())
        app.press_keys("ctrl+c")
        app.wait_for_text(message)

    def test_export_dialog_copies_the_chosen_format(self):
        app = self.launch_app()
        app.press_keys("Right")
        choose_menu_item(app, "Main Menu", "Export the Grid…")
        app.click(app.find_widget("checkbox", "Python List"))
        click_button(app, "Copy")
        app.wait_for_window("Untitled – Gridwave")
        app.press_keys("ctrl+t")
        app.wait_for_window("Title and Notes")
        title = app.find_widget("text box", "Title")
        app.click(title)

        def paste_and_read():
            app.press_keys("ctrl+a", "ctrl+v")
            return "".join(title.text.split())

        app.wait_until(lambda: "[[" in paste_and_read(), "a Python list on the clipboard")


if __name__ == "__main__":
    main()
