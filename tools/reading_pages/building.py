"""Gathering the pages' sources, and running Sphinx on them."""

import shutil
import tempfile
from pathlib import Path

import nbformat
from sphinx.application import Sphinx
from sphinx.util.docutils import docutils_namespace, patch_docutils

from lightsout.classroom.lab import EXTENSIONS
from lightsout.classroom.lessons import handed_out
from lightsout.course.catalogue import Course, installed_course
from lightsout.course.next_links import link_onward
from tools.favicon import favicon
from tools.lesson_table import with_lesson_table

from .cells import for_reading
from .daily import daily_puzzles
from .layout import Layout
from .site import Site

ROOT = Path(__file__).parents[2]
SHARED_WITH_JUPYTER = ["palette.css", "blocks.css", "progress.js"]


def build_pages(folder: Path, site: Site) -> None:
    course = installed_course()
    with tempfile.TemporaryDirectory() as scratch:
        source, pages = Path(scratch, "source"), Path(scratch, "pages")
        shutil.copytree(ROOT / "tools/site", source)
        for name in SHARED_WITH_JUPYTER:
            shutil.copy(EXTENSIONS / "lightsout-notebooks/static/common" / name, source / "static")
        (source / "static/favicon.svg").write_text(favicon(), "utf-8")
        (source / "static/puzzles.js").write_text(daily_puzzles(), "utf-8")
        for name, content in handed_out(site.solutions).items():
            for copy in (folder / "notebooks" / name, source / "notebooks" / name):
                copy.parent.mkdir(parents=True, exist_ok=True)
                copy.write_bytes(content)
        for lesson in course.notebooks:
            link_onward(notebook := nbformat.read(lesson.path, 4), course, lesson.name)
            for_reading(notebook := nbformat.from_dict(notebook), lesson, site)
            nbformat.write(notebook, source / "notebooks" / lesson.path.name)
        if site.solutions:
            _add_manual(source, course)
        _run_sphinx(source, pages, course, site)
        shutil.copytree(pages, folder, dirs_exist_ok=True)


def _add_manual(source: Path, course: Course) -> None:
    shutil.copytree(ROOT / "docs", source / "docs")
    for path in [ROOT / "CHANGELOG.md", ROOT / "LICENSE", *ROOT.glob("CITATION.cff")]:
        shutil.copy(path, source)
    readme = with_lesson_table((ROOT / "README.md").read_text("utf-8"), course)
    (source / "README.md").write_text(readme, "utf-8")


def _run_sphinx(source: Path, pages: Path, course: Course, site: Site) -> None:
    layout = Layout(course, site)
    searches = ["search", "docs/search"] if site.solutions else ["search"]
    with patch_docutils(source), docutils_namespace():
        sphinx = Sphinx(
            srcdir=source,
            confdir=source,
            outdir=pages,
            doctreedir=pages.with_name("cache"),
            buildername="html",
            confoverrides={"html_additional_pages": dict.fromkeys(searches, "search.html")},
            status=None,
            warningiserror=True,  # so that a broken link is a failure
        )
        sphinx.builder.search = False  # search.js takes its place
        sphinx.connect("html-page-context", layout.lay_out)
        sphinx.build()
    if sphinx.statuscode:
        raise ValueError("The pages could not be built: mend what the lines above name.")
    layout.write_indexes(pages)
