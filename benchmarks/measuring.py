"""Time and peak memory of one piece of work, in a process of its own."""

import resource
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import Any

# A case prepares its input, and returns the work to time and a check of that work's result.
Case = Callable[..., tuple[Callable[[], Any], Callable[[Any], bool]]]


def measure(case: Case, *arguments: Any, workers: int = 0) -> tuple[float, float]:
    """Seconds, and the process's peak MB before the answer is checked. Nothing is cached.

    Each of the `workers` that it starts counts as much as the largest.
    """
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(_run, case, workers, *arguments).result()


def _run(case: Case, workers: int, *arguments: Any) -> tuple[float, float]:
    work, is_right = case(*arguments)
    start = time.perf_counter()
    result = work()
    seconds = time.perf_counter() - start
    own, child = (
        resource.getrusage(who).ru_maxrss
        for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)
    )
    peak = (own + workers * child) * (1 if sys.platform == "darwin" else 1024)
    if not is_right(result):
        raise SystemExit(f"Wrong answer from {case.__name__}{arguments}")
    return seconds, peak / 1e6
