"""What holds in any copy of the course: the text's numbers are those that the code computes."""

import pytest

from tools.nbval_settings import where

from .lessons import CHOSEN
from .numbers import faults, own_number, text_cells


@pytest.mark.parametrize("lesson", CHOSEN, ids=lambda path: path.stem)
def test_the_numbers_in_the_text_are_true(lesson):
    number = own_number(lesson)
    found = [
        f"{where(lesson, place, source)}\n{fault}"
        for place, source, variables in text_cells(lesson)
        for fault in faults(source, variables, number)
    ]
    if found:
        pytest.fail("\n\n".join(found), pytrace=False)
