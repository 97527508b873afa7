"""Output with control characters, long lesson text, a GB18030 locale and G_RANDOM_VERSION."""

import json
import re
import subprocess

from cli_test import BUILD_DIRECTORY, DATA_DIRECTORY, CliTest, main

CONTROLS = "\x1b[2J\x07\x08\x7f\x9b"
ESCAPED = rb"\x1b[2J\x07\x08\x7f\x9b"
TABLE = DATA_DIRECTORY / "table.txt"


class Terminal(CliTest):
    def test_control_characters_are_escaped(self):
        lesson = self.write_lesson(f"a{CONTROLS}\\nb", f"c{CONTROLS}\\rd\\ne")
        symbol = self.write_file("symbol.txt", "S\x1bG\n...\n")
        answer = self.write_file("a" + CONTROLS, "(0,0) (1,0) (0,0)")
        for status, expected, *arguments in [
            (1, b"[2J", "check", TABLE, answer),
            (0, b"a" + ESCAPED + rb"\x0ab", "solve", lesson),
            (0, b"> c" + ESCAPED + b"\\x0dd\n   > e\n", "trace", lesson),
            (2, ESCAPED, "solve", CONTROLS),
            (2, ESCAPED, "solve", "--" + CONTROLS),
            (2, ESCAPED, CONTROLS),
            (2, b"U+001B", "solve", symbol),
        ]:
            result = self.run_cli(*arguments, status=status)
            output = result.stdout + result.stderr
            self.assertIn(expected, output)
            self.assertEqual(re.findall("[\0-\t\v-\x1f\x7f-\x9f]", output.decode()), [])

    def test_json_escapes_c1_controls(self):
        self.write_file("a\x9b.txt", "(0,0) (1,0) (0,0)")
        output = self.run_cli("check", TABLE, "a\x9b.txt", "--json", status=1).stdout
        self.assertNotIn("\x9b", output.decode())
        self.assertEqual(json.loads(output)["file"], "a\x9b.txt")

    def test_long_title_and_note_are_read_whole(self):
        title, note = "墙" * 30_000, "{1,1}" * 40_000
        output = self.run_cli("trace", self.write_lesson(title, note)).stdout.decode()
        self.assertIn(title, output)
        self.assertIn("(1, 1)" * 40_000, output)

    def test_gb18030_locale(self):
        subprocess.run(["localedef", "-i", "zh_CN", "-f", "GB18030",
                        self.directory / "zh_CN.GB18030"], check=True)
        utf8 = {"GRIDWAVE_LOCALE_DIR": str(BUILD_DIRECTORY / "po"), "LANGUAGE": "zh_CN"}
        gb18030 = utf8 | {"LOCPATH": str(self.directory), "LC_ALL": "zh_CN.GB18030"}
        lesson = self.write_lesson("迷宫", "讲解")
        self.write_file("answer.txt", "(0,0) (1,0) (0,0)")
        symbols = self.write_file("symbols.txt", "S墙.\n..G\n")
        for status, *arguments in [
            (1, "check", TABLE, "answer.txt"), (0, "solve", symbols, "--wall", "墙"),
            (0, "--help"), (0, "solve", "--help"), (0, "solve", TABLE), (0, "trace", lesson),
            (0, "trace", TABLE, "--algorithm", "astar"), (2, "solve", "墙.txt"), (2, "迷宫"),
            (0, "snake", "--size", "4x4", "--record"), (2, "generate", "迷宫"),
            (0, "worksheet", "--seed", "1", "--output", "a.pdf", "--key", "b.pdf"),
        ]:
            outputs = [
                self.run_cli(*(str(argument).encode(encoding) for argument in arguments),
                             status=status, encoding=encoding,
                             env=env | {"ASAN_OPTIONS": "detect_leaks=0"})
                for encoding, env in [("utf-8", utf8), ("gb18030", gb18030)]]
            expected, actual = (result.stdout + result.stderr for result in outputs)
            self.assertRegex(expected, "[一-鿿]")
            self.assertEqual(actual, expected)

        result = self.run_cli("check", TABLE, "answer.txt", "--json", status=1, env=gb18030)
        self.assertRegex(json.loads(result.stdout)["explanation"], "[一-鿿]")
        self.run_cli("convert", lesson, "--output", "copy.grid", env=gb18030)
        self.assertIn("Title=迷宫", (self.directory / "copy.grid").read_text(encoding="utf-8"))

    def test_c_locale_prints_utf8(self):
        self.assertIn("→", self.run_cli("solve", TABLE, env={"LC_ALL": "C"}).stdout.decode())

    def test_g_random_version_does_not_change_seeded_results(self):
        for arguments in [("generate", "maze", "--seed", "7"),
                          ("snake", "--size", "6x6", "--record")]:
            self.assertEqual(self.run_cli(*arguments, env={"G_RANDOM_VERSION": "2.0"}).stdout,
                             self.run_cli(*arguments).stdout)


if __name__ == "__main__":
    main()
