"""Zipping and unzipping for the toolbar's two buttons. A Jupyter server extension.

It touches no file: the page reads and writes those, as it does in the browser edition.
"""

import io
import json
import zlib
from base64 import b64decode, b64encode
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from jupyter_server.base.handlers import APIHandler
from jupyter_server.serverapp import ServerApp
from jupyter_server.utils import url_path_join
from tornado.web import HTTPError, authenticated

MOST_BYTES, MOST_FILES = 50_000_000, 1000  # unpacked; backups.js has the same


def unzip(content: bytes) -> dict[str, bytes]:
    try:
        with ZipFile(io.BytesIO(content)) as archive:
            files = archive.infolist()
            if len(files) > MOST_FILES or sum(file.file_size for file in files) > MOST_BYTES:
                raise ValueError(
                    f"This zip holds over {MOST_BYTES // 10**6} MB or {MOST_FILES} files: choose "
                    "one made by Download my work."
                )
            return {file.filename: archive.read(file) for file in files}
    except (BadZipFile, zlib.error, RuntimeError, EOFError):
        raise ValueError(
            "This zip is cut off, damaged or locked: download it again, or try an earlier one."
        ) from None


class _Zip(APIHandler):
    @authenticated
    def post(self) -> None:
        with ZipFile(packed := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
            for name, content in json.loads(self.request.body).items():
                archive.writestr(name, b64decode(content))
        self.finish(packed.getvalue(), set_content_type="application/zip")


class _Unzip(APIHandler):
    @authenticated
    def post(self) -> None:
        try:
            files = unzip(self.request.body)
        except ValueError as error:
            raise HTTPError(400, str(error)) from None
        self.finish({name: b64encode(content).decode() for name, content in files.items()})


def _load_jupyter_server_extension(server: ServerApp) -> None:
    root = url_path_join(server.base_url, "lightsout")
    server.web_app.add_handlers(".*$", [(f"{root}/zip", _Zip), (f"{root}/unzip", _Unzip)])


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]
