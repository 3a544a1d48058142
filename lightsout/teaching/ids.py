"""A student's ID, as people type it and as spreadsheets save it."""

import re

from ..notation.words import tidy

ROUNDED = re.compile(r"\d([.,]\d+)?E\+\d+")  # what a spreadsheet leaves of a long number


def same_id(typed: str) -> str:
    """IDs that are the same in this form get the same questions, so it can never change.

    A spreadsheet drops leading zeros, and Brightspace adds a #.
    """
    return tidy(typed).casefold().lstrip("#0")


def whole_id(saved: str) -> str:
    """
    >>> whole_id("20451.0"), whole_id("a.0")
    ('20451', 'a.0')
    """
    return re.sub(r"^(#?\d+)[.,]0+$", r"\1", saved)


def id_key(text: str) -> str:
    """IDs that are the same in this form are one student's. A ' keeps a spreadsheet off a cell."""
    return same_id(whole_id(text.removeprefix("'")))
