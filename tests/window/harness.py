"""The base of every window test, and a runner that reports each case to meson in TAP."""

import contextlib
import sys
import unittest

from virtual_display import list_missing_tools


class WindowTest(unittest.TestCase):
    def launch_app(self, *arguments, **options):
        """Starts an App, which is checked and closed when the case ends."""
        from app import App  # Not at the top, so that a missing PyGObject is a skip.

        stack = contextlib.ExitStack()
        self.addCleanup(stack.close)
        return stack.enter_context(App(*arguments, **options))


def iterate_cases(suite):
    for test in suite:
        yield from iterate_cases(test) if isinstance(test, unittest.TestSuite) else [test]


def main():
    """Runs the cases of the calling file, or those whose names contain an argument."""
    if missing := list_missing_tools():
        print(f"1..0 # SKIP the window tests need {', '.join(missing)}")
        return
    loader = unittest.TestLoader()
    loader.testNamePatterns = [f"*{pattern}*" for pattern in sys.argv[1:]] or None
    tests = list(iterate_cases(loader.loadTestsFromModule(sys.modules["__main__"])))

    print(f"1..{len(tests)}")
    all_passed = True
    for number, test in enumerate(tests, 1):
        result = unittest.TestResult()
        unittest.TestSuite([test]).run(result)
        passed = result.wasSuccessful() and not result.expectedFailures
        all_passed &= passed
        skip = "".join(f" # SKIP {reason}" for _, reason in result.skipped)
        print(f"{'ok' if passed else 'not ok'} {number} {test.id().partition('.')[2]}{skip}")
        for _, trace in result.failures + result.errors:
            print("\n".join(f"# {line}" for line in trace.splitlines()))
        sys.stdout.flush()
    sys.exit(0 if all_passed else 1)
