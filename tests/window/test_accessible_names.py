"""Every widget in the focus chain of every screen has an accessible name."""

import re

from harness import WindowTest, main
from search_tab import DATA_DIRECTORY

# GTK falls back to the type name, and can keep a mnemonic's underscore.
INVALID_NAME_PATTERN = re.compile(r"^\s*$|\b(Gtk|Adw|Gw)[A-Z]|(^|\s)_\w")


class AccessibleNames(WindowTest):
    def launch_with_monitor(self, *arguments):
        self.app = self.launch_app(*arguments)
        self.monitor = self.app.create_event_monitor()
        self.title = self.app.window.name

    def check_focus_chain(self, *expected):
        """Each string in `expected` must be a prefix of a name, in focus order."""
        names = [widget.name for widget in self.monitor.iterate_focus_chain()]
        self.assertEqual([name for name in names if INVALID_NAME_PATTERN.search(name)], [], names)
        remaining_names = iter(names)
        for prefix in expected:
            self.assertTrue(any(name.startswith(prefix) for name in remaining_names),
                            (prefix, names))

    def check_popover(self, button, *expected):
        self.monitor.focus_widget(button)
        self.monitor.move_focus("space")
        self.check_focus_chain(*expected)
        self.app.press_keys("Escape")
        self.app.wait_until(lambda: self.monitor.focus.name.startswith(button),
                            "the focus to return")

    def check_dialog(self, keys, *expected):
        self.app.press_keys(*keys)
        self.app.wait_until(lambda: len(self.app.list_windows()) == 2, "a dialog")
        self.check_focus_chain(*expected)
        self.close_dialog()

    def close_dialog(self):
        self.app.press_keys("Escape")
        self.app.wait_for_window(self.title)
        self.app.wait_until_equal(lambda: self.monitor.focus.name, "Grid")

    def focus_menu_item(self, item):
        self.monitor.move_focus("F10")
        self.monitor.focus_widget(item)
        return ["Return"]

    def test_search_tab(self):
        self.launch_with_monitor()
        self.check_focus_chain("Queue", "Neighbours", "Language Pseudocode",
                               "Open Lesson 1", "Step", "Step Size by dequeue", "Speed 2 steps/s",
                               "Lessons", "Main Menu", "Pen", "Compare", "Grid")
        self.monitor.focus_widget("Speed")
        self.monitor.move_focus("space")
        self.app.press_keys("End")  # Recent GTK ignores the first Down.
        self.app.wait_until_equal(lambda: self.monitor.focus.name, "All in 1.5 s")
        self.monitor.focus_widget("4 steps/s", "Up")
        self.app.press_keys("Return")
        self.app.wait_until_equal(lambda: self.monitor.focus.name, "Speed 4 steps/s")
        self.check_popover("Change Grid", "Resize", "With a Size and Seed")
        self.check_popover("Algorithm Breadth-First", "Depth-First")
        self.check_popover("Rules", "(x, y) from 1")
        self.check_popover("Change View", "As a Graph", "Arrays")
        self.monitor.focus_widget("Compare")
        self.monitor.move_focus("space")
        self.check_focus_chain("Algorithm Depth-First", "Right grid", "Queue", "Stack", "Left grid")
        self.app.press_keys("F5")
        self.app.find_widget("button", "Leave Present")
        self.check_focus_chain("Leave Present", "Edit")

    def test_other_tabs(self):
        self.launch_with_monitor()
        self.monitor.move_focus("alt+2")
        self.check_focus_chain("Queue", "New Round", "Algorithm Breadth-First", "Size Small",
                               "Code", "Pick the cell", "Grid")
        self.monitor.move_focus("alt+3")
        self.monitor.focus_widget("Show Body")
        self.app.press_keys("space")
        self.app.find_widget("list", "Body")
        self.check_focus_chain("New Game", "Pilot Shortest", "Snake board", "Body")
        self.monitor.focus_widget("Show Body", "shift+Tab")
        self.app.press_keys("space")
        self.monitor.focus_widget("Step Through", "shift+Tab")
        self.monitor.move_focus("space")
        self.app.wait_until_equal(lambda: self.monitor.focus.name, "Grid")
        self.check_focus_chain("Queue", "Back to Snake", "Grid")
        self.app.press_keys("Escape")
        self.app.wait_until_equal(lambda: self.monitor.focus.name, "Snake board")
        self.monitor.focus_widget("Race", "shift+Tab")
        self.monitor.move_focus("space")
        self.check_focus_chain("Step", "Race", "Chart of snake length by move")

    def test_dialogs(self):
        self.launch_with_monitor()
        self.check_dialog(["ctrl+l"], "2. Read the queue")
        self.check_dialog(["ctrl+t"], "Done")
        self.check_dialog(["ctrl+n"], "Columns", "Cancel", "Create")
        self.check_dialog(["ctrl+e"], "Kind of Picture", "With Queue")
        self.check_dialog(["ctrl+p"], "Paper", "Print Sheets…")
        self.check_dialog(["ctrl+question"], "Zoom in or out", "Quit")
        self.check_dialog(self.focus_menu_item("Export the Grid"), "Python List")
        self.check_dialog(self.focus_menu_item("About"))

    def test_import_dialog_and_grading(self):
        self.launch_with_monitor(DATA_DIRECTORY / "array.txt")
        self.app.wait_for_window(title := "array.txt – Gridwave")
        self.title = title
        (self.app.home / "maze.txt").write_text("S?G\n.?.\n...\n", encoding="utf-8")
        self.app.press_keys("ctrl+o")
        self.app.choose_file("maze.txt")
        self.app.wait_for_window("maze.txt")
        self.check_focus_chain("Start", "Goal")
        self.close_dialog()

        self.app.press_keys(*self.focus_menu_item("Check My Answer"))
        self.app.wait_for_window("Check My Answer")
        self.check_focus_chain("Kind of Answer", "Check", "Answer")
        self.monitor.focus_widget("Answer", "shift+Tab")
        self.app.type_text("(0, 0) (1, 0) (0, 1) (2, 0) (3, 0) (4, 0)")
        self.app.press_keys("ctrl+Return")
        self.monitor.wait_for_announcement("At step 6 you have (4, 0)")
        self.app.press_keys("Return")
        self.monitor.wait_for_announcement("(0, 0); Start; Expanded; distance 0")
        self.check_focus_chain("Queue", "Step", "Your program", "Correct")
        self.app.press_keys("Escape")
        self.close_dialog()

        (self.app.home / "class").mkdir()
        (self.app.home / "class/ann.txt").write_text("(0, 0) (1, 0)", encoding="utf-8")
        self.app.press_keys(*self.focus_menu_item("Mark a Class"))
        self.app.choose_file("class")
        self.app.find_widget("list item", "ann.txt")
        self.check_focus_chain("ann.txt")
        self.close_dialog()


if __name__ == "__main__":
    main()
