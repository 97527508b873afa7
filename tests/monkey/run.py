"""Runs the seeded random UI test (the monkey), and checks its log for failures."""

import argparse
import collections
import os
import re
import resource
import shutil
import sys
import time
from pathlib import Path

TESTS = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(TESTS / "window"))

from virtual_display import VirtualDisplay, list_missing_tools  # noqa: E402

SCREEN_SIZE = (1024, 600)
SANITIZER_ENVIRONMENT = {
    "G_SLICE": "always-malloc",
    "ASAN_OPTIONS": "handle_abort=1:handle_sigtrap=1:malloc_context_size=12",
    "UBSAN_OPTIONS": "print_stacktrace=1",
    "LSAN_OPTIONS": f"suppressions='{TESTS.parent}/.ci/leaks.supp':print_suppressions=0",
}

# Bytes that GTK 4.8 retains per dialog, measured in a bare program that only opens them.
DIALOG_RETAINED_BYTES = {"GtkFileChooserDialog": 6200, "GtkPrintUnixDialog": 25300}

# Upper bound on heap growth from GTK's smaller leaks and from font caches.
MAX_HEAP_GROWTH_BYTES = 2 * 2**20

# Caches grow in large steps for the first 20,000 actions, so shorter runs cannot measure growth.
MIN_ACTIONS_FOR_GROWTH = 40_000

# A bare GTK 4.8 program leaks up to 1576 bytes per file chooser in an almost empty directory. The
# margin is for the monkey's larger directories.
CHOOSER_LEAK_BYTES = 4096

# Short runs leak 16 to 95 KiB: GLib's first quark table, GIO's MIME tables, GTK render nodes, and
# intermittently one 64 KiB block whose owner is unknown. The window tests detect smaller leaks.
BASELINE_LEAK_BYTES = 112 * 2**10


def create_input_files(display, cli):
    """Copies the input files to the home directory, because the monkey can overwrite them."""
    generated = display.home / "generated"
    generated.mkdir()
    for kind, size in [("maze", "21x35"), ("terrain", "12x20"), ("rooms", "60x90"),
                       ("scatter", "1x9"), ("loops", "401x401"), ("terrain", "320x640")]:
        display.run_command(cli, "generate", kind, f"--size={size}", "--seed=1",
                            f"--output={generated}/{size}.grid")
    large = [generated / "401x401.grid", generated / "320x640.grid"]
    (generated / "ambiguous.txt").write_text("xoxo\nooox\nxoxo\n")
    (generated / "empty.grid").touch()
    (generated / "cut.grid").write_bytes((generated / "21x35.grid").read_bytes()[:200])
    (generated / "noise <&>.txt").write_bytes(bytes(range(255, 0, -1)))
    for picture in (TESTS / "fuzz/seeds/image").iterdir():
        shutil.copy(picture, generated / f"{picture.name}.png")

    sources = [generated, TESTS / "data", TESTS / "fuzz/seeds", TESTS.parent / "data/lessons"]
    small = [path for source in sources for path in sorted(source.rglob("*"))
             if path.is_file() and path not in large]
    directories = [TESTS / "data/class"] * 3 + [TESTS / "fuzz/seeds/answers"]
    for name, paths in {
            "small": small,
            "large": large,
            "directories": directories,
            "saved": []
    }.items():
        (display.home / name).mkdir()
        for number, path in enumerate(paths):
            copy = shutil.copytree if path.is_dir() else shutil.copy
            copy(path, display.home / name / f"{number}-{path.name}")


def run_monkey(options):
    """Returns the exit status, the log as lists of fields, and the standard error output."""
    from app import BUILD_DIRECTORY, ENVIRONMENT  # Deferred: a missing PyGObject is a skip.

    env = ENVIRONMENT | {"GRIDWAVE_MONKEY_DISPLAY": "1", "GTK_A11Y": "none"}
    env |= {name: f"{value}:{os.environ[name]}" if name.endswith("OPTIONS") and name in os.environ
            else value for name, value in SANITIZER_ENVIRONMENT.items()}
    with VirtualDisplay() as display:
        display.open(*SCREEN_SIZE)
        with (display.home / ".config/gtk-4.0/settings.ini").open("a") as settings:
            settings.write("gtk-print-backends=file\n")
        create_input_files(display, BUILD_DIRECTORY / "src/gridwave-cli")
        log, errors = display.home / ".log", display.home / ".errors"
        with log.open("w") as output, errors.open("w") as error_output:
            monkey = display.start_process(BUILD_DIRECTORY / "tests/monkey/monkey",
                                           str(options.seed), str(options.rounds),
                                           str(options.actions_per_round), env=env, output=output,
                                           errors=error_output)
        display.callback(monkey.kill)
        return (monkey.wait(), [line.split("\t") for line in log.read_text().splitlines()],
                errors.read_text(errors="replace"))


