"""How a learner's copy of a lesson stands beside the one that is installed."""

import json
from pathlib import Path
from typing import Any, NamedTuple

from .lessons import fingerprint, is_solution, learner_copy


class Standing(NamedTuple):
    is_untouched: bool
    newer: dict[str, Any] | None  # the installed lesson, unless the copy was made from it


def compare(copy: dict[str, Any], lesson: Path) -> Standing:
    """A copy that was handed out without solutions is offered none."""
    forms = [json.loads(learner_copy(lesson, solutions)) for solutions in (False, True)]
    installed, now = list(map(fingerprint, forms)), fingerprint(copy)
    stamp = copy["metadata"].get("lightsout", {}).get("version")
    is_untouched = now == stamp if stamp else now in installed
    newer = forms[any(map(is_solution, copy["cells"]))]
    return Standing(is_untouched, None if (stamp or now) in installed else newer)


def standing(path: Path, lesson: Path) -> Standing:
    """Whatever cannot be read as a notebook is the learner's own business."""
    try:
        return compare(json.loads(path.read_bytes()), lesson)
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return Standing(False, None)
