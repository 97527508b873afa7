"""An idle window causes no context switches."""

import os
import tempfile
import time
from pathlib import Path

from harness import WindowTest, main
from search_tab import click_button
from test_snake import choose_speed, get_game_statistic

IDLE_SECONDS = 1.1  # Long enough to catch a timer that fires once a second.


def is_idle(app):
    before = app.count_wakeups()
    time.sleep(IDLE_SECONDS)
    return app.count_wakeups() == before


def wait_until_idle(app):
    app.wait_until(lambda: is_idle(app), "the program to be idle")


class Idle(WindowTest):
    def test_search_and_practice(self):
        app = self.launch_app()
        wait_until_idle(app)
        app.press_keys("space")
        self.assertFalse(is_idle(app))
        app.press_keys("space")
        wait_until_idle(app)

        app.press_keys("End", "Left", "space")
        app.wait_for_text("No path is shorter")
        wait_until_idle(app)

        app.click(app.find_widget("tab", "Practice"))
        app.find_widget("button", "New Round")
        wait_until_idle(app)

    def test_after_a_progress_bar(self):
        with tempfile.TemporaryDirectory() as directory:
            fifo_path = Path(directory) / "slow.txt"
            os.mkfifo(fifo_path)
            app = self.launch_app(fifo_path)
            app.wait_for_text("Opening…")
            self.assertFalse(is_idle(app))
            fifo_path.write_text("S.#\n#.G\n", encoding="utf-8")
            app.wait_for_window("slow.txt – Gridwave")
            wait_until_idle(app)

    def test_snake_and_race(self):
        app = self.launch_app()
        app.click(app.find_widget("tab", "Snake"))
        app.wait_for_text("The food is")
        app.press_keys("space")
        app.wait_until(lambda: get_game_statistic(app, "Moves") != "0", "a move")
        app.press_keys("space")
        wait_until_idle(app)

        choose_speed(app, "End", "Top speed")
        app.press_keys("space")
        app.find_widget("button", "Play Again")
        wait_until_idle(app)

        click_button(app, "Race")
        choose_speed(app, "End", "Top speed")
        app.press_keys("space")
        wait_until_idle(app)


if __name__ == "__main__":
    main()
