"""Gives the page of a lesson less to do before it can be read, and an earlier start on the rest."""

import json
from pathlib import Path

# Only on this page: the list of files, the editor and JupyterLab keep theirs.
UNUSED_PLUGINS = [
    "@jupyterlab/audio-extension",
    "@jupyterlab/video-extension",
    "@jupyterlab/fileeditor-extension",  # a file opens in a page of its own
    "@jupyterlab/tooltip-extension:files",
    "@jupyterlab/lsp-extension",  # a browser has no language server
    "@jupyterlab/notebook-extension:language-server",
    "@jupyterlite/application-extension:lsp-connection-manager",
    "@jupyterlab/completer-extension:inline-completer",  # off by default; Tab is another plugin
    "@jupyterlab/completer-extension:inline-completer-factory",
    "@jupyterlab/completer-extension:inline-history",
]
# Let the browser fetch files itself. JupyterLite's worker would relay each, and keep none.
NO_RELAY = """\
self.addEventListener("fetch", (event) => {
  if (!event.request.url.includes("/api/")) event.stopImmediatePropagation();
});
"""
EXTENSION = "extensions/lightsout-notebooks/static"


def lighten_lesson_page(folder: Path) -> None:
    settings = folder / "notebooks/jupyter-lite.json"
    config = json.loads(settings.read_bytes())
    config["jupyter-config-data"].setdefault("disabledExtensions", []).extend(UNUSED_PLUGINS)
    settings.write_text(json.dumps(config), "utf-8")

    worker = folder / "service-worker.js"
    worker.write_text(NO_RELAY + worker.read_text("utf-8"), "utf-8")

    page = folder / "notebooks/index.html"
    head, rest = page.read_text("utf-8").split("</head>")
    page.write_text(f"{head}{early_links(folder)}</head>{rest}", "utf-8")


def early_links(folder: Path) -> str:
    """The browser would learn of these one import at a time, and only once Jupyter had loaded."""
    modules = [path for path in folder.glob(f"{EXTENSION}/*/*.js") if path.parent.name != "server"]
    paths = sorted(path.relative_to(folder).as_posix() for path in modules)
    return "".join(f'<link rel="modulepreload" href="../{path}">\n' for path in paths)
