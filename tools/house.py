"""Whether this is the course itself, which keeps to its house rules, or a teacher's edition.

`python -m tools.house` exits with 0 for the course itself.
"""

import sys

from lightsout.course.catalogue import installed_course

TITLE = "Lights Out notebooks"


def has_house_rules() -> bool:
    """An edition takes a title of its own. A faulty course.toml is for validation to name."""
    try:
        return installed_course().title == TITLE
    except ValueError:
        return False


if __name__ == "__main__":
    sys.exit(not has_house_rules())
