"""Test My Program."""

import os
import shlex
import sys
import tempfile

from harness import WindowTest, main
from search_tab import DATA_DIRECTORY, choose_menu_item, click_button

SEARCH_SOURCE = (DATA_DIRECTORY / "programs/search.py").read_text(encoding="utf-8")
ARGUMENT_EXPRESSION = '(sys.argv + [""])[1:3]'


def write_search(path, bug):
    path.write_text(SEARCH_SOURCE.replace(ARGUMENT_EXPRESSION, f'"dequeues", "{bug}"'),
                    encoding="utf-8")


class ProgramTester(WindowTest):
    def test_faulty_program_is_reviewed_and_fixed(self):
        temp_directory = tempfile.TemporaryDirectory()
        self.addCleanup(temp_directory.cleanup)
        app = self.launch_app(DATA_DIRECTORY / "array.txt", env={"TMPDIR": temp_directory.name})
        app.wait_for_window("array.txt – Gridwave")
        choose_menu_item(app, "Main Menu", "Test My Program…")
        app.wait_for_window("Test My Program")
        app.wait_for_text("Breadth-First · 4 neighbours")
        click_button(app, "Run")
        app.wait_for_text("Choose a source file, or type a command.")

        directory = app.home / "source"
        directory.mkdir()
        (directory / "-a b.c").write_text("int main() { return undeclared_name; }\n")
        click_button(app, "Choose a File…")
        app.choose_file(directory / "-a b.c")
        app.wait_for_text("-a b.c")
        click_button(app, "Run")
        app.wait_for_text("Compile error")
        app.wait_for_text("undeclared_name")

        write_search(directory / "my search.py", "mark-on-dequeue")
        click_button(app, "Choose a File…")
        app.choose_file(directory / "my search.py")
        app.wait_for_text("my search.py")
        command = app.find_widget("text box", "Command")
        quoted_path = shlex.quote(str(directory / "my search.py"))
        self.assertEqual(command.text, f"python3 -B {quoted_path}")
        command.set_text(f"{sys.executable} -IS {quoted_path}")  # These options shorten startup.
        click_button(app, "Run")
        app.wait_for_text("Wrong answer")
        app.wait_for_text("failed. The smallest grid found that fails is")
        click_button(app, "Step Through It")
        app.find_widget("button", "Result")
        # The step and its cells depend on the random seed.
        app.wait_for_text("but the front of the queue is")

        write_search(directory / "my search.py", "")
        click_button(app, "Run Again")
        app.wait_for_text("All 200 cases passed.")
        self.assertEqual(sorted(path.name for path in directory.iterdir()),
                         ["-a b.c", "my search.py"])

        command.set_text("./missing-tool")
        app.press_keys("ctrl+r")
        app.wait_for_text("Cannot run the program")
        command.set_text("sleep 60")
        app.press_keys("ctrl+r")
        app.wait_for_text("Testing…")
        app.window.request_close()
        app.wait_for_window("array.txt – Gridwave")
        app.wait_until_equal(lambda: os.listdir(temp_directory.name), [])


if __name__ == "__main__":
    main()
