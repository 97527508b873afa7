"""The race of the pilots."""

import re

from harness import WindowTest, main
from test_snake import choose_speed, get_game_statistic, get_seed


def get_race_statistics(app):
    return {column.name: column.get_labels()[1:] for column in app.window.find_widgets("list item")}


class Race(WindowTest):
    def open_snake(self, **options):
        app = self.launch_app(**options)
        app.click(app.find_widget("tab", "Snake"))
        app.wait_for_text("The food is")
        return app

    def start_race(self, app):
        app.click(app.find_widget("button", "Race"))
        app.find_widget("image", "Chart of snake length by move")

    def test_step_moves_every_pilot_and_leaves_the_game_unchanged(self):
        app = self.open_snake()
        app.press_keys("Page_Down", "Page_Down")
        app.wait_until_equal(lambda: get_game_statistic(app, "Moves"), "2")
        seed = get_seed(app)
        self.start_race(app)
        app.wait_for_text(f"Every pilot plays seed {seed},")
        app.press_keys("Up", "Page_Down")
        app.wait_until_equal(lambda: {moves
                                      for _, moves in get_race_statistics(app).values()},
                             {"1 move"})
        app.click(app.find_widget("button", "Race"))
        self.assertEqual(get_game_statistic(app, "Moves"), "2")

    def test_race_result_matches_single_game_in_present_on_a_small_screen(self):
        app = self.open_snake(screen=(800, 600))
        choose_speed(app, "End", "Top speed")
        app.press_keys("space")
        single_result = re.search(r"(Length .*), after (.*) moves",
                                  app.wait_for_text("trapped itself"))
        self.start_race(app)
        choose_speed(app, "End", "Top speed")
        app.press_keys("F5", "space")
        app.wait_until(
            lambda: all(" on move " in moves for _, moves in get_race_statistics(app).values()),
            "the end")
        self.assertEqual(
            get_race_statistics(app)["Shortest"],
            [single_result[1], f"Died on move {single_result[2]}"])
        rect = app.get_screen_rect(app.window)
        self.assertLessEqual(rect.width, 800)
        self.assertLessEqual(rect.height, 600)


if __name__ == "__main__":
    main()
