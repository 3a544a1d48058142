"""What a PDF holds, as PDFium reads it."""

from typing import NamedTuple

import pypdfium2
from pypdfium2.raw import FPDF_PAGEOBJ_IMAGE, FPDF_PAGEOBJ_PATH, FPDF_PAGEOBJ_TEXT


class Page(NamedTuple):
    size: tuple[float, float]  # in points
    text: str
    baselines: list[float]  # the height of each run of text
    images: int


def read_pages(source):
    with pypdfium2.PdfDocument(source) as document:
        return [_read(page) for page in document]


def read_title(source):
    with pypdfium2.PdfDocument(source) as document:
        return document.get_metadata_value("Title")


def read_ink(source, number=0):
    """A page's runs of text and its paths, each as a box: left, bottom, right, top."""
    with pypdfium2.PdfDocument(source) as document:
        page = document[number]
        return [
            [each.get_bounds() for each in page.get_objects([kind])]
            for kind in (FPDF_PAGEOBJ_TEXT, FPDF_PAGEOBJ_PATH)
        ]


def _read(page):
    text = page.get_textpage().get_text_range().replace("\r\n", "\n")
    baselines = [run.get_matrix().f for run in page.get_objects([FPDF_PAGEOBJ_TEXT])]
    images = list(page.get_objects([FPDF_PAGEOBJ_IMAGE]))
    return Page(page.get_mediabox()[2:], text, baselines, len(images))
