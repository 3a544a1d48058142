"""How a learner's copy of a lesson stands beside the one that is installed."""

import json
from pathlib import Path
from typing import Any, NamedTuple

from .lessons import fingerprint, is_solution, learner_copy

# The first release did not stamp its copies. These are their fingerprints, with solutions and not.
UNSTAMPED = """
b3fa90464e10b08d ce7e5bceed3fe2c6 6f2bddcc1d9973fe f431589e6dda810b 94c3ae89e73de6e1
6eb0c4fee1d93423 869921c4a83ce3a 8d049a5c86db8fd8 eb61adc1f193783d 50d684191779adf9
42bb2c17e20cfffd b277913b2e9267d0 8ce7567d285897db 5e26ff18a4ce2ea2 df95c696fd6db938
53c3e361a9993fda 91393f843af0bab8 a5f3b8e9561451d0 264e6341a2852c85 1505994b28b34d4b
60a2c5a4eb12318f 8ece73b610d6be9d d87eb93f95294419 21f2eb1fc3641994 88300da5f7eaf2d6
2c376d1bd6b1d673 19f95f56850106d8
""".split()  # noqa: SIM905


class Standing(NamedTuple):
    is_untouched: bool
    newer: dict[str, Any] | None  # the installed lesson, unless the copy was made from it


def compare(copy: dict[str, Any], lesson: Path) -> Standing:
    """A copy that was handed out without solutions is offered none."""
    forms = [json.loads(learner_copy(lesson, solutions)) for solutions in (False, True)]
    installed, now = list(map(fingerprint, forms)), fingerprint(copy)
    stamp = copy["metadata"].get("lightsout", {}).get("version")
    is_untouched = now == stamp if stamp else now in [*installed, *UNSTAMPED]
    newer = forms[any(map(is_solution, copy["cells"]))]
    return Standing(is_untouched, None if (stamp or now) in installed else newer)


def standing(path: Path, lesson: Path) -> Standing:
    """Whatever cannot be read as a notebook is the learner's own business."""
    try:
        return compare(json.loads(path.read_bytes()), lesson)
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return Standing(False, None)
