"""Queries and actions for the Search tab."""

from pathlib import Path

DATA_DIRECTORY = Path(__file__).resolve().parents[1] / "data"


def get_frontier_rows(app, title="Queue"):
    return [row.name for row in app.find_widget("list", title).find_widgets("list item")]


def create_cell_locator(app, row_count, column_count):
    """Returns a function that maps a row and a column to a screen position.
    The grid is scaled to fit, and centered in the area inside its rulers and its handles."""
    area = app.get_screen_rect(app.find_widget("image", "Grid"))
    left, top, right, bottom = 34, 22, 11, 21
    width, height = area.width - left - right, area.height - top - bottom
    size = min(160, width // column_count, height // row_count)
    x = area.x + left + (width - column_count * size) / 2
    y = area.y + top + (height - row_count * size) / 2
    return lambda row, column: (x + (column + 0.5) * size, y + (row + 0.5) * size)


def read_saved_rows(app, name):
    path = app.home / name
    app.wait_until(path.exists, f"{name} to be saved")
    return path.read_text(encoding="utf-8").partition("[Cells]")[2].split()


def save_as(app, name):
    app.press_keys("ctrl+shift+s")
    app.choose_file(name)
    app.wait_for_window(f"{name} – Gridwave")


def assert_saved_rows(app, name, expected_rows):
    """Saves the grid to `name`, which is its file, and waits until that has `expected_rows`."""
    app.press_keys("ctrl+s")
    app.wait_until_equal(lambda: read_saved_rows(app, name), expected_rows)
    app.wait_for_window(f"{name} – Gridwave")


def select_tool(app, name):
    app.click(app.find_widget("button", name))


def click_button(app, label):
    app.click(app.find_widget("button", label))


def choose_menu_item(app, menu, item):
    click_button(app, menu)
    app.click(app.find_widget("menu item", item))
    app.wait_until(lambda: not app.window.find_widgets("menu item", item), "the menu to close")


def seek_to_end(app):
    """Clicks the end of the slider. Unlike the End key, this needs no input focus."""
    app.click(app.get_screen_rect(app.find_widget("slider", "Position")).get_point(0.99, 0.5))
