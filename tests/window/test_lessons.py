"""Lessons, a teacher's own notes, and the classic mistakes."""

import os
import signal
import tempfile
from pathlib import Path

from harness import WindowTest, main
from search_tab import DATA_DIRECTORY, choose_menu_item, click_button, get_frontier_rows

LESSONS_DIRECTORY = Path(__file__).parents[2] / "data" / "lessons"


def get_caption_texts(app):
    return app.find_widget("status", "What happened").get_labels()


class Lessons(WindowTest):
    def open_first_lesson(self):
        app = self.launch_app(screen=(1024, 768))
        click_button(app, "Lessons")
        app.wait_for_window("Lessons")
        app.press_keys("Return")
        app.wait_for_text("The queue holds only the start, (0, 0).")
        return app

    def test_gallery_accepts_arrow_keys_before_its_first_frame(self):
        app = self.launch_app()
        app.press_keys_in_one_frame("ctrl+l", "Down", "Page_Down")
        app.wait_for_window("Lessons")
        app.press_keys("Return")
        app.wait_for_text("The queue holds only the start")

    def test_gallery_keys_cross_units(self):
        app = self.launch_app(screen=(1024, 600))
        app.press_keys("ctrl+l")
        app.wait_for_window("Lessons")
        app.wait_for_text("Unit 3: Costs and heuristics")
        # The cards are 12, 11, 12, 19, 18, 19, 24 and 25, in rows of five.
        app.press_keys("Page_Down", "Up", "Down", "Page_Down", "Left", "Right", "Down", "Right",
                       "Return")
        app.wait_for_window("Weighted A* – Gridwave")
        app.wait_for_text("Here W = 2")

    def test_present_stops_at_notes_and_offers_the_next_lesson(self):
        app = self.open_first_lesson()
        app.press_keys("F5", "period")
        app.wait_until(
            lambda: app.find_widget("slider").value > 0 and "Play" in app.window.get_labels(),
            "play to stop")
        self.assertLess(app.find_widget("slider").value, 13)
        self.assertEqual(len(get_caption_texts(app)), 2)

        click_button(app, "Compare")
        app.press_keys("End")
        app.wait_for_text("The goal was dequeued after (0, 3).")
        app.press_keys("Page_Down")
        app.wait_for_text("Press Page Down again")
        app.press_keys("Page_Down")
        app.wait_for_window("Read the queue – Gridwave")
        app.wait_for_text("The queue holds only the start, (0, 0).")

    def test_change_hides_the_notes_until_they_are_restored(self):
        app = self.open_first_lesson()
        original = get_caption_texts(app)
        choose_menu_item(app, "Grid", "Clear")
        app.wait_for_text("The notes are hidden")
        click_button(app, "Restore Lesson")
        app.wait_until_equal(lambda: get_caption_texts(app), original)

    def test_present_advances_from_a_restored_lesson_with_edit_off(self):
        app = self.open_first_lesson()
        app.press_keys("F5")
        app.wait_until(lambda: not app.window.find_widgets("button", "Pen"), "Present")
        click_button(app, "Edit")
        choose_menu_item(app, "Grid", "Clear")
        click_button(app, "Restore Lesson")
        app.press_keys("End", "Page_Down", "Page_Down")
        app.wait_for_window("Read the queue – Gridwave")
        app.wait_until_equal(lambda: app.window.find_widgets("button", "Pen"), [])

    def test_code_lesson_keeps_its_note_while_stepping_by_line(self):
        app = self.launch_app(LESSONS_DIRECTORY / "03-reading-code.grid")
        app.wait_for_text("choose “by line” beside Step")
        app.press_keys("Right", "Right", "bracketleft", "bracketleft", *["Right"] * 4)
        app.wait_for_text("(1, 1) is already visited, so skip it.")
        app.wait_for_text("Which line stops it from being enqueued a second time?")

    def test_rings_lesson_has_a_note_after_each_layer(self):
        app = self.launch_app(LESSONS_DIRECTORY / "04-rings.grid")
        app.wait_for_text("Choose “by layer” beside Step.")
        app.press_keys("bracketright")
        for note in ("4 cells at distance 1", "8 cells at distance 2", "12 cells at distance 3",
                     "That took 25 dequeues"):
            app.press_keys("Right")
            app.wait_for_text(note)

    def test_autosave_of_a_renumbered_lesson_is_restored(self):
        app = self.launch_app()
        directory = app.home / ".local/state/gridwave/drafts"
        directory.mkdir(parents=True, exist_ok=True)
        origin = "resource:///org/gridwave/Gridwave/lessons/03-rings.grid"
        (directory / "old.grid").write_text(
            f"[Gridwave]\n# Draft of ('{origin}', nothing, false)\nVersion=1\n"
            "[Search]\nStart=0,0\n[Lesson]\nTitle=Rings\nStep 0=Look\n[Cells]\n..\n",
            encoding="utf-8")
        app.restart(signal.SIGKILL)
        app.wait_for_window("• Rings – Gridwave")
        app.press_keys("F5", "End", "Page_Down")
        app.wait_for_text("The next lesson is “Tracing the path back”.")

    def test_teacher_writes_and_saves_a_lesson(self):
        app = self.launch_app(DATA_DIRECTORY / "array.txt")
        app.wait_for_window("array.txt – Gridwave")
        app.press_keys("Right", "Right", "ctrl+t")
        app.find_widget("text box", "Title").set_text("<b>Mine</b>")
        app.find_widget("text box", "Note on step 2").set_text("Why is (0, 1) a dead end?")
        click_button(app, "Done")
        app.wait_for_window("• <b>Mine</b> – Gridwave")
        app.wait_for_text("Why is (0, 1) a dead end?")

        app.press_keys("ctrl+s")
        app.choose_file("mine.grid")
        app.wait_for_window("<b>Mine</b> – Gridwave")
        self.assertIn("Step 2=Why is {0,1} a dead end?\n",
                      (app.home / "mine.grid").read_text(encoding="utf-8"))

    def test_notes_dialog_closes_when_another_grid_loads(self):
        lesson = LESSONS_DIRECTORY / "04-rings.grid"
        with tempfile.TemporaryDirectory() as directory:
            fifo_path = Path(directory) / "slow.grid"
            os.mkfifo(fifo_path)
            app = self.launch_app(fifo_path)
            app.wait_for_text("Opening…")
            app.press_keys("ctrl+t")
            app.find_widget("text box", "Title")
            fifo_path.write_bytes(lesson.read_bytes())
            app.wait_until_equal(lambda: [window.name for window in app.list_windows()],
                                 ["Rings of equal distance – Gridwave"])

    def test_mistake_shows_duplicates_beside_the_correct_search(self):
        app = self.launch_app(DATA_DIRECTORY / "array.txt")
        app.wait_for_window("array.txt – Gridwave")
        choose_menu_item(app, "Grid", "Clear")
        choose_menu_item(app, "Breadth-First", "Marks on dequeue")
        app.press_keys("Right", "Right", "Right")
        app.wait_until_equal(lambda: get_frontier_rows(app), [
            "(0, 2); 2; next; from (0, 1)", "(1, 1); 2; from (0, 1)",
            "(1, 1); 2; again; from (1, 0)", "(2, 0); 2; new; from (1, 0)"])
        app.wait_for_text("cell = dequeue(); mark it")

        click_button(app, "Compare")
        app.press_keys("End")
        app.wait_until_equal(lambda: app.find_widget("group", "Comparison").get_labels()[:3],
                             ["182", "Steps", "25"])
        click_button(app, "Compare")
        click_button(app, "Turn Off")
        app.wait_for_text("found after 25 dequeues")

    def test_long_title_and_note_survive_an_edit(self):
        title, note = "t" * 70_000, "word " * 200_000
        app = self.launch_app()
        path = app.home / "long.grid"
        path.write_text("[Gridwave]\nVersion=1\n[Search]\nStart=0,0\n"
                        f"[Lesson]\nTitle={title}\nStep 0={note}end\n[Cells]\n..\n..\n")
        app.press_keys("ctrl+o")
        app.choose_file("long.grid")
        app.wait_for_window("t" * 200 + "… – Gridwave")
        app.press_keys("ctrl+t")
        app.wait_for_window("Title and Notes")
        app.press_keys("Tab", "ctrl+End", "s", "Escape")
        app.wait_for_window("• " + "t" * 200 + "… – Gridwave")
        app.press_keys("ctrl+s")
        app.wait_until(lambda: f"Title={title}\nStep 0={note}ends\n" in path.read_text(),
                       "the whole title and the edited note to be saved")


if __name__ == "__main__":
    main()
