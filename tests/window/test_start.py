"""The program starts, gets the keyboard focus and quits cleanly."""

from harness import WindowTest, main


class Start(WindowTest):
    def test_window_fits_a_small_screen(self):
        app = self.launch_app(screen=(1024, 600))
        rect = app.get_screen_rect(app.window)
        self.assertLessEqual(rect.width, 1024)
        self.assertLessEqual(rect.height, 600)

    def test_no_gl_driver_is_loaded(self):
        app = self.launch_app(env=dict.fromkeys(["GSK_RENDERER", "GDK_DEBUG", "GDK_DISABLE"]))
        libraries = app.list_libraries()
        self.assertIn("libcairo", libraries)
        self.assertEqual({"libEGL_mesa", "libGLX_mesa"} & libraries, set())

    def test_shortcuts_are_listed(self):
        app = self.launch_app()
        app.press_keys("ctrl+question")
        app.wait_for_text("Page Down, Right")

    def test_first_screen_has_no_more_controls_than_the_release(self):
        app = self.launch_app()
        app.wait_for_text("Step 0")

        def count_controls(widget):
            if widget.role in ("button", "combo box", "slider", "tab"):
                return 1
            return sum(map(count_controls, widget.iterate_visible_children()))

        self.assertLessEqual(count_controls(app.window), 32)


if __name__ == "__main__":
    main()
