"""A vector that may be given entry by entry: "x1 = 4 - 3t, x2 = t", or "(x, y) = (1, 2)"."""

import re
from fractions import Fraction
from typing import Any

import numpy as np

from .. import Array
from .formulas import Formula, coefficients, letters_in
from .labels import Labelled, agreed, in_order, is_bare_list, names_in
from .nodes import Node


def assembled(
    equations: list[Labelled], statements: list[Node], modulus: int | None, unknowns: str = ""
) -> Array:
    """The one value that these equations give, perhaps more than once."""
    entries: dict[str, list[tuple[Any, Node]]] = {}
    wholes, order = [], None
    for labels, value, statement in equations:
        named = [names for label in labels if (names := names_in(label))]
        if named and not np.ndim(value):
            for name in (name for names in named for name in names):
                entries.setdefault(name, []).append((value, statement))
        elif (listed := max(named, key=len, default=[]))[1:]:
            if len(listed) != np.size(value) or len(set(listed)) < len(listed):
                raise ValueError(f"{statement.quoted} needs one name for each entry: mend it.")
            for name, entry in zip(order := listed, np.ravel(value), strict=True):
                entries.setdefault(name, []).append((entry, statement))
        elif listed and is_bare_list(statement) and re.fullmatch(rf"x\d|[{unknowns}z]", listed[0]):
            raise _partly_named(statement)
        else:
            wholes.append((value, statement))
    if entries and any(not np.ndim(value) for value, _ in wholes):
        raise _partly_named(next(node for value, node in wholes if not np.ndim(value)))
    if entries:
        values = {name: _agreed(given, modulus) for name, given in entries.items()}
        vector = _from_entries(values, _free_letters(statements), order, unknowns)
        wholes.append((vector, next(iter(entries.values()))[0][1]))
    if not wholes:
        raise ValueError("There are no numbers here: give at least one.")
    return np.asarray(_agreed(wholes, modulus), object)


def _agreed(given: list[tuple[Any, Node]], modulus: int | None) -> Any:
    return agreed([value for value, _ in given], [node for _, node in given], modulus)


def _partly_named(statement: Node) -> ValueError:
    return ValueError(f"In {statement.quoted}, an entry has no name: name them all, or none.")


def _free_letters(statements: list[Node]) -> dict[str, Node]:
    free = (statement for statement in statements if statement.kind == "free")
    return {node.name: each for each in free for node in each.walk() if node.kind == "NAME"}


def _from_entries(
    values: dict[str, Any], free: dict[str, Node], order: list[str] | None, unknowns: str
) -> Array:
    """An unknown that has no equation, but is used or is said to be free, is a parameter."""
    values = _turned_round(values)
    for name in free.keys() & values.keys():
        if not letters_in(values[name]):
            raise ValueError(f"You say {free[name].quoted}, but also give it one value: choose.")
    letters = [*letters_in(np.array(list(values.values()), object)), *free]
    others = {letter for letter in letters if _is_kin(letter, values)} - values.keys()
    is_single = len(values) == 1 and not others
    order = in_order([*values, *others], unknowns) or (list(values) if is_single else order)
    if order is None:
        raise ValueError(
            f"Which entry is which, among {', '.join([*values, *others][:8])}? Name each of them, "
            "as x1, x2, …, or give only the values, in the order asked for."
        )
    entries = [_in_parameters(values.get(name, _letter(name)), values) for name in order]
    return np.array(entries, object)


def _is_kin(letter: str, names: Any) -> bool:
    """Whether it is an unknown like these: x3 beside x1, or z beside x."""
    if letter[-1].isdigit():
        return any(name[-1].isdigit() and name[0] == letter[0] for name in names)
    return letter in "xyzw" and set(names) <= set("xyzw")


def _turned_round(values: dict[str, Any]) -> dict[str, Any]:
    """Among equations for x1 and x2, "t = x3" is one for x3."""
    result = dict(values)
    for name, value in values.items():
        others = values.keys() - {name}
        letter = _as_letter(value)
        is_new = letter and others and letter not in result
        if is_new and _is_kin(letter, others) and not _is_kin(name, others):
            del result[name]
            result[letter] = _letter(name)
    return result


def _in_parameters(value: Any, values: dict[str, Any]) -> Any:
    """With t for x3, if x3 = t. No more is substituted, since that would solve the system."""
    renamed = {}
    for name in set(letters_in(value)) & values.keys():
        renamed[name] = _as_letter(values[name])
        if not renamed[name] or (renamed[name] != name and renamed[name] in values):
            raise ValueError(
                f"{name} is on the right of an equation, but is not free: write each unknown "
                "with only the free ones."
            )
    terms = coefficients(value).items()
    parts = (Formula({tuple(renamed.get(x, x) for x in term): c}) for term, c in terms)
    return sum(parts) if renamed else value


def _letter(name: str) -> Formula:
    return Formula({(name,): Fraction(1)})


def _as_letter(value: Any) -> str:
    letters = letters_in(value)
    return letters[0] if len(letters) == 1 and value == _letter(letters[0]) else ""
