"""Output files: inputs are never replaced, failures change nothing, and permissions are kept."""

import os
import resource
import signal
import stat
import unittest

from cli_test import DATA_DIRECTORY, CliTest, main

PROGRAM = "maze = [[0, 0, 1], [1, 0, 0]]\n\ndef search(maze):\n    return None\n"


class Outputs(CliTest):
    def read_files(self):
        return {path: path.read_bytes() for path in self.directory.rglob("*") if path.is_file()}

    def assert_refused(self, message, *arguments, **options):
        """Checks that the command fails with `message`, and changes and creates no file."""
        expected = self.read_files()
        self.assertIn(message, self.run_cli(*arguments, status=2, **options).stderr.decode())
        self.assertEqual(self.read_files(), expected)

    def test_no_command_replaces_its_input(self):
        (self.directory / "link").symlink_to(self.directory)
        for name, command, *options in [
            ("a.py", "convert", "--output"),
            ("b.grid", "convert", "--output"),
            ("c.png", "render", "--output"),
            ("d.pdf", "worksheet", "--key", "key.pdf", "--output"),
            ("e.pdf", "worksheet", "--output", "sheets.pdf", "--key"),
        ]:
            path = self.write_file(name, PROGRAM)
            (self.directory / f"symbolic-{name}").symlink_to(path)
            (self.directory / f"hard-{name}").hardlink_to(path)
            for output in (name, f"link/{name}", f"symbolic-{name}", f"hard-{name}"):
                self.assert_refused("replace the input", command, name, *options, output)
            with path.open() as stream:
                self.assert_refused("replace the input", command, "-", *options, name, stdin=stream)

    def test_grid_file_converts_onto_itself_only_in_its_own_format(self):
        path = self.write_lesson("A title", "A note")
        (self.directory / "link.txt").symlink_to(path)
        self.assert_refused("replace the input", "convert", path, "--output", "link.txt")
        self.run_cli("convert", path, "--algorithm", "dfs", "--output", path)
        self.assertIn("Algorithm=dfs", path.read_text(encoding="utf-8"))

    def test_saved_worksheet_grid_is_reprinted_but_not_replaced(self):
        options = ("--grids", "grids", "--output", "sheets.pdf", "--key", "key.pdf")
        self.run_cli("worksheet", DATA_DIRECTORY / "table.txt", *options)
        [path] = (self.directory / "grids").iterdir()
        self.run_cli("worksheet", path, *options)
        path.write_bytes(b"# A comment\n" + path.read_bytes())
        self.assert_refused("replace the input", "worksheet", path, *options)

    def test_sheets_and_key_are_never_one_file(self):
        (self.directory / "link").symlink_to(self.directory)
        (self.directory / "symbolic.pdf").symlink_to("sheets.pdf")
        command = ("worksheet", "--output", "sheets.pdf", "--key")
        for key in ("link/sheets.pdf", "symbolic.pdf"):
            self.assert_refused("is the same file as", *command, key)
        (self.directory / "hard.pdf").hardlink_to(self.write_file("sheets.pdf", "old"))
        for key in ("link/sheets.pdf", "symbolic.pdf", "hard.pdf"):
            self.assert_refused("must be different files", *command, key)

    def test_failed_commit_restores_replaced_files(self):
        options = ("worksheet", "--seed", "1", "--grids", "grids", "--output", "sheets.pdf")
        self.run_cli(*options, "--key", "key.pdf")
        [grid_path] = (self.directory / "grids").iterdir()
        grid_path.write_text("old", encoding="utf-8")
        (self.directory / "sheets.pdf").unlink()
        (self.directory / "link").symlink_to(self.directory)
        self.assert_refused("is the same file as", *options, "--key", "link/sheets.pdf")

    def test_full_disk_replaces_neither_sheets_nor_key(self):
        command = ("worksheet", "--variants", "10", "--seed", "1", "--grids", "grids",
                   "--output", "sheets.pdf", "--key", "key.pdf")
        self.run_cli(*command)
        max_size = (self.directory / "key.pdf").stat().st_size - 500
        self.assertLess((self.directory / "sheets.pdf").stat().st_size, max_size)
        paths = self.read_files().keys()
        for path in paths:
            path.write_bytes(b"old")

        def limit_file_size():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (max_size, max_size))

        self.assert_refused("Cannot write “key.pdf”", *command, preexec_fn=limit_file_size)
        self.run_cli(*command)
        self.assertEqual(self.read_files().keys(), paths)
        self.assertNotIn(b"old", self.read_files().values())

    def test_mode_is_kept_and_umask_applies_to_new_files(self):
        path = self.directory / "out.grid"
        self.run_cli("generate", "maze", "--output", path, umask=0o027)
        self.assertEqual(stat.S_IMODE(path.stat().st_mode), 0o640)
        for mode in (0o664, 0o600, 0o777):
            path.chmod(mode)
            self.run_cli("generate", "maze", "--output", path, umask=0o022)
            self.assertEqual(stat.S_IMODE(path.stat().st_mode), mode)

    def test_owner_and_group_are_kept(self):
        path = self.write_file("out.grid", "")
        groups = set(os.getgroups()) - {os.getegid()}
        if os.geteuid() != 0 and not groups:
            raise unittest.SkipTest("needs root or a supplementary group")
        expected = (1234, 5678) if os.geteuid() == 0 else (os.geteuid(), groups.pop())
        os.chown(path, *expected)
        self.run_cli("generate", "maze", "--output", path)
        self.assertEqual((path.stat().st_uid, path.stat().st_gid), expected)


if __name__ == "__main__":
    main()
