"""The practice skills. Each is one function, from dice to a question with its judge.

Homework is marked, and a key printed, by dealing again. So a seed must give the same question for
ever: change no number in a skill, and no order in which its dice are rolled. Add another instead.
"""

from importlib import import_module
from typing import NamedTuple

from ...dice import Dice
from ...judging.deals import Deal


class Skill(NamedTuple):
    module: str
    lesson: int
    title: str


TABLE = {
    "find_presses": Skill("boards", 0, "Find two presses"),
    "presses": Skill("boards", 1, "The effect of presses"),
    "chase": Skill("boards", 2, "A chase"),
    "equation": Skill("boards", 3, "A light's equation"),
    "span": Skill("subspaces", 3, "Span"),
    "row_reduction": Skill("systems", 4, "Row reduction"),
    "counting": Skill("systems", 4, "Counting solutions"),
    "independence": Skill("subspaces", 4, "Independence"),
    "null_basis": Skill("subspaces", 5, "A basis of the null space"),
    "basis": Skill("subspaces", 5, "A basis of a span"),
    "shortest": Skill("boards", 5, "The shortest solution"),
    "parity": Skill("boards", 6, "A parity verdict"),
    "product": Skill("reals", 7, "A matrix product"),
    "distance": Skill("subspaces", 8, "A code's least distance"),
    "gcd": Skill("polynomials", 9, "A gcd of polynomials"),
    "three_colours": Skill("systems", 10, "A system modulo 3"),
    "witness": Skill("systems", 11, "A solution or a witness"),
    "graph": Skill("boards", 12, "All-on, on a graph"),
    "parametric": Skill("reals", 13, "A parametric solution"),
    "inverse": Skill("reals", 14, "An inverse"),
    "determinant": Skill("reals", 14, "A determinant"),
    "eigenvalues": Skill("reals", 15, "Eigenvalues"),
    "eigenvector": Skill("reals", 15, "An eigenvector"),
}
SKILLS = tuple(TABLE)


def deal(skill: str, *, seed: int | str | None = None) -> Deal:
    """A question of this skill. A seed, a whole number or any text, always gives the same one.

    >>> question = deal("determinant", seed=1)
    >>> question.check(question.solution).status
    'right'
    """
    if len(names := read_skills(skill)) > 1:
        raise ValueError("A question has one skill: deal each of those by itself.")
    dice = Dice(seed) if seed is None else Dice(f"{names[0]}:{seed}")
    module = import_module(f"{__name__}.{TABLE[names[0]].module}")
    question: Deal = getattr(module, names[0])(dice)
    return question


def taught_in(lesson: int) -> dict[str, str]:
    return {name: skill.title for name, skill in TABLE.items() if skill.lesson == lesson}


def read_skills(source: object) -> list[str]:
    """A list of names, or names with commas between them.

    >>> read_skills("Span, null-basis")
    ['span', 'null_basis']
    """
    parts = source if isinstance(source, list | tuple) else str(source).split(",")
    names = ["_".join(str(part).lower().replace("-", " ").split()) for part in parts]
    names = list(filter(None, names)) or [""]
    if unknown := [name for name in names if name not in TABLE]:
        raise ValueError(f"There is no skill {unknown[0]!r:.40}: choose from {', '.join(SKILLS)}.")
    return names
