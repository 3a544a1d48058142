"""The skill of saying for which h a system has no solution, one, or infinitely many."""

from fractions import Fraction
from itertools import count
from typing import NamedTuple

import numpy as np

from ....dice import Dice
from ....judging.deals import Deal, skill
from ....judging.feedback import Feedback, wrong
from ....notation import Array
from ....notation.answers.cases import Cases, read_cases
from ....notation.answers.outcomes import IN_WORDS, MANY, NONE, ONE
from ....notation.exact import written
from ..dealing import first, numbers, one_of
from .with_h import echelon, outcome_at, roots, what_happens, working, written_equation

ENTRIES, MULTIPLES, USUAL = (-3, -2, -1, 0, 1, 2, 3, 4), (-2, -1, 1, 2, 3), Fraction(100)


class Family(NamedTuple):
    shapes: list[tuple[int, int]]  # equations and unknowns
    otherwise: str
    special: list[str]  # what happens at each special value, in the order of the alphabet


SQUARE, TALL, WIDE = [(2, 2), (3, 3)], [(3, 2)], [(2, 3)]
FAMILIES = [
    *[Family(SQUARE, ONE, [NONE]), Family(SQUARE, ONE, [MANY])] * 2,
    *[Family(SQUARE, ONE, [MANY, NONE])] * 3,
    Family(SQUARE, ONE, [NONE, NONE]),
    Family(SQUARE, ONE, []),
    Family(SQUARE, NONE, [MANY]),
    Family(TALL, NONE, [ONE]),
    Family(WIDE, MANY, [NONE]),
    Family(WIDE, MANY, []),
]


def _system(dice: Dice, rows: int, cols: int, family: Family) -> Array:
    """First the system at one value of h, from its echelon form. Then h takes some places in it."""
    form = np.triu(numbers(dice, ENTRIES, rows, cols + 1))
    form[0, 0], form[1, 1], form[-1, :-1] = 1, (1, 1, -1, 2)[dice.below(4)], 0
    if family.otherwise == ONE and not family.special:
        form[-1, -2] = numbers(dice, MULTIPLES, 1)[0]
    else:
        form[-1, -1] *= family.special[:1] == [NONE]
    mixing = np.tril(numbers(dice, MULTIPLES, rows, rows), -1) + np.eye(rows, dtype=int)
    entries = (mixing @ form).ravel()
    places = dice.choose(1 + dice.below(3), entries.size)
    is_squared = not dice.below(3) and (len(family.special) == 2 or not family.special)
    h = numbers(dice, (-3, *MULTIPLES), 1)[0] if is_squared else entries[places[0]]
    system = np.outer(entries, [1, 0, 0])
    for place in places:
        system[place] += [-h, 1, 0]
    if is_squared:
        system[-2] = [entries[-2] - h * h, 0, 1]
    return system.reshape(rows, cols + 1, 3)


def _cases(system: Array) -> Cases | None:
    """None, unless the system is fit for a pencil."""
    has_h, has_unknowns = system[..., 1:].any(axis=2), system[:, :-1].any(axis=2)
    is_full = has_unknowns.any(axis=0).all() and has_unknowns.sum(axis=1).min() > 1
    if not is_full or abs(system).max() > 9 or has_h.sum() > 3:
        return None
    if np.count_nonzero(system[has_h][:, 0]) > 2 or not (form := echelon(system)):
        return None
    special = roots(form.critical)
    if special is None or abs(form.system).max() > 12 or not form.critical.any():
        return None
    if any(h.denominator > 2 or abs(h) > 9 for h in special) or not form.system[-1, :, 1:].any():
        return None
    otherwise, found = outcome_at(system, USUAL), {h: outcome_at(system, h) for h in special}
    return Cases({h: each for h, each in found.items() if each != otherwise}, otherwise)


@skill("For which h")
def for_which_h(dice: Dice) -> Deal:
    family = one_of(dice, FAMILIES)
    rows, cols = one_of(dice, family.shapes)

    def is_fair(system: Array) -> bool:
        cases = _cases(system)
        return bool(cases and (cases.otherwise, sorted(cases.special.values())) == family[1:])

    system = first(lambda: _system(dice, rows, cols, family), is_fair)
    form, cases = echelon(system), _cases(system)
    assert form and cases

    def judge(answer: Cases) -> Feedback | None:
        named = [*answer.special, *cases.special]
        usual = next(h for h in map(Fraction, count()) if h not in named)
        for h in [*answer.special, usual, *cases.special]:
            if answer.at(h) != cases.at(h):
                return wrong(
                    f"Your answer gives {IN_WORDS[answer.at(h)]} for h = {written(h)}. But then "
                    + what_happens(form, h)
                )
        return None

    return Deal(
        str(cases),
        read=read_cases,
        judge=judge,
        task="For which real h does this system have no solution, one solution, or infinitely "
        "many? Say what happens for every h.",
        lines=[written_equation(row) for row in system],
        form="Answer like “none: h = 10; many: h = -1/3; one: otherwise” or “none: always”. "
        "Leave out a case that never happens.",
        working=lambda: working(form, USUAL),
        others="in any order" if cases.special else "",
    )
