"""Sheets and keys for a large class."""

from typing import Any

from pypdfium2 import PdfDocument

from lightsout.teaching.worksheets.paper import PLAIN
from lightsout.teaching.worksheets.printing import KEY, SHEETS, Order, make_pdfs
from lightsout.teaching.worksheets.recipients import by_number

from .measuring import measure


def printing(count: int) -> Any:
    order = Order(by_number(count), "benchmark", "a4", PLAIN, anonymous=False)

    def is_right(files: dict[str, bytes]) -> bool:
        return all(len(PdfDocument(files[name])) == count for name in (SHEETS, KEY))

    return lambda: make_pdfs(order), is_right


if __name__ == "__main__":
    seconds, peak = measure(printing, 300)
    print(f"300 worksheets and their keys take {seconds:.0f} s and {peak:.0f} MB.")
