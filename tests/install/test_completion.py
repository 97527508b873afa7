"""Sends keys to an interactive bash on a pty, and checks its completions."""

import os
import pty
import re
import subprocess

from programs import BUILD, ROOT, DirectoryTest, find_options
from harness import main

INSERT_COMPLETIONS = "\x1b*"  # Readline's insert-completions.
SETUP = r"""source "$COMPLETION"; bind -x '"\C-t": echo "<$READLINE_LINE>"; READLINE_LINE='"""


class Completion(DirectoryTest):
    def setUp(self):
        super().setUp()
        (self.directory / "my maze.grid").touch()
        (self.directory / "marks").mkdir()
        self.master_fd, slave_fd = pty.openpty()
        self.addCleanup(os.close, self.master_fd)
        bash = self.enterContext(subprocess.Popen(
            ["bash", "--norc", "-i"], cwd=self.directory, start_new_session=True, encoding="utf-8",
            stdin=slave_fd, stderr=subprocess.DEVNULL, stdout=subprocess.PIPE,
            env=os.environ | {"PATH": f"{BUILD / 'src'}:{os.environ['PATH']}", "TERM": "xterm",
                              "INPUTRC": os.devnull, "HISTFILE": "", "LANGUAGE": "zh_CN",
                              "COMPLETION": str(ROOT / "data/completion.bash")}))
        self.addCleanup(bash.kill)
        os.close(slave_fd)
        self.output = bash.stdout
        os.write(self.master_fd, f"{SETUP}\n".encode())
        self.assertEqual(self.send_keys("ready"), "ready")

    def send_keys(self, keys):
        """Sends keys and returns the resulting readline buffer."""
        os.write(self.master_fd, f"{keys}\x14".encode())
        return self.output.readline().strip()[1:-1]

    def get_completions(self, line):
        prefix = re.match(r".*[ =]", line)[0]
        return set(self.send_keys(line + INSERT_COMPLETIONS).removeprefix(prefix).split())

    def test_tab_completes_a_word(self):
        for typed, expected in {
            "gridwave-cli so": "gridwave-cli solve ",
            "gridwave-cli --v": "gridwave-cli --version ",
            "gridwave-cli trace a --step-": "gridwave-cli trace a --step-size ",
            "gridwave-cli solve --algorithm di": "gridwave-cli solve --algorithm dijkstra ",
            "gridwave-cli solve --algorithm=di": "gridwave-cli solve --algorithm=dijkstra ",
            "gridwave-cli solve --goal ": "gridwave-cli solve --goal none ",
            "gridwave-cli solve --diagonal my": r"gridwave-cli solve --diagonal my\ maze.grid ",
            "gridwave-cli check a my": r"gridwave-cli check a my\ maze.grid ",
            "gridwave-cli render --output=my": r"gridwave-cli render --output=my\ maze.grid ",
            "gridwave-cli worksheet --grids m": "gridwave-cli worksheet --grids marks/",
            "gridwave-cli trace --steps my": "gridwave-cli trace --steps my",
            "gridwave-cli nonsense my": "gridwave-cli nonsense my",
            "gridwave my": r"gridwave my\ maze.grid ",
        }.items():
            self.assertEqual(self.send_keys(f"{typed}\t"), expected)

    def test_every_command_and_option_is_offered(self):
        help_texts = self.get_help_texts()
        completions = self.get_completions("gridwave-cli ")
        self.assertEqual({f"gridwave-cli {word}" for word in completions},
                         help_texts.keys() - {"gridwave"}
                         | {"gridwave-cli --help", "gridwave-cli --version"})
        for command, help_text in help_texts.items():
            self.assertEqual(self.get_completions(f"{command} --"), find_options(help_text))

    def test_the_values_offered_are_those_accepted(self):
        table = ROOT / "tests/data/table.txt"
        for command in (f"solve {table} --algorithm", f"solve {table} --mistake", "snake --pilot",
                        f"solve {table} --coordinates", "generate", "code --language",
                        "worksheet --output a.pdf --key b.pdf --paper"):
            error_message = self.run_command(
                BUILD / "src/gridwave-cli", *command.split(), "?", status=2)
            accepted = set(re.search("one of (.*), not", error_message)[1].split(", "))
            self.assertEqual(self.get_completions(f"gridwave-cli {command} "), accepted - {"none"})
        self.assertEqual(self.get_completions("gridwave-cli solve --order=UL"), {"ULDR", "ULRD"})


if __name__ == "__main__":
    main()
