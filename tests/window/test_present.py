"""Present can be left with the pointer alone, from every tab and view."""

from harness import WindowTest, main
from search_tab import click_button
from test_snake import choose_pilot

SCREEN_WIDTH, SCREEN_HEIGHT = 1024, 768


class Present(WindowTest):
    def check_present_can_be_left(self, app):
        click_button(app, "Present")
        button = app.find_widget("button", "Leave Present")

        def is_button_on_screen():
            x, y, width, height = app.get_screen_rect(button)
            return x + width <= SCREEN_WIDTH and y + height <= SCREEN_HEIGHT

        app.wait_until(is_button_on_screen, "Leave Present to be within the screen")
        app.click(button)
        app.find_widget("button", "Present")
        self.assertEqual(app.window.find_widgets("button", "Leave Present"), [])

    def launch_on_tab(self, tab_name):
        app = self.launch_app(screen=(SCREEN_WIDTH, SCREEN_HEIGHT))
        app.click(app.find_widget("tab", tab_name))
        return app

    def test_search_and_compare(self):
        app = self.launch_on_tab("Search")
        self.check_present_can_be_left(app)
        click_button(app, "Compare")
        self.check_present_can_be_left(app)

    def test_practice(self):
        self.check_present_can_be_left(self.launch_on_tab("Practice"))

    def test_snake_step_through_and_race(self):
        app = self.launch_on_tab("Snake")
        self.check_present_can_be_left(app)
        click_button(app, "Step Through")
        app.find_widget("button", "Back to Snake")
        self.check_present_can_be_left(app)
        click_button(app, "Back to Snake")
        click_button(app, "Race")
        self.check_present_can_be_left(app)
        click_button(app, "Race")
        choose_pilot(app, "You")
        self.check_present_can_be_left(app)


if __name__ == "__main__":
    main()
