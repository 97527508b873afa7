"""Which format is read when a paste or a drop offers several."""

from harness import WindowTest, main
from search_tab import choose_menu_item, seek_to_end
from test_importing import create_maze_image

IMAGE_URI = "https://example.invalid/maze.png"
TEXT_MIME_TYPE = "text/plain;charset=utf-8"
URI_OFFERS = [{
    TEXT_MIME_TYPE: IMAGE_URI
}, {
    "text/uri-list": f"{IMAGE_URI}\r\n",
    TEXT_MIME_TYPE: IMAGE_URI
}, {
    TEXT_MIME_TYPE: "/missing/迷宫 1.png"
}]
SPREADSHEET_OFFER = {TEXT_MIME_TYPE: "S\t.\t.\n#\t#\tG\n"}


def paste_data(app, *arguments):
    app.copy_data(*arguments)
    choose_menu_item(app, "Main Menu", "Paste a Grid")


def drop_data(app, *arguments):
    app.drop_data(*arguments)


class Transfer(WindowTest):
    def check_format_choice(self, transfer_data):
        app = self.launch_app()
        image_path = create_maze_image(app)
        for offer in URI_OFFERS:
            transfer_data(app, "image", image_path, offer)
            app.wait_for_window("Pasted picture")
            app.window.request_close()
            app.wait_for_window("Untitled – Gridwave")

        transfer_data(app, "image", image_path, SPREADSHEET_OFFER)
        app.wait_for_window("• Untitled – Gridwave")
        seek_to_end(app)
        app.wait_for_text("The path has 3 moves")

    def test_paste_prefers_an_image_to_its_uri_but_not_to_cells(self):
        self.check_format_choice(paste_data)

    def test_drop_prefers_an_image_to_its_uri_but_not_to_cells(self):
        self.check_format_choice(drop_data)


if __name__ == "__main__":
    main()
