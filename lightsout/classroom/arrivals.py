"""What the page asks about a lesson that has just opened. A Jupyter server extension."""

import json
import os

from jupyter_server.base.handlers import APIHandler
from jupyter_server.serverapp import ServerApp
from jupyter_server.utils import url_path_join
from tornado.web import authenticated

from .lab import FOLDER_HOLDS
from .lessons import lessons
from .versions import compare


class _Arrival(APIHandler):
    @authenticated
    def post(self) -> None:
        opened, holds = json.loads(self.request.body), os.environ.get(FOLDER_HOLDS)
        reply: dict[str, object] = {"isSource": holds == "source"}
        for lesson in lessons():
            # On a hub, the lessons come from the teacher's repository and not from this package.
            if lesson.name == opened["path"] and holds == "copies":
                standing = compare(opened["notebook"], lesson)
                reply |= {"isUntouched": standing.is_untouched, "newer": standing.newer}
        self.finish(reply)


def _load_jupyter_server_extension(server: ServerApp) -> None:
    address = url_path_join(server.base_url, "lightsout/arrival")
    server.web_app.add_handlers(".*$", [(address, _Arrival)])


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]
