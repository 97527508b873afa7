"""Times exec to first frame, alternating the programs: start.py PROBE EMPTY GRIDWAVE."""

import os
import statistics
import sys
import tempfile
from pathlib import Path

from measure import measure_command

N_ROUNDS = 21


def compare_programs(programs: tuple[str, ...], env: dict[str, str]) -> None:
    rounds = [[measure_command([program], env=env) for program in programs]
              for _ in range(N_ROUNDS)]
    for metric in ("cpu_ms", "elapsed_ms"):
        print(f"{metric}: minimum, its ratio to the baseline, median ratio within a round")
        times = [[getattr(usage, metric) for usage in usages] for usages in rounds]
        minimum = [min(column) for column in zip(*times, strict=True)]
        for i, program in enumerate(programs):
            median = statistics.median(row[i] / row[0] for row in times)
            print(f"  {Path(program).name:20} {minimum[i]:6.1f}"
                  f" {minimum[i] / minimum[0]:5.2f} {median:5.2f}")


def main(probe: str, *programs: str) -> None:
    with tempfile.TemporaryDirectory() as home:
        env = os.environ | {"LD_PRELOAD": str(Path(probe).resolve()), "HOME": home}
        print("Both without GL")
        compare_programs(programs, env)
        print("Each with its default renderer")
        del env["GSK_RENDERER"], env["GDK_DEBUG"]
        compare_programs(programs, env)


if __name__ == "__main__":
    main(*sys.argv[1:])
