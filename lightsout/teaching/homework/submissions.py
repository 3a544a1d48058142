"""The homework notebooks among one student's files, and what the other files are."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from ..downloads import Submitted, Unreadable, unpacked
from .cells import CALL, Work
from .notebook import read_notebook

MOST_NOTEBOOKS = 20  # that are read for one student
KINDS = {
    "a Python export of a notebook": ".py",
    "an HTML export of a notebook, or another web page": ".html .htm",
    "a PDF": ".pdf",
    "a picture": ".png .jpg .jpeg .heic .gif .webp",
    "a document": ".doc .docx .odt .pages .rtf .md .tex",
    "a video": ".mp4 .mov",
    "an archive that is not a zip": ".rar .7z .tar .gz .tgz",
}
KIND_BY_SUFFIX = {suffix: kind for kind, listed in KINDS.items() for suffix in listed.split()}
PART_OF_A_FOLDER = (".py", ".html", ".htm", ".md")  # any other kind, in a zip, may be a proof


class Notebook(NamedTuple):
    name: str
    work: Work


def read_submission(files: list[Submitted], posted: Collection[str]) -> list[Notebook | Unreadable]:
    found = list(_contents(files, posted))
    # A backup is full of lessons. Only if it has no homework does it matter what else is in it.
    zips = [file.name for file in files if file.suffix == ".zip"]
    kept = [each for is_aside, each in found if not is_aside]
    for name in zips:
        if not any(each.name == name or each.name.startswith(f"{name}/") for each in kept):
            others = [each for _, each in found if each.name.startswith(f"{name}/")]
            kept += [Unreadable(name, "is a zip with no homework notebook in it"), *others[:2]]
    return kept


def _contents(
    files: list[Submitted], posted: Collection[str]
) -> Iterator[tuple[bool, Notebook | Unreadable]]:
    """Each with whether it is a mere part of a zip."""
    opened = 0
    for item in unpacked(files, _may_be_notebook):
        if isinstance(item, Unreadable):
            yield False, item
            continue
        file, content = item
        if kind := KIND_BY_SUFFIX.get(file.suffix):
            is_aside = file.is_packed and file.suffix in PART_OF_A_FOLDER
            yield is_aside, Unreadable(file.name, f"is {kind}, and not the .ipynb file")
        elif content is None or (
            file.is_packed and CALL.encode() not in content.replace(b"\0", b"")
        ):
            continue
        elif (opened := opened + 1) > MOST_NOTEBOOKS:
            fault = f"is past one student's limit of {MOST_NOTEBOOKS} notebooks, as is the rest"
            yield False, Unreadable(file.name, fault)
            return
        else:
            try:
                yield False, Notebook(file.name, read_notebook(content, posted))
            except ValueError as error:
                yield False, Unreadable(file.name, str(error))


def _may_be_notebook(file: Submitted) -> bool:
    """A browser may add .json or .txt to its name, and a student may call it anything."""
    is_named_so = ".ipynb" in file.name.rpartition("/")[2].lower() or file.suffix == ".json"
    return file.suffix not in KIND_BY_SUFFIX and (is_named_so or not file.is_packed)
