"""Escape in a text field cancels an input method's composition before it does anything else."""

from harness import WindowTest, main
from search_tab import choose_menu_item, click_button


class InputMethod(WindowTest):
    def check_escape_cancels_composition(self, app, field):
        title = app.window.name
        app.click(field)
        app.press_keys("ctrl+a", "1")
        app.start_composition("4", "e", "Escape", "2")
        app.wait_until_equal(lambda: (app.window.name, field.text), (title, "12"))

    def check_escape_closes_dialog(self, app):
        app.press_keys("Escape")
        app.wait_until_equal(lambda: len(app.list_windows()), 1)

    def test_check_my_answer_keeps_its_text(self):
        app = self.launch_app()
        choose_menu_item(app, "Main Menu", "Check My Answer…")
        app.wait_for_window("Check My Answer")
        self.check_escape_cancels_composition(app, app.find_widget("text box", "Answer"))
        self.check_escape_closes_dialog(app)

    def test_title_and_notes_keep_their_text(self):
        app = self.launch_app()
        app.press_keys("ctrl+t")
        app.wait_for_window("Title and Notes")
        fields = app.window.find_widgets("text box")
        self.assertGreaterEqual(len(fields), 2)
        for field in fields:
            self.check_escape_cancels_composition(app, field)
        self.check_escape_closes_dialog(app)

    def test_new_grid_keeps_its_size(self):
        app = self.launch_app()
        app.press_keys("ctrl+n")
        app.wait_for_text("cells a side")
        self.check_escape_cancels_composition(app, app.find_widget("spin button"))
        self.check_escape_closes_dialog(app)

    def test_practice_code_keeps_the_focus(self):
        app = self.launch_app()
        app.press_keys("alt+2")
        click_button(app, "Use the Search Tab’s Grid")
        self.check_escape_cancels_composition(app, app.find_widget("text box", "Code"))
        app.press_keys("Escape")
        app.wait_until(lambda: "focused" in app.find_widget("image", "Grid").states,
                       "the grid to have the focus")


if __name__ == "__main__":
    main()
