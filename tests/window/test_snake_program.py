"""A learner's program as the snake's pilot."""

import shlex
import sys
from pathlib import Path

from harness import WindowTest, main
from search_tab import click_button
from test_snake import get_game_statistic
from test_snake_race import get_race_statistics

SEARCH_PATH = Path(__file__).resolve().parents[1] / "data/programs/search.py"
CRASHING_SCRIPT = "echo queue is empty >&2; exit 3"
SEARCH_SCRIPT = shlex.join([sys.executable, "-I", "-S", str(SEARCH_PATH), "path"])


class SnakeProgram(WindowTest):
    def test_program_fails_steers_races_and_is_cancelled(self):
        app = self.launch_app()
        script = app.home / "pilot.sh"
        script.write_text(CRASHING_SCRIPT)
        app.click(app.find_widget("tab", "Snake"))
        app.click(app.find_widget("combo box", "Pilot"))
        app.wait_for_text("your own program")
        app.press_keys("End", "Return")
        app.wait_for_window("Test My Program")
        app.find_widget("text box", "Command").set_text("sh pilot.sh")
        click_button(app, "Run")
        click_button(app, "Let It Pilot the Snake")

        app.wait_for_text("Your program failed on this board")
        app.wait_for_text("queue is empty")
        app.wait_until_equal(app.find_widget("combo box", "Pilot").get_labels, ["My Program"])

        script.write_text(SEARCH_SCRIPT)
        app.press_keys("Page_Down")
        app.wait_until_equal(lambda: get_game_statistic(app, "Moves"), "1")
        app.wait_for_text("along the path that your program printed")

        click_button(app, "Race")
        app.press_keys("Page_Down")
        app.wait_until_equal(lambda: get_race_statistics(app)["My Program"][1], "1 move")
        click_button(app, "Race")

        process_id_file = app.home / "process-id"
        script.write_text("echo $$ > process-id.tmp; mv process-id.tmp process-id; exec sleep 60")
        click_button(app, "New Game")
        app.wait_until(process_id_file.exists, "the program to start")
        process_directory = Path("/proc", process_id_file.read_text().strip())
        app.quit()
        self.assertFalse(process_directory.exists())


if __name__ == "__main__":
    main()
