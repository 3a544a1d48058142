"""nbconvert's exporters for a lesson: `--to lightsout_latex` and `--to lightsout_pdf`."""

from typing import Any

from nbconvert.exporters import LatexExporter, PDFExporter
from traitlets import default

from ..classroom.latex import preprocessors


class LessonLatexExporter(LatexExporter):
    export_from_notebook = "LaTeX, with the course's pictures"

    @default("default_preprocessors")
    def _with_pictures(self) -> list[Any]:
        return preprocessors()


class LessonPDFExporter(PDFExporter, LessonLatexExporter):
    export_from_notebook = "PDF, with the course's pictures"
