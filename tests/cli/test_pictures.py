"""Decodes what `render` and `snake --output` write, with poppler and ImageMagick."""

import json
import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "window"))

from harness import main  # noqa: E402

CLI = Path(os.environ["GRIDWAVE_BUILD_DIR"]) / "src/gridwave-cli"
DATA = Path(__file__).resolve().parents[1] / "data"
TABLE = DATA / "table.txt"
LESSON = DATA / "version-1.grid"
FRONTIER, CURRENT, CLOSED = "#F08C14", "#1C64C4", "#D5E6FB"


class Pictures(unittest.TestCase):
    def setUp(self):
        self.directory = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def run_program(self, *arguments, status=0):
        result = subprocess.run([str(token) for token in arguments], cwd=self.directory,
                                capture_output=True,
                                encoding="utf-8", check=False)
        self.assertEqual(result.returncode, status, result.stderr)
        return result

    def render_pages(self, *options):
        self.run_program(CLI, "render", *options, "--output", "out.pdf")
        text = self.run_program("pdftotext", "-layout", "out.pdf", "-").stdout
        return [" ".join(page.split()) for page in text.split("\f")[:-1]]

    def count_pixels(self, color, *image):
        lines = self.run_program("convert", *image, "-format", "%c",
                                 "histogram:info:").stdout.splitlines()
        return sum(int(line.partition(":")[0]) for line in lines if color in line)

    def get_frame_delays(self, name):
        return [int(token) for token in
                self.run_program("identify", "-ping", "-format", "%T ", name).stdout.split()]

    def test_a_step_has_its_queue_and_sentence(self):
        [page] = self.render_pages(TABLE, "--step", 6)
        self.assertIn("Step 6 of 16", page)
        self.assertRegex(page, r"\(4, 0\) next.*\(3, 2\) new.*\(1, 2\) new")
        self.assertIn("Dequeued (2, 2) at distance 4. Enqueued (3, 2) and (1, 2).", page)
        self.assertNotIn("(4, 0)", self.render_pages(TABLE, "--step", 6, "--no-queue")[0])

    def test_a_run_has_one_page_per_step(self):
        pages = self.render_pages(TABLE, "--all-steps")
        self.assertEqual(len(pages), 17)
        for step, page in enumerate(pages):
            self.assertIn(f"Step {step} of 16", page)
        self.assertEqual(len(self.render_pages(TABLE, "--all-steps", "--step", 3)), 4)

    def test_a_long_run_is_sampled_with_a_notice(self):
        (self.directory / "row.txt").write_text("S" + "." * 299 + "G\n", encoding="utf-8")
        pages = self.render_pages("row.txt", "--all-steps")
        self.assertEqual(len(pages), 152)
        self.assertIn("Step 2 of 301", pages[1])
        self.assertIn("One step in 2 is shown.", pages[1])
        self.assertIn("Step 301 of 301", pages[-1])

    def test_a_long_queue_accounts_for_every_row(self):
        rows = ["." * 21] * 10
        (self.directory / "open.txt").write_text("\n".join([*rows, "." * 10 + "S" + "." * 10,
                                                            *rows]),
                                                 encoding="utf-8")
        options = ("open.txt", "--goal", "none")
        trace = self.run_program(CLI, "trace", *options, "--json", "--steps", 100).stdout
        queue = ["(%d, %d)" % tuple(cell) for cell in json.loads(trace.splitlines()[-1])["queue"]]
        [page] = self.render_pages(*options, "--step", 100)
        self.assertEqual(re.findall(r"\(\d+, \d+\)", page.partition("Dequeued")[0]), queue)

    def test_notes_show_only_for_their_own_search(self):
        [page] = self.render_pages(LESSON, "--step", 2)
        self.assertIn("Round the marsh", page)
        self.assertIn("The marsh at (3, 2) costs 25.", page)
        self.assertIn("marsh at (1, 2)",
                      self.render_pages(LESSON, "--step=2", "--coordinates", "rc0")[0])
        self.assertNotIn("marsh", self.render_pages(LESSON, "--step", 2, "--algorithm", "dfs")[0])

    def test_a_mistake_is_named(self):
        self.assertIn("Mistake: Marks on dequeue",
                      self.render_pages(TABLE, "--mistake", "mark-on-dequeue")[0])

    def test_title_markup_is_escaped(self):
        title = "<b>x</b> & <script>%s"
        text = LESSON.read_text(encoding="utf-8").replace("Round the marsh", title)
        (self.directory / "odd.grid").write_text(text, encoding="utf-8")
        self.assertIn(title, self.render_pages("odd.grid")[0])
        self.run_program(CLI, "render", "odd.grid", "--output", "out.svg")
        svg = ElementTree.parse(self.directory / "out.svg").getroot()
        self.assertEqual(svg.get("viewBox"), "0 0 1280 720")
        self.assertFalse(svg.findall(".//{*}script"))

    def test_the_svg_of_a_classroom_maze_has_no_raster_image(self):
        self.run_program(CLI, "generate", "maze", "--size", "31x31", "--seed", 1, "--output",
                         "a.grid")
        self.run_program(CLI, "render", "a.grid", "--output", "a.svg")
        self.assertEqual(ElementTree.parse(self.directory / "a.svg").findall(".//{*}image"), [])

    def test_a_png_shows_the_step(self):
        for step in (0, 6):
            self.run_program(CLI, "render", TABLE, "--step", step, "--no-queue", "--no-shading",
                             "--output", f"{step}.PNG")
        self.assertEqual(self.run_program("identify", "-format", "%m %wx%h", "6.PNG").stdout,
                         "PNG 2560x1440")
        # At step 0, only the legend has these colors.
        for color in (FRONTIER, CURRENT, CLOSED):
            self.assertGreater(self.count_pixels(color, "6.PNG"), 20000)
        self.assertLess(self.count_pixels(CLOSED, "0.PNG"), 1000)

    def test_a_huge_grid_makes_a_small_file(self):
        self.run_program(CLI, "generate", "rooms", "--size", "1024x1024", "--seed", 1,
                         "--output", "a.grid")
        for name in ("a.svg", "a.pdf", "a.png"):
            self.run_program(CLI, "render", "a.grid", "--output", name)
            self.assertLess((self.directory / name).stat().st_size, 1_000_000)

    def test_gif_frames_have_exact_colors(self):
        self.run_program(CLI, "render", TABLE, "--no-shading", "--output", "run.gif")
        self.assertEqual(self.get_frame_delays("run.gif"), [100] * 16 + [400])
        counts = [self.count_pixels(CLOSED, f"run.gif[0-{last}]", "-flatten") for last in (0, 4, 8)]
        self.assertLess(counts[0], 300)
        self.assertGreater(counts[1], 15000)
        self.assertGreater(counts[2], counts[1] + 15000)

    def test_a_game_has_one_frame_per_move(self):
        game = self.run_program(CLI, "snake", "--size", "4x4", "--json", "--output",
                                "game.gif").stdout
        self.assertEqual(len(self.get_frame_delays("game.gif")), json.loads(game)["moves"] + 1)

    def test_the_tree_has_one_row_for_each_depth(self):
        (self.directory / "small.txt").write_text("S..\n.#.\n..G\n", encoding="utf-8")
        [page] = self.render_pages("small.txt", "--beside", "tree", "--step", 3, "--no-queue")
        self.assertEqual(re.findall(r"\d,\d", page), ["0,0", "0,1", "1,0", "0,2", "2,0"])

    def test_the_arrays_follow_the_steps(self):
        (self.directory / "small.txt").write_text("S..\n.#.\n..G\n", encoding="utf-8")
        pages = self.render_pages("small.txt", "--beside", "arrays", "--all-steps", "--no-queue")
        self.assertEqual([page.split().count("T") for page in pages], [1, 3, 4, 5, 6, 7, 8, 8, 8])
        self.assertEqual(re.findall(r"\d,\d", pages[2]), ["0,0", "0,1", "0,0"])

    def test_each_view_option_changes_the_picture(self):
        pictures = set()
        for options in [(), ("--no-shading",), ("--as-graph",), ("--numbers", "order"),
                        ("--numbers", "ghf"), ("--beside", "tree"), ("--beside", "arrays")]:
            self.run_program(CLI, "render", TABLE, "--algorithm", "astar", "--step", 6, *options,
                             "--output", "out.png")
            pictures.add((self.directory / "out.png").read_bytes())
        self.assertEqual(len(pictures), 7)

    def test_a_side_view_of_a_large_grid_is_refused(self):
        (self.directory / "wide.txt").write_text(f"S{'.' * 12}\n{'.' * 12}G\n", encoding="utf-8")
        result = self.run_program(CLI, "render", "wide.txt", "--beside", "arrays", "--output",
                                  "a.png", status=2)
        self.assertIn("The grid is 2 × 13, which is too large for --beside arrays. The arrays are "
                      "shown for grids of up to 12 × 12 cells.", result.stderr)
        self.assertFalse((self.directory / "a.png").exists())

    def test_bad_requests_write_nothing(self):
        for arguments, message in [
            (("render", TABLE), "--output is required"),
            (("render", TABLE, "--output", "a.jpg"), ".png, .svg, .pdf or .gif"),
            (("render", TABLE, "--all-steps", "--output", "a.png"), ".pdf or .gif"),
            (("render", TABLE, "--step", 17, "--output", "a.png"), "from 0 to 16"),
            (("render", TABLE, "--output", "absent/a.png"), "a.png"),
            (("render", TABLE, "--beside", "heap", "--output", "a.png"), "none, tree, arrays"),
            (("render", TABLE, "--numbers", "f", "--output", "a.png"), "distance, order, ghf"),
            (("snake", "--output", "a.png"), "ends in .gif"),
            (("snake", "--games", 2, "--output", "a.gif"), "one game"),
        ]:
            self.assertIn(message, self.run_program(CLI, *arguments, status=2).stderr)
        self.assertEqual(list(self.directory.iterdir()), [])


if __name__ == "__main__":
    main()
