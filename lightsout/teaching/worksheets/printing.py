"""Sheets and keys to PDF files: all of them, or none."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from tqdm import tqdm

from ...notation.words import plural
from ...storage.files import require_writable, write_whole
from ...storage.papers import Item
from ..homework.assignments import PROOF_POINTS
from .key_page import key_blocks
from .marking_key import marking_rows
from .marks import marks_of
from .paper import BOLD, WIDTH, Block, Font, Paper
from .proof_blocks import Proof, proof_block, proof_key_block
from .puzzles import PARTS, Sheet, make_sheet
from .recipients import Recipient
from .sheet_page import sheet_blocks
from .statements import Statement

FILES = SHEETS, KEY, MARKING = "worksheets.pdf", "key.pdf", "marking.pdf"
CORNER = WIDTH - 34  # to the right of this stand the code and the total


@dataclass(frozen=True)
class Order:
    recipients: Sequence[Recipient]
    seed: str
    paper: str
    font: Font
    anonymous: bool
    title: str = "Lights Out"
    parts: Sequence[int] = PARTS
    skills: Sequence[str] = ()
    proofs: Sequence[Statement] = ()
    proof_marks: int = PROOF_POINTS
    exam: Sequence[Item] = ()  # in place of parts and skills


def make_pdfs(order: Order) -> dict[str, bytes]:
    sheets, rows = Paper(order.paper, f"{order.title} worksheets"), []
    # The seed is in the keys' titles, and on no page, so that a student can be shown their own.
    about = f"{order.title} key, seed: {order.seed}"
    key, marking = Paper(order.paper, about), Paper(order.paper, about)
    before = max(order.parts, default=0) + len(order.skills) + len(order.exam)
    numbered = enumerate(order.proofs, before + 1)
    proofs = [Proof(number, statement, order.proof_marks) for number, statement in numbered]
    bar = tqdm(order.recipients, "Making sheets", unit="sheet", delay=1, mininterval=1, leave=False)
    for recipient in bar:
        sheet = make_sheet(
            order.seed, recipient.name, recipient.key, order.parts, order.skills, order.exam
        )
        heading = partial(_heading, order=order, sheet=sheet)
        total = marks_of(sheet) + sum(proof.marks for proof in proofs)
        questions = [*sheet_blocks(sheet), *map(proof_block, proofs)]
        answers = [*key_blocks(sheet), *map(proof_key_block, proofs)]
        sheets.pages(recipient.name, heading, [_total(f"Total ____ / {total}"), *questions])
        key_heading = partial(heading, suffix=": key")
        key.pages(
            recipient.name, key_heading, [_total(f"Total: {plural(total, 'mark')}"), *answers]
        )
        rows += marking_rows(sheet, proofs, total, order.font)
    marking.pages("Marking key", partial(_heading, order=order, suffix=": marking key"), rows)
    return {SHEETS: sheets.content(), KEY: key.content(), MARKING: marking.content()}


def _heading(paper: Paper, order: Order, sheet: Sheet | None = None, suffix: str = "") -> None:
    font = order.font if BOLD.lacks(order.title) else BOLD
    paper.write(0, 3, order.title + suffix, 15, font, room=CORNER)
    paper.rule(0, 15, WIDTH, weight=1)
    if sheet is not None:
        needs_a_line = not suffix and (order.anonymous or order.font.lacks(sheet.name))
        paper.write(WIDTH - 30, 3, f"Code {sheet.code}", 11)
        room = 70 if needs_a_line else CORNER
        paper.write(0, 11, sheet.name, 13, order.font, room=room)
        if needs_a_line:
            start = min(room, order.font.width(sheet.name, 13)) + 6
            paper.write(start, 11.5, "Name")
            paper.rule(start + 11, 13, CORNER - start - 11)


def _total(words: str) -> Block:
    """It takes no room, since it is in the heading of the first page."""
    return Block(0, lambda paper, _: paper.write(WIDTH - 30, 11.3, words, 10))


def save(order: Order, folder: Path, overwrite: bool) -> None:
    """What can be refused before the sheets are made is refused then."""
    require_writable(folder, FILES)
    if not overwrite and (old := _existing(folder)):
        first = make_pdfs(replace(order, recipients=order.recipients[:1]))
        sheets = [name for name in old if name != MARKING]
        _refuse_others([n for n in sheets if not _is_like(old[n], first[n], order)], folder)
    new = make_pdfs(order)
    old = _existing(folder)  # as it is now, since making the sheets can take minutes
    if not overwrite:
        _refuse_others([name for name in old if old[name] != new[name]], folder)
    folder.mkdir(parents=True, exist_ok=True)
    try:
        for name in FILES:
            write_whole(folder / name, new[name])
    except BaseException:  # one write can fail after another, as when a viewer holds a file open
        for name in FILES:
            if name not in old:
                (folder / name).unlink(missing_ok=True)
            elif (folder / name).read_bytes() != old[name]:
                write_whole(folder / name, old[name])
        raise


def _existing(folder: Path) -> dict[str, bytes]:
    return {name: (folder / name).read_bytes() for name in FILES if (folder / name).exists()}


def _is_like(pdf: bytes, first_page: bytes, order: Order) -> bool:
    """Whether a PDF starts with that page, and is for the same people."""
    from pypdfium2 import PdfDocument, PdfiumError  # which only this check needs

    def size_and_text(document: PdfDocument) -> tuple[tuple[float, float], str]:
        page = document[0]
        return page.get_size(), page.get_textpage().get_text_range()

    names = [recipient.name for recipient in order.recipients]
    try:
        with PdfDocument(pdf) as theirs, PdfDocument(first_page) as ours:
            bookmarks = [bookmark.get_title() for bookmark in theirs.get_toc()]
            return bookmarks == names and size_and_text(theirs) == size_and_text(ours)
    except (PdfiumError, UnicodeError):  # a file that cannot be read is not ours
        return False


def _refuse_others(names: list[str], folder: Path) -> None:
    if names:
        raise ValueError(
            f"{folder / names[0]} holds other sheets: choose another --out, or add --replace."
        )
