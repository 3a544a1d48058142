"""JupyterLite's pages, made the course's from their first paint: title, icon and loading screen."""

import json
import re
from html import escape
from pathlib import Path

from lightsout.drawing.palette import theme_variables
from tools.favicon import favicon

# The header and the loading screen do their work.
REPLACED_PLUGINS = [
    "@jupyterlab/apputils-extension:splash",
    "@jupyter-notebook/application-extension:splash",
    "@jupyter-notebook/application-extension:tab-title",
    "@jupyter-notebook/notebook-extension:kernel-logo",
    "@jupyter-notebook/notebook-extension:kernel-status",  # says "Kernel Unknown" after a stop
]
APPS = ["notebooks", "tree", "lab", "edit", "consoles"]
STYLE = """\
body { margin: 0; background: var(--lo-page); color: var(--lo-text); }
#lo-loading { position: fixed; inset: 0; z-index: 1000; display: grid; place-content: center;
  justify-items: center; gap: 8px; padding: 24px; background: var(--lo-page);
  color: var(--lo-quiet); font: 17px/1.6 system-ui, sans-serif; text-align: center; }
#lo-loading b { color: var(--lo-text); font-size: 24px; }
#lo-loading svg { width: 96px; animation: lo-breathe 1s infinite alternate; }
@keyframes lo-breathe { to { opacity: .7; } }
@media (prefers-reduced-motion) { #lo-loading svg { animation: none; } }
"""
# The extension's page.js takes this away, and the theme that it sets, when Jupyter is ready.
BODY = """
<script>document.body.dataset.theme = "auto";
document.body.dataset.theme = localStorage.theme || "auto";</script>
<div id="lo-loading" role="status">{mark}<b>{title}</b><span>Opening…</span>
<noscript>This page needs JavaScript. The lessons can also be
<a href="../../index.html">read without it</a>.</noscript></div>
"""


def frame_pages(folder: Path, title: str) -> None:
    (folder / "favicon.svg").write_text(favicon(), "utf-8")
    for app in APPS:
        page, settings = folder / app / "index.html", folder / app / "jupyter-lite.json"
        page.write_text(framed(page.read_text("utf-8"), title), "utf-8")
        config = json.loads(settings.read_bytes())
        config["jupyter-config-data"]["faviconUrl"] = "../favicon.svg"
        settings.write_text(json.dumps(config), "utf-8")


def framed(page: str, title: str) -> str:
    mark = favicon().replace("<svg", '<svg aria-hidden="true"')
    body = BODY.format(mark=mark, title=escape(title))
    for pattern, replacement in {
        "<html>": '<html lang="en-GB">',
        "<title>.*?</title>": f"<title>{escape(title)}</title>",
        '<link rel="manifest".*?>': "",  # which would install the page as "JupyterLite"
        "<style>.*?</style>": f"<style>\n{theme_variables()}{STYLE}</style>",
        r"(?<=>)\s*(<div id=.jupyterlite-loading-indicator.*)?(?=</body>)": body,
    }.items():
        if not (found := re.search(pattern, page, re.DOTALL)):
            raise ValueError(f"JupyterLite's page has no {pattern}: bring {__name__} up to date.")
        page = page[: found.start()] + replacement + page[found.end() :]
    return page
