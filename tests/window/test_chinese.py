"""The window in Chinese, on a system that has no Chinese locale."""

from harness import WindowTest, main
from search_tab import choose_menu_item, click_button, get_frontier_rows


class Chinese(WindowTest):
    def test_lesson_practice_and_snake_are_translated(self):
        app = self.launch_app(screen=(800, 600), env={"LANGUAGE": "zh_CN"})
        click_button(app, "课程")
        app.wait_for_window("课程")
        app.press_keys("Return")
        app.wait_for_window("第一次搜索 – Gridwave")
        app.press_keys("Right")
        app.wait_for_text("(0, 0) 出队，距离为 0。(0, 1) 入队。")
        app.wait_for_text("(1, 0) 是墙，所以跳过。")
        choose_menu_item(app, "语言", "伪代码")
        app.wait_for_text("while 队列非空")
        self.assertIn("来自 (0, 0)", get_frontier_rows(app, "队列")[0])

        app.press_keys("alt+2")
        code = app.find_widget("text box", "编号")
        app.click(code)
        code.set_text("ＹＮＭ２４Ｒ")
        app.wait_for_text("不走斜向 · YNM24R")

        app.press_keys("alt+3")
        click_button(app, "显示蛇身")
        app.wait_for_text("队尾")

    def test_note_fits_beside_the_code_in_present(self):
        app = self.launch_app(screen=(1024, 768), env={"LANGUAGE": "zh_CN"})
        click_button(app, "课程")
        app.wait_for_window("课程")
        app.press_keys("Return")
        app.wait_for_window("第一次搜索 – Gridwave")
        app.press_keys("F5", *["Right"] * 4)
        click_button(app, "代码")
        app.wait_for_text("while 队列非空")
        note = app.find_widget("label", app.wait_for_text("遇到岔路"))
        queue = app.find_widget("list", "队列")
        app.wait_until(
            lambda: 0 <= note.extents.x <= queue.extents.x - note.extents.width,
            "the note to fit left of the queue")


if __name__ == "__main__":
    main()
