"""The command line in Chinese: messages are translated; JSON and CSV fields are not."""

import csv
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "window"))

from harness import main  # noqa: E402

BUILD = Path(os.environ["GRIDWAVE_BUILD_DIR"])
DATA = Path(__file__).resolve().parents[1] / "data"
LESSONS = Path(__file__).resolve().parents[2] / "data/lessons"
TABLE = DATA / "table.txt"
CHINESE = {"LANG": "C.UTF-8", "LANGUAGE": "zh_CN"}
ENGLISH = {"LANG": "C.UTF-8"}


class Chinese(unittest.TestCase):
    def setUp(self):
        self.directory = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def run_program(self, *arguments, env=None, status=0):
        result = subprocess.run([str(token) for token in arguments], cwd=self.directory, env=env,
                                capture_output=True, encoding="utf-8", check=False)
        self.assertEqual(result.returncode, status, result.stderr)
        return result.stdout

    def run_cli(self, *arguments, language=CHINESE, status=0):
        env = {name: value for name, value in os.environ.items()
               if not name.startswith(("LANG", "LC_"))}
        env["GRIDWAVE_LOCALE_DIR"] = str(BUILD / "po")
        return self.run_program(BUILD / "src/gridwave-cli", *arguments, env=env | language,
                                status=status)

    def test_csv_has_a_byte_order_mark_only_at_the_start_of_a_file(self):
        arguments = ["check", DATA / "class", DATA / "class/first-7kq2mx.txt", "--csv"]
        piped = self.run_cli(*arguments, language=ENGLISH)
        sheet = self.directory / "marks.csv"
        for _ in range(2):
            with sheet.open("a") as output:
                subprocess.run([BUILD / "src/gridwave-cli", *arguments], stdout=output, env=ENGLISH,
                               stderr=subprocess.DEVNULL, check=True)
        self.assertTrue(piped.startswith("file,"))
        self.assertEqual(sheet.read_text(encoding="utf-8"), "\ufeff" + 2 * piped)

    def test_lessons_and_messages_take_the_same_language(self):
        for name in ("en_US", "zh_CN"):
            self.run_program("localedef", "-i", name, "-f", "UTF-8",
                             self.directory / f"{name}.UTF-8")
        installed = {"LOCPATH": str(self.directory)}
        chinese, english = "第一次搜索\n广度优先搜索", "Your first search\nBreadth-First"

        for language, expected in [
            (installed | {"LANG": "zh_CN.UTF-8"}, chinese),
            (installed | {"LANG": "zh_CN.UTF-8", "LANGUAGE": "en"}, english),
            (installed | {"LANG": "en_US.UTF-8"}, english),
            (installed | {"LANG": "en_US.UTF-8", "LANGUAGE": "zh_CN"}, chinese),
            ({"LANG": "zh_CN.UTF-8"}, chinese),
            ({"LANGUAGE": "zh_CN"}, chinese),
            (CHINESE, chinese),
            (CHINESE | {"LC_ALL": "C"}, english),
        ]:
            output = self.run_cli("solve", LESSONS / "01-first-search.grid", language=language)
            self.assertEqual(output.partition(" · ")[0], expected, language)

    def test_sentences_follow_each_other_without_a_space(self):
        self.assertIn("(2, 2) 出队，距离为 4。(3, 2) 和 (1, 2) 入队。\n", self.run_cli("trace", TABLE))

    def test_json_and_csv_are_locale_independent(self):
        (self.directory / "张三.txt").write_text("(0,0) (1,0) (0,0)", encoding="utf-8")

        def read_records(language):
            check_arguments = ["check", TABLE, "张三.txt"]
            lines = [self.run_cli(*arguments, "--json", language=language, status=status)
                     for arguments, status in [(["solve", TABLE], 0), (["trace", TABLE], 0),
                                               (["snake", "--size", "4x4"], 0),
                                               (check_arguments, 1)]]
            records = [json.loads(line) for line in "".join(lines).splitlines()]
            records += csv.DictReader(
                self.run_cli(*check_arguments, "--csv", language=language, status=1).splitlines())
            return [record | {key: None for key in record.keys() & {"seconds", "explanation"}}
                    for record in records]

        self.assertEqual(read_records(CHINESE), read_records(ENGLISH))

    def test_arrays_with_chinese_comments_read_back(self):
        lesson = LESSONS / "20-dijkstra.grid"
        self.run_cli("convert", lesson, "--output", "expected.txt")
        for extension in ("c", "py", "java", "lua", "php"):
            array = self.directory / f"grid.{extension}"
            self.run_cli("convert", lesson, "--output", array)
            self.assertIn("S 是起点", array.read_text(encoding="utf-8"))
            self.run_cli("convert", array, "--output", "back.txt", language=ENGLISH)
            self.assertEqual((self.directory / "back.txt").read_bytes(),
                             (self.directory / "expected.txt").read_bytes())

    def test_full_width_cells(self):
        output = self.run_cli("solve", TABLE, "--start", "（２，０）", "--goal", "２、　２", "--json")
        self.assertEqual(json.loads(output)["path"], [[2, 0], [2, 1], [2, 2]])

    def test_a_full_width_code_in_an_answers_name(self):
        shutil.copy(DATA / "class/first-7kq2mx.txt", self.directory / "张三（７ＫＱ２ＭＸ）.txt")
        output = json.loads(self.run_cli("check", DATA / "class", "张三（７ＫＱ２ＭＸ）.txt", "--json"))
        self.assertEqual((output["code"], output["correct"]), ("7KQ2MX", True))

    def test_worksheets_and_slides_have_no_english(self):
        lesson = LESSONS / "22-a-star.grid"
        # cairo 1.16 leaks, from nameless functions, as it embeds a Chinese font in a PDF.
        language = CHINESE | {"ASAN_OPTIONS": "detect_leaks=0"}
        self.run_cli("worksheet", lesson, "--output", "sheet.pdf", "--key", "key.pdf",
                     language=language)
        self.run_cli("render", lesson, "--all-steps", "--output", "slides.pdf", language=language)
        for name, token in [("sheet", "姓名"), ("key", "参考答案"), ("slides", "优先队列")]:
            text = self.run_program("pdftotext", f"{name}.pdf", "-")
            self.assertIn(token, text)
            self.assertEqual(re.findall("[a-z]{2,}", text.replace("Dijkstra", "")), [])


if __name__ == "__main__":
    main()
