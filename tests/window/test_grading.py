"""Check My Answer and Mark a Class."""

import csv
import os
import shutil

from harness import WindowTest, main
from search_tab import DATA_DIRECTORY, choose_menu_item, click_button, get_frontier_rows

# array.txt, by a program that visits down before right, and omits (2, 1).
WRONG_DEQUEUE_ORDER = "(0, 0) (1, 0) (0, 1) (2, 0) (3, 0) (4, 0)"
# A wall, a repeat and a cell off the grid, and then more steps than the 18 of the correct search.
INVALID_DEQUEUES = " (1, 1) (2, 0) (5, 0)" + " (4, 1) (4, 0)" * 6
CORRECT_PATH = "0,0 1,0 2,0 2,1 2,2 2,3 2,4 3,4 4,4"


def choose_directory(app, path):
    app.choose_file(path)
    app.wait_for_window("Mark a Class")


class Grading(WindowTest):
    def launch_with_menu_item(self, item):
        app = self.launch_app(DATA_DIRECTORY / "array.txt")
        app.wait_for_window("array.txt – Gridwave")
        choose_menu_item(app, "Main Menu", item)
        return app

    def test_wrong_answer_is_shown_at_its_step(self):
        app = self.launch_with_menu_item("Check My Answer…")
        app.wait_for_window("Check My Answer")
        monitor = app.create_event_monitor()
        monitor.focus_widget("Check")
        app.press_keys("space")
        monitor.wait_for_announcement("It has no answer.")
        app.find_widget("text box", "Answer").set_text(WRONG_DEQUEUE_ORDER + INVALID_DEQUEUES)
        app.press_keys("ctrl+Return")
        app.wait_for_text("At step 6 you have (4, 0), but the front of the queue is (2, 1).")
        app.wait_for_text("Step 6")
        app.wait_for_text("Dequeued (4, 0).")
        app.wait_for_text("Dequeued (2, 1) at distance 3.")
        self.assertIn("(4, 0)", get_frontier_rows(app)[0])
        for caption in ("Dequeued (1, 1). That cell is a wall.",
                        "Dequeued (2, 0). That repeats step 4.",
                        "Dequeued (5, 0). That cell is outside the grid."):
            app.press_keys("Right")
            app.wait_for_text(caption)
        app.press_keys("End")
        app.wait_for_text("Step 21")
        app.wait_for_text("The list ends at step 18.")

        app.press_keys("Escape")
        (app.home / "mine.txt").write_text(CORRECT_PATH, encoding="utf-8")
        click_button(app, "Open a File…")
        app.choose_file("mine.txt")
        app.wait_for_text("Correct path")
        app.press_keys("Escape", "Escape")
        app.wait_for_window("array.txt – Gridwave")
        app.wait_for_text("Step 0")

    def test_each_kind_is_shown_beside_the_correct_answer(self):
        app = self.launch_with_menu_item("Check My Answer…")
        app.wait_for_window("Check My Answer")
        text_box = app.find_widget("text box", "Answer")
        matrix = "0 1 -1 -1 -1\n1 -1 5 -1 7\n2 3 4 5 6\n3 -1 7 -1 7\n4 5 6 7 8"
        for answer, expected_texts in {
                "0,0 1,0 2,0 3,0 4,0 4,1 4,2 3,2 2,2 2,3 2,4 3,4 4,4":
                ("Cell 8 of 13 is (3, 2).", "Cell 8 of 9 is (4, 3)."),
                "4,4 4,3 4,2 4,1 4,0 3,0 2,0 2,1 2,0 1,0 0,0":
                ("Cell 8 of 11 is (2, 1).", "Cell 8 of 9 is (1, 0)."),
                "DDRRRRRDD": ("Cell 8 of 10 is (2, 5). That cell is outside the grid.",
                              "Cell 8 of 9 is (3, 4)."),
                matrix: ("The distance of (3, 2) is 7.", "The distance of (3, 2) is 5."),
                "12": ("Wrong length", "The path has 8 moves"),
        }.items():
            text_box.set_text(answer)
            app.press_keys("ctrl+Return")
            for text in expected_texts:
                app.wait_for_text(text)
            app.press_keys("Escape")
            app.wait_for_text("Paste what your program printed")

    def test_class_is_listed_and_saved(self):
        app = self.launch_with_menu_item("Mark a Class…")
        directory = app.home / "class"
        directory.mkdir()
        for name, text in {
                "=1+1.txt": CORRECT_PATH,
                "<b>&b.txt": WRONG_DEQUEUE_ORDER,
                "c.txt": "Traceback"
        }.items():
            (directory / name).write_text(text, encoding="utf-8")
        shutil.copy(DATA_DIRECTORY / "version-1.grid", directory / "lesson.grid")
        choose_directory(app, directory)
        app.wait_for_text("Dequeue order: 0 correct, 1 wrong · Path: 1 correct, 0 wrong · "
                          "Not marked: 1. All are marked against the current")

        app.click(app.find_widget("list item", "<b>&b.txt"))
        app.wait_for_text("Step 6")
        app.wait_for_text("<b>&b.txt")
        click_button(app, "Answers")
        click_button(app, "Save as CSV…")
        app.choose_file("marks.csv")
        report_path = app.home / "marks.csv"
        app.wait_until(report_path.exists, "the CSV report")
        rows = csv.DictReader(report_path.read_text(encoding="utf-8-sig").splitlines())
        self.assertEqual({row["file"]: (row["verdict"], row["step"]) for row in rows},
                         {"'=1+1.txt": ("right", ""), "<b>&b.txt": ("wrong", "6"),
                          "c.txt": ("unmarked", "")})

    def test_class_is_paired_by_code(self):
        app = self.launch_with_menu_item("Mark a Class…")
        directory = app.home / "class"
        directory.mkdir()
        shutil.copytree(DATA_DIRECTORY / "class", directory, dirs_exist_ok=True)
        (directory / "nameless.txt").write_text(CORRECT_PATH, encoding="utf-8")
        choose_directory(app, directory)
        app.wait_for_text("1 correct, 1 wrong · Not marked: 2. Each is marked against the grid")
        app.wait_for_text("the code of none of these grids")
        app.wait_for_text("two codes, 3HD9WTB and 7KQ2MX")

    def test_course_number_is_not_a_code(self):
        app = self.launch_with_menu_item("Mark a Class…")
        directory = app.home / "class"
        directory.mkdir()
        for number in range(3):
            (directory / f"CSC109_0{number}.txt").write_text(CORRECT_PATH, encoding="utf-8")
        choose_directory(app, directory)
        app.wait_for_text("Path: 3 correct, 0 wrong · Not marked: 0. All are marked against the")

    def test_each_learner_has_a_subdirectory(self):
        app = self.launch_with_menu_item("Mark a Class…")
        directory = app.home / "class"
        names = ("first_7KQ2MX/files", os.fsdecode(b"\xd5\xc5_7KQ2MX"))
        for name in names:
            (directory / name).mkdir(parents=True)
            shutil.copy(DATA_DIRECTORY / "class/first-7kq2mx.txt", directory / name / "out.txt")
        (directory / "second").mkdir()
        shutil.copy(DATA_DIRECTORY / "class/7KQ2MX.grid", directory)
        choose_directory(app, directory)
        app.wait_for_text("Dequeue order: 2 correct, 0 wrong · Not marked: 1. Each")
        for name in ("first_7KQ2MX/files/out.txt", "%D5%C5_7KQ2MX/out.txt", "second"):
            app.find_widget("list item", name)

    def test_grids_can_be_in_another_directory(self):
        app = self.launch_with_menu_item("Mark a Class…")
        directory = app.home / "class"
        shutil.copytree(DATA_DIRECTORY / "class", directory,
                        ignore=shutil.ignore_patterns("*.grid"))
        choose_directory(app, directory)
        app.wait_for_text("All are marked against the current grid")
        click_button(app, "Choose Grids…")
        choose_directory(app, DATA_DIRECTORY / "class")
        app.wait_for_text("1 correct, 1 wrong · Not marked: 1. Each")
        app.click(app.find_widget("list item", "second-3HD9WTB.txt"))
        app.wait_for_text("mark it as visited before the loop")
        app.wait_for_text("Step 3")


if __name__ == "__main__":
    main()
