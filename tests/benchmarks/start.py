"""Size and start-up time of built programs: ``python -m tests.benchmarks.start PROGRAM...``."""

import statistics
import subprocess
import sys
import time
from pathlib import Path

RUNS = 7


def seconds_to_suggestions(program):
    """The self-test prints its first line once suggestions are on screen."""
    started = time.perf_counter()
    with subprocess.Popen([program, "--self-test"], stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        seconds = time.perf_counter() - started
        process.communicate()
    assert process.returncode == 0
    return seconds


if __name__ == "__main__":
    for path in map(Path, sys.argv[1:]):
        times = [seconds_to_suggestions(path) for _ in range(RUNS)]
        print(
            f"{path}: {path.stat().st_size / 1e6:.1f} MB, suggestions after"
            f" {statistics.median(times):.2f} s (median of {RUNS}, slowest {max(times):.2f} s)"
        )
