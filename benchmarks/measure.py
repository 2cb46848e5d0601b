"""Runs a command and reads off what it cost. Needs Linux."""

import os
import random
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from statistics import median
from typing import NamedTuple

from quizgen.catalog.bank import Bank

QUIZGEN = str(Path(sys.executable).with_name("quizgen"))


class Cost(NamedTuple):
    wall: float
    cpu: float  # of all its processes
    megabytes: float  # the peak of their summed proportional memory, sampled ten times a second


def _memory(pid: int) -> float:
    with suppress(OSError, StopIteration):
        lines = Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()
        own = next(int(line.split()[1]) for line in lines if line.startswith("Pss:")) / 1024
        children = " ".join(path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/children")).split()
        return own + sum(_memory(int(child)) for child in children)
    return 0


def cost(*arguments: object, workers: int = 0, watch_memory: bool = False) -> Cost:
    """Of one quizgen command. Whatever it writes to `out` is new each time."""
    shutil.rmtree("out", ignore_errors=True)
    settings = os.environ | {"QUIZGEN_WORKERS": str(workers or "")}
    start, peak = time.perf_counter(), 0.0
    process = subprocess.Popen([QUIZGEN, *map(str, arguments)], stdout=subprocess.DEVNULL, env=settings)
    while not (ended := os.wait4(process.pid, os.WNOHANG if watch_memory else 0))[0]:
        peak = max(peak, _memory(process.pid))
        time.sleep(0.1)
    process.returncode = ended[1]
    if process.returncode:
        sys.exit(f"quizgen {arguments[0]} failed")
    return Cost(time.perf_counter() - start, ended[2].ru_utime + ended[2].ru_stime, peak)


def typical(*arguments: object, workers: int = 0, runs: int = 3) -> Cost:
    """Medians, after a run that warms the caches on disk."""
    cost(*arguments, workers=workers)
    return Cost(*map(median, zip(*(cost(*arguments, workers=workers) for _ in range(runs)), strict=True)))


def against(baseline: float | None, *ours: float) -> str:
    """R/exams' time, and how many times as fast quizgen is."""
    if baseline is None:
        return ""
    return f"{1000 * baseline:.0f} ms: " + ", ".join(f"{baseline / each:.1f}×" for each in ours)


def ordinary(draw: int, count: int = 10) -> list[str]:
    """Arguments that name templates picked at random from all but the scenarios."""
    names = [name for name in Bank().ids if not name.startswith("scenarios.")]
    return [
        word for name in random.Random(f"set {draw}").sample(names, count) for word in ("--template", name)
    ]


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def header(*cells: str) -> None:
    print()
    row(*cells)
    row(*["---"] * len(cells))
