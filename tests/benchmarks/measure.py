"""Measures the time and memory of a process."""

import os
import subprocess
import time
from typing import NamedTuple


class ResourceUsage(NamedTuple):
    cpu_ms: float
    elapsed_ms: float
    peak_mib: float


def measure_command(command: list[str], **options: object) -> ResourceUsage:
    """Runs command. Exit status 1 is a result, such as "no path"; a higher one is fatal."""
    start_time = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE,
                          **options) as process:
        messages = process.stderr.read()
        _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) not in (0, 1):
        raise SystemExit(f"{' '.join(command)} failed:\n{messages.decode()}")
    return ResourceUsage(1000 * (usage.ru_utime + usage.ru_stime),
                         1000 * (time.perf_counter() - start_time), usage.ru_maxrss / 1024)
