"""Reading a polynomial in x."""

import re
from typing import Any

import numpy as np

from ..exact import in_field
from ..typesetting import Polynomial
from .evaluation import Evaluator
from .formulas import coefficients
from .labels import labelled
from .nodes import quoted
from .numbers import only_value
from .parsing import parse

HIGHEST_POWER = 400


def read_polynomial(source: Any, modulus: int | None, called: str = "") -> Polynomial:
    """A paste can flatten x³ to x3, so that is read as a power too.

    >>> read_polynomial("(x + 1)^2", 2).coefficients
    [1, 0, 1]
    """
    text = str(source)
    evaluator = Evaluator(has_letters=True, has_i=False)
    equations = labelled(parse(text, modulus), evaluator, modulus, called)
    by_power: dict[int, Any] = {0: 0}
    if not equations or np.ndim(value := only_value(equations, modulus)):
        raise ValueError(f"{quoted(text)} is not one polynomial: write it like x^4 + x + 1.")
    for letters, coefficient in coefficients(value).items():
        if not all(re.fullmatch(r"x\d{0,2}", letter) for letter in letters):
            raise ValueError(
                f"{quoted(text)} has a letter other than x: write it like x^4 + x + 1."
            )
        if (power := sum(int(letter[1:] or 1) for letter in letters)) > HIGHEST_POWER:
            raise ValueError(f"{quoted(text)} has too high a power: keep to {HIGHEST_POWER}.")
        by_power[power] = by_power.get(power, 0) + coefficient
    if modulus and len(by_power) == 1 and by_power[0] != in_field(by_power[0], modulus):
        raise ValueError(f"{quoted(text)} has no x in it: write it like x^4 + x + 1.")
    found = [in_field(by_power.get(power, 0), modulus) for power in range(max(by_power) + 1)]
    while len(found) > 1 and not found[-1]:
        found.pop()
    return Polynomial(found[::-1], "x")
