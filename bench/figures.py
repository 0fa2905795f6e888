"""Measures that the benchmarks of a real process share. They read Linux's /proc."""

import math
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[max(math.ceil(len(values) * share / 100) - 1, 0)] if values else math.nan


def processor_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def children(pid: int) -> list[int]:
    tasks = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(child) for task in tasks for child in task.read_text().split()]


def resident_megabytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def family_seconds(pid: int) -> float:
    """Of a process and its children, those that have ended included."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    living = 0.0
    for child in children(pid):
        with suppress(OSError):
            living += processor_seconds(child)
    return sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK") + living
