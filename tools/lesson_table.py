"""The README's table of lessons, from their cards."""

import re

from lightsout.course.catalogue import Course

HEADINGS = "| Lesson | Opens on | Arrives at |\n|---|---|---|\n"
TABLE = re.compile(rf"{re.escape(HEADINGS)}(\|.*\n)*")


def with_lesson_table(readme: str, course: Course) -> str:
    """A README that has no such table is left alone."""
    rows = []
    for lesson in course.notebooks:
        card = [words.replace("|", "\\|") for words in (*lesson.card, "", "")[:2]]
        link = lesson.link.replace("](", "](notebooks/")
        rows.append(f"| {' | '.join([link, *card])} |\n")
    return TABLE.sub(lambda old: HEADINGS + "".join(rows), readme, count=1)
