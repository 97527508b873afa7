"""The code pane: its languages, its current line and variables, and Copy Program."""

import subprocess
import sys

from harness import WindowTest, main
from search_tab import DATA_DIRECTORY, choose_menu_item, click_button

PYTHON_BFS = """\
dist = dict.fromkeys(starts, 0)
queue = deque(starts)
while queue:
  cell = queue.popleft()
  if cell in goals:
    return trace_path(parent, cell)
  for n in get_neighbors(cell):
    if n not in dist:
      dist[n] = dist[cell] + 1
      parent[n] = cell
      queue.append(n)
return None""".splitlines()


def get_code_lines(app):
    return app.find_widget("group", "Code").get_labels()


class Code(WindowTest):
    def test_language_is_remembered(self):
        app = self.launch_app(env={"GSETTINGS_BACKEND": "keyfile"})
        choose_menu_item(app, "Language", "Python")
        app.wait_until_equal(lambda: get_code_lines(app), PYTHON_BFS)
        app.press_keys("ctrl+q")
        app.start_after_exit()
        app.wait_until_equal(lambda: get_code_lines(app), PYTHON_BFS)

    def test_current_line_and_variables_do_not_shift(self):
        app = self.launch_app(DATA_DIRECTORY / "table.txt", screen=(1024, 768))
        choose_menu_item(app, "Language", "Python")
        app.press_keys("F5", "bracketleft", "bracketleft")
        click_button(app, "Code")
        variables, code = app.find_widget("group", "Variables"), app.find_widget("group", "Code")
        app.wait_until_equal(lambda: code.description, "queue = deque(starts)")
        initial_extents = (code.extents, variables.extents)

        app.press_keys(*["Page_Down"] * 7)
        app.wait_until_equal(lambda: code.description, "dist[n] = dist[cell] + 1")
        app.wait_until_equal(variables.get_labels, [
            "cell", "(0, 0)", "dist[cell]", "0", "n", "(1, 0)", "dist[n]", "1", "parent[n]", "–"])
        app.press_keys("Page_Down")
        app.wait_until_equal(lambda: code.description, "parent[n] = cell")
        app.wait_until_equal(lambda: variables.get_labels()[-2:], ["parent[n]", "(0, 0)"])
        self.assertEqual((code.extents, variables.extents), initial_extents)

    def test_rules_without_a_listing_show_pseudocode(self):
        app = self.launch_app()
        choose_menu_item(app, "Language", "Lua")
        app.wait_for_text("local queue = {start}")
        choose_menu_item(app, "Algorithm", "Depth-First")
        app.wait_for_text("Lua has a listing only for BFS.")
        self.assertEqual(get_code_lines(app)[1], "while the stack is not empty:")
        choose_menu_item(app, "Algorithm", "Breadth-First")
        app.wait_for_text("local queue = {start}")

    def test_copied_program_runs_in_the_current_order(self):
        app = self.launch_app(DATA_DIRECTORY / "../../data/lessons/09-conventions.grid")
        choose_menu_item(app, "Language", "Python")
        choose_menu_item(app, "Language", "Copy Program")
        app.wait_for_text("Program copied")
        app.press_keys("ctrl+t")
        app.wait_for_window("Title and Notes")
        entry = app.find_widget("text box", "Title")
        app.click(entry)
        app.press_keys("ctrl+a", "ctrl+v")
        app.wait_until(lambda: "def find_path" in entry.text, "the program to be pasted")

        output = subprocess.check_output([sys.executable, "-c", entry.text], text=True,
                                         input="2 3\n.S.\n#G#\n")
        self.assertEqual(output.splitlines(), ["Dequeued (0, 1)", "Dequeued (0, 2)",
                                               "Dequeued (0, 0)", "Dequeued (1, 1)",
                                               "Path: (0, 1) (1, 1)"])


if __name__ == "__main__":
    main()
