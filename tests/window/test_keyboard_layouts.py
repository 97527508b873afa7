"""Unmodified keys on the Russian and the French AZERTY keyboard layouts."""

from harness import WindowTest, main
from search_tab import click_button, create_cell_locator, read_saved_rows
from test_snake import choose_pilot

# XKB keycodes, named by the key's character on the US layout.
KEYCODES = {
    character: first_keycode + offset
    for first_keycode, characters in [(10, "1234567890-="), (24, "qwertyuiop[]"),
                                      (38, "asdfghjkl;'"), (52, "zxcvbnm,./")]
    for offset, character in enumerate(characters)
}


def press_physical_keys(app, us_characters):
    app.press_keys(*(KEYCODES[character] for character in us_characters))


class LayoutCases:
    layout = None

    def launch_with_layout(self, grid_text="S...\n....\n...G\n"):
        app = self.launch_app()
        (app.home / "grid.txt").write_text(grid_text, encoding="utf-8")
        app.press_keys("ctrl+o")
        app.choose_file("grid.txt")
        app.wait_for_window("grid.txt – Gridwave")
        app.run_command("setxkbmap", self.layout)
        return app

    def test_presenter_remote_plays(self):
        app = self.launch_with_layout("S.G\n")
        slider = app.find_widget("slider")
        for character in "b.":
            press_physical_keys(app, character)
            app.wait_until(lambda: slider.value > 0, f"{character!r} to start playback")
            app.press_keys("Home")
            app.wait_until_equal(lambda: slider.value, 0)

    def test_search_keys(self):
        app = self.launch_with_layout()
        press_physical_keys(app, "]")
        app.press_keys("Right", "Right")
        app.wait_for_text("Dequeued 2 cells with distance 1.")
        press_physical_keys(app, "[")
        app.press_keys("Right")
        app.wait_for_text("Dequeued (0, 2) at distance 2.")
        app.press_keys("Return", "Down", "Right")
        press_physical_keys(app, "r")
        app.wait_for_text("Dequeued (1, 1) at distance 2.")
        press_physical_keys(app, "v")
        app.find_widget("label", "Dequeue Order")
        app.press_keys("Escape")

    def test_number_row_chooses_tools(self):
        app = self.launch_with_layout()
        get_point = create_cell_locator(app, 3, 4)
        press_physical_keys(app, "7")
        app.drag(get_point(0, 1), get_point(1, 3))
        press_physical_keys(app, "2")
        app.click(get_point(0, 2))
        press_physical_keys(app, "6")
        app.drag(get_point(2, 0), get_point(2, 2), get_point(2, 1))
        app.run_command("setxkbmap", "us")
        app.press_keys("ctrl+shift+s")
        app.choose_file("tools.grid")
        self.assertEqual(read_saved_rows(app, "tools.grid"), [".#.#", ".###", "##.."])

    def test_practice_keys(self):
        app = self.launch_with_layout("SG\n")
        app.click(app.find_widget("tab", "Practice"))
        click_button(app, "Use the Search Tab’s Grid")
        app.wait_for_text("current grid")
        app.click(create_cell_locator(app, 1, 2)(0, 0))
        app.wait_for_text("1 of 1 correct on the first try")
        press_physical_keys(app, "d")
        app.wait_for_text("1 of 2 correct on the first try")

    def test_snake_is_steered_by_key_position(self):
        app = self.launch_with_layout()
        app.click(app.find_widget("tab", "Snake"))
        choose_pilot(app, "You")
        for character, move_count in [("a", 7), ("s", 6), ("w", 7)]:
            app.wait_for_text("Press an arrow key")
            press_physical_keys(app, character)
            self.assertIn(f"after {move_count} moves", app.wait_for_text("ran off the board"))
            click_button(app, "Play Again")


class Russian(LayoutCases, WindowTest):
    layout = "ru"


class Azerty(LayoutCases, WindowTest):
    layout = "fr"


if __name__ == "__main__":
    main()