def iterate_heap_sizes(log):
    """Yields the heap size after each round, minus the bytes that GTK's dialogs retain."""
    retained_bytes = 0
    for kind, *fields in log:
        if kind == "window":
            retained_bytes += DIALOG_RETAINED_BYTES.get(fields[0], 0)
        elif kind == "heap":
            yield int(fields[0]) - retained_bytes


def measure_growth(heap_sizes):
    """Returns the minimum heap size of the last quarter of the rounds minus that of the third."""
    third = heap_sizes[len(heap_sizes) // 2:len(heap_sizes) * 3 // 4]
    last = heap_sizes[len(heap_sizes) * 3 // 4:]
    return min(last) - min(third) if third else 0


def find_failure(status, errors, growth, chooser_count, offscreen_popover_count):
    leak = re.search(r"SUMMARY: AddressSanitizer: (\d+) byte\(s\) leaked", errors)
    if leak and int(leak[1]) > BASELINE_LEAK_BYTES + chooser_count * CHOOSER_LEAK_BYTES:
        return f"the program leaked {leak[1]} bytes"
    if re.search("WARNING|CRITICAL", errors) or (status != 0 and not leak):
        return f"the program failed or logged a warning, with exit status {status}"
    if errors.count("*** BUG ***") > offscreen_popover_count:  # Each has an invalid size.
        return "pixman reported an invalid rectangle"
    if growth > MAX_HEAP_GROWTH_BYTES:
        return f"the heap grew by {growth} bytes"
    return None


def print_section(title, lines):
    print(f"# {title}", *(f"#   {line}" for line in lines), sep="\n")


def format_counts(names):
    return [f"{count:6} {name}" for name, count in collections.Counter(names).most_common()]


def iterate_process_screens(log):
    """Yields, for each process that was started, the screen of the preceding action."""
    screen = None
    for kind, *fields in log:
        if kind == "action":
            screen = fields[0]
        elif kind == "process":
            yield screen


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="of the first round; the next adds 1")
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--actions-per-round", type=int, default=1000)
    options = parser.parse_args()
    if missing := list_missing_tools():
        print(f"1..0 # SKIP the monkey needs {', '.join(missing)}")
        return

    start = time.monotonic()
    status, log, errors = run_monkey(options)
    actions = [line[1:] for line in log if line[0] == "action"]
    heap_sizes = list(iterate_heap_sizes(log))
    windows = [line[1] for line in log if line[0] == "window"]
    ignored = [line[1] for line in log if line[0] == "ignored"]
    growth = measure_growth(heap_sizes) if len(actions) >= MIN_ACTIONS_FOR_GROWTH else 0
    failure = find_failure(status, errors, growth, windows.count("GtkFileChooserDialog"),
                           sum(warning.startswith("gdk_monitor") for warning in ignored))

    print(f"1..1\n{'not ok' if failure else 'ok'} 1 monkey")
    print_section("Actions on each screen", format_counts(action[0] for action in actions))
    print_section("Actions of each kind", format_counts(action[1] for action in actions))
    for title, kind in [("Actions with each feature", "feature"), ("Reviews opened", "review"),
                        ("Processes of each command", "process")]:
        print_section(title, format_counts(line[1] for line in log if line[0] == kind))
    print_section("Processes on each screen", format_counts(iterate_process_screens(log)))
    print_section("Windows opened", format_counts(windows))
    print_section("Ignored GTK warnings", format_counts(ignored))
    print_section("KiB of heap after each round",
                  [" ".join(str(int(line[1]) // 1024) for line in log if line[0] == "heap")])
    print(f"# Seed {options.seed}: {len(actions)} actions in {time.monotonic() - start:.0f} s,",
          f"{sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]):.0f} s of processor time,",
          f"{measure_growth(heap_sizes) // 1024} KiB of growth besides GTK's dialogs")
    if failure:
        print_section("The last actions", ["  ".join(line) for line in log
                                           if line[0] not in ("feature", "process")][-100:])
        print_section("Standard error", errors.splitlines())
        sys.exit(f"In the round of seed {options.seed + min(len(heap_sizes), options.rounds - 1)}, "
                 f"{failure}.")


if __name__ == "__main__":
    main()
