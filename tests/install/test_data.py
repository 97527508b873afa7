"""Validates the desktop files and the manual pages."""

import re
import shutil

from programs import APP_ID, BUILD, ROOT, DirectoryTest, find_options
from harness import main

DATA = BUILD / "data"

# The project has no license, URL or maintainer. Only AppStream 1.0 reports the last two.
ALLOWED_TAGS = {"metadata-license-missing", "url-homepage-missing", "developer-info-missing"}


class Data(DirectoryTest):
    def test_desktop_file(self):
        output = self.run_command("desktop-file-validate", DATA / f"{APP_ID}.desktop")
        self.assertEqual(output, "")

    def test_appstream(self):
        report = self.run_command("appstreamcli", "validate", "--no-net",
                                  DATA / f"{APP_ID}.metainfo.xml", status=3)
        tags = set(re.findall(r"^[EWI]: \S+ (\S+)", report, re.MULTILINE))
        self.assertEqual(tags - ALLOWED_TAGS, set())
        self.assertIn("metadata-license-missing", tags)

    def test_mime_type_is_detected_by_glob_or_magic(self):
        packages = self.directory / "mime/packages"
        packages.mkdir(parents=True)
        shutil.copy(DATA / f"{APP_ID}.xml", packages)
        env = {"XDG_DATA_HOME": str(self.directory), "GIO_USE_VFS": "local"}
        self.assertEqual(self.run_command("update-mime-database", "mime", **env), "")

        grid = (ROOT / "tests/data/version-1.grid").read_text(encoding="utf-8")
        for name, text, expected in [
            ("named.grid", "S.G\n", "application/x-gridwave-grid"),
            ("unnamed", grid, "application/x-gridwave-grid"),
            ("commented", f"\ufeff# Week 3\n{grid}", "application/x-gridwave-grid"),
            ("other", "S.G\n", "text/plain"),
        ]:
            (self.directory / name).write_text(text, encoding="utf-8")
            info = self.run_command("gio", "info", "-a", "standard::content-type", name, **env)
            self.assertIn(f"content-type: {expected}\n", info)

    def test_manual_pages_pass_mandoc_lint(self):
        pages = [DATA / "man/gridwave.1", DATA / "man/gridwave-cli.1"]
        self.assertEqual(self.run_command("mandoc", "-Tlint", "-Wwarning", *pages), "")

    def test_manual_pages_have_every_option_under_its_command(self):
        for command, help_text in self.get_help_texts().items():
            source = DATA / f"man/{command.split()[0]}.1"
            page = re.sub(".\b", "", self.run_command("mandoc", "-Tutf8", source))
            section = re.search(rf"^ +{command} \[OPTION.*?(?=^   \S|^EXIT|\Z)", page,
                                re.M | re.S)
            self.assertEqual(find_options(section[0]), find_options(help_text), command)


if __name__ == "__main__":
    main()
