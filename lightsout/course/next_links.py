"""The link that ends each lesson, which follows from the order of the files."""

import re
from typing import Any

from .catalogue import Course
from .lesson import Lesson

NEXT = re.compile(r"(?<=^\*\*Next:\*\* )\[(?:\\.|[^]])*\]\((?P<file>[^)]+\.ipynb)\)", re.MULTILINE)


def following(course: Course, lesson: Lesson) -> Lesson:
    """After the last lesson comes the page of practice, if there is one, or else the start."""
    later = course.lessons[course.lessons.index(lesson) + 1 :]
    return later[0] if later else course.practice_page or course.lessons[0]


def link_onward(notebook: dict[str, Any], course: Course, name: str) -> None:
    """Point a lesson's **Next:** link at the right notebook, or give it one."""
    lesson = next((each for each in course.lessons if each.name == name), None)
    if lesson is None or (target := following(course, lesson)) == lesson:
        return
    for cell in reversed(notebook["cells"]):
        source = "".join(cell["source"])
        if cell["cell_type"] == "markdown" and (old := NEXT.search(source)):
            if old[0] != target.link:
                cell["source"] = source[: old.start()] + target.link + source[old.end() :]
            return
    cell = {"cell_type": "markdown", "metadata": {}, "source": f"**Next:** {target.link}"}
    has_ids = notebook["nbformat_minor"] >= 5
    notebook["cells"].append(cell | {"id": "next-lesson"} if has_ids else cell)
