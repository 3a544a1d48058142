"""What the page asks the server about a notebook that has just opened."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from jupyter_server.base.handlers import APIHandler
from jupyter_server.serverapp import ServerApp
from jupyter_server.utils import ensure_async, url_path_join
from tornado.web import authenticated

from ..course.catalogue import Course, installed_course
from .lab import FOLDER_HOLDS
from .lessons import NOT_HANDED_OUT, lessons
from .ownership import is_of_the_course
from .versions import standing


def arrival(root: Path, path: str, text: str) -> dict[str, Any]:
    try:
        is_ours = is_of_the_course(json.loads(text), (root / path).parent)
    except (ValueError, TypeError, AttributeError):  # such as a script, opened as a notebook
        is_ours = False
    if not is_ours:
        return {"isOfTheCourse": False}
    holds = os.environ.get(FOLDER_HOLDS)
    # On a hub, the lessons come from the teacher's repository and not from this package.
    installed = {lesson.name: lesson for lesson in lessons()} if holds == "copies" else {}
    return {
        "isOfTheCourse": True,
        "course": _title_of_course((root / path).parent),
        "isForLearners": holds != "source",
        "tagsToClear": sorted(NOT_HANDED_OUT),
        "newer": standing(root / path, installed[path]).newer if path in installed else None,
    }


def _title_of_course(folder: Path) -> str:
    """On a hub, the teacher's own course.toml lies beside the lessons."""
    with suppress(ValueError):
        return Course(folder).title
    with suppress(ValueError):
        return installed_course().title
    return ""


class _Arrival(APIHandler):
    @authenticated
    async def get(self) -> None:
        path = self.get_argument("path", strip=False).strip("/")
        file = await ensure_async(self.contents_manager.get(path, type="file", format="text"))
        self.finish(arrival(Path(self.contents_manager.root_dir), path, file["content"]))


def add_handler(server: ServerApp) -> None:
    address = url_path_join(server.base_url, "lightsout/arrival")
    server.web_app.add_handlers(".*$", [(address, _Arrival)])


# Some hubs' settings load this module as an extension of its own.
_load_jupyter_server_extension = add_handler


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]
