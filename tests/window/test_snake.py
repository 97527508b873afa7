"""The Snake tab, played by a pilot and manually."""

from harness import WindowTest, main
from search_tab import click_button

PILOT_TITLES = ["You", "Shortest", "Careful", "Cycle", "Perfect", "My Program"]


def get_game_statistic(app, name):
    get_body_rows = app.find_widget("list", "This game").find_widgets("list item")
    return dict(row.name.split("; ") for row in get_body_rows)[name]


def choose_speed(app, key, label):
    speed = app.find_widget("combo box", "Speed")
    app.click(speed)
    app.wait_for_text("100 moves/s")
    app.press_keys(key, "Return")
    app.wait_until_equal(speed.get_labels, [label])


def choose_pilot(app, title):
    chooser = app.find_widget("combo box", "Pilot")
    app.click(chooser)
    app.wait_for_text("Eats only if")
    app.press_keys("Home", *["Down"] * PILOT_TITLES.index(title), "Return")
    app.wait_until_equal(chooser.get_labels, [title])


def get_seed(app):
    return app.find_widget("text box", "Seed").text


def enter_seed(app, text):
    app.click(app.find_widget("text box", "Seed"))
    app.press_keys("ctrl+a")
    app.type_text(text)
    app.press_keys("Return")


class Snake(WindowTest):
    def open_snake(self, **options):
        app = self.launch_app(**options)
        app.click(app.find_widget("tab", "Snake"))
        app.wait_for_text("The food is")
        return app

    def test_pilot_eats(self):
        app = self.open_snake()
        app.wait_for_text("1. Search for the food")
        self.assertEqual(get_game_statistic(app, "Length"), "5 of 144")
        app.wait_for_text("Searched just now")
        app.press_keys("space")
        app.wait_until(lambda: int(get_game_statistic(app, "Score")) > 0, "the snake to eat")

    def test_one_move_forward_and_back(self):
        app = self.open_snake()
        app.click(app.find_widget("button", "Show Body"))
        body = app.find_widget("list", "Body")

        def get_body_rows():
            return [row.name for row in body.find_widgets("list item")]

        start = ["(6, 10); tail; dequeued next", "(6, 9)", "(6, 8)", "(6, 7)", "(6, 6); head"]
        app.wait_until_equal(get_body_rows, start)
        app.press_keys("Page_Down")
        app.wait_until_equal(lambda: get_body_rows()[-2], "(6, 6)")
        self.assertEqual(get_game_statistic(app, "Moves"), "1")
        app.press_keys("Page_Up")
        app.wait_until_equal(get_body_rows, start)

    def test_manual_game_ends_at_the_board_edge(self):
        app = self.open_snake()
        choose_pilot(app, "You")
        app.wait_for_text("Press an arrow key")
        self.assertEqual(get_game_statistic(app, "Length"), "5 of 144")
        app.press_keys("a")
        self.assertIn("after 7 moves", app.wait_for_text("ran off the board"))
        board = app.get_screen_rect(app.find_widget("image", "Snake board"))
        replay_button = app.find_widget("button", "Play Again")
        self.assertGreaterEqual(app.get_screen_rect(replay_button).x, board.x + board.width)
        app.click(replay_button)
        app.wait_for_text("Press an arrow key")
        app.press_keys("Down")
        self.assertIn("after 6 moves", app.wait_for_text("ran off the board"))

    def start_game_and_press(self, key):
        """Sends Left and `key` in one call, because the game runs in real time."""
        app = self.open_snake()
        choose_pilot(app, "You")
        app.wait_for_text("Press an arrow key")
        choose_speed(app, "Home", "1 move/s")
        app.press_keys("Page_Down")  # A game cannot be paused before its first move.
        app.wait_until_equal(lambda: get_game_statistic(app, "Moves"), "1")
        caption = app.find_widget("status")
        app.press_keys("Left", key)
        return app, caption

    def test_manual_game_pauses_when_another_window_opens(self):
        app, caption = self.start_game_and_press("ctrl+question")
        app.wait_until(lambda: len(app.list_windows()) == 2, "another window")
        app.wait_for_text("Paused. Steer", within=caption)

    def test_leaving_the_tab_pauses(self):
        app, caption = self.start_game_and_press("alt+1")
        app.find_widget("image", "Grid")
        app.click(app.find_widget("tab", "Snake"))
        app.wait_for_text("Paused. Steer")
        app.press_keys("space")
        app.wait_for_text("Space pauses", within=caption)

    def test_next_pilot_replays_the_seed_in_present(self):
        app = self.open_snake(screen=(1024, 768))
        seed = get_seed(app)
        choose_speed(app, "End", "Top speed")
        app.press_keys("F5", "space")
        app.find_widget("button", "Leave Present")
        app.click(app.find_widget("button", "Try the Next Pilot"))
        app.wait_until_equal(app.find_widget("combo box", "Pilot").get_labels, ["Careful"])
        self.assertEqual(get_seed(app), seed)

    def test_win_guarantee_is_suspended_until_the_body_is_in_cycle_order(self):
        app = self.open_snake()
        choose_pilot(app, "Cycle")
        app.wait_for_text("will fill the board")
        app.wait_for_text("Grey line: the Hamiltonian cycle.")

        # The Hamiltonian cycle has opposite directions on adjacent rows.
        for moves, key in enumerate(["Up", "Left"], start=1):
            app.press_keys(key)
            app.wait_until_equal(lambda: get_game_statistic(app, "Moves"), str(moves))
            choose_pilot(app, "Cycle")
            app.wait_for_text("Why this move")
        app.wait_for_text("not guaranteed until")
        app.press_keys("space")
        app.wait_for_text("will fill the board")

    def test_taking_over_keeps_the_game_and_lowers_the_speed(self):
        app = self.open_snake()
        app.press_keys("Page_Down", "Page_Down")
        choose_speed(app, "End", "Top speed")
        for title, caption in [("You", "Paused. Steer"), ("Careful", "Why this move")]:
            choose_pilot(app, title)
            app.wait_for_text(caption)
            self.assertEqual(get_game_statistic(app, "Moves"), "2")
            app.wait_until_equal(app.find_widget("combo box", "Speed").get_labels, ["10 moves/s"])

    def test_typed_seed_determines_the_queue(self):
        app = self.open_snake()
        enter_seed(app, "7")
        queue = app.find_widget("list", "Pilot’s queue")
        app.wait_until_equal(lambda: [row.name for row in queue.find_widgets("list item")][:2],
                             ["(3, 1); 8", "(2, 2); 8"])
        app.press_keys("Page_Down")
        app.wait_until_equal(lambda: get_game_statistic(app, "Moves"), "1")
        enter_seed(app, "seven")
        app.wait_for_text("The seed must be a whole number")
        self.assertEqual((get_seed(app), get_game_statistic(app, "Moves")), ("7", "1"))

    def test_grid_with_walls_replaces_cycle_with_careful(self):
        app = self.open_snake()
        choose_pilot(app, "Cycle")
        click_button(app, "My Grid")
        app.wait_for_text("Cycle needs a board without walls, so Careful is steering.")
        self.assertEqual(get_game_statistic(app, "Length"), "1 of 36")
        app.click(app.find_widget("combo box", "Pilot"))
        app.wait_for_text("Needs a board without walls")

    def test_window_fits_a_small_screen(self):
        app = self.open_snake(screen=(800, 600))
        app.click(app.find_widget("button", "Show Body"))
        app.wait_for_text("The body, as a queue")
        app.press_keys("F5")
        app.find_widget("button", "Leave Present")
        rect = app.get_screen_rect(app.window)
        self.assertLessEqual(rect.width, 800)
        self.assertLessEqual(rect.height, 600)


if __name__ == "__main__":
    main()
