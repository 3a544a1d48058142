"""A step of elimination, in words."""

from ..algebra.row_operations import Step
from .exact import written, written_sum
from .words import SUBSCRIPTS


def numbered(letter: str, count: int) -> list[str]:
    """
    >>> numbered("x", 2)
    ['x₁', 'x₂']
    """
    return [f"{letter}{place + 1}".translate(SUBSCRIPTS) for place in range(count)]


def narrate(step: Step, name: str, echelon: bool = False) -> str:
    """`name` is that of the step's column. On the way to `echelon` form we clear only below."""
    row, others = f"Row {step.row + 1}", [str(other + 1) for other in step.others]
    if step.action == "free":
        return f"No unused row has anything but 0 under {name}, so {name} is free."
    if step.action == "swap":
        return f"{row} had a 0 under {name}, so we swapped it with row {others[0]}."
    if step.action == "scale":
        return f"{row} was multiplied by {written(step.factors[0])}, to make its pivot 1."
    if not others:
        clear = "there is nothing to clear below it" if echelon else "that column is clear already"
        return f"{row} has the pivot for {name}, and {clear}."
    added = f"it to {'rows' if len(others) > 1 else 'row'} {', '.join(others)}"
    if set(step.factors) != {1}:
        sums = (
            f"R{other} = {written_sum([(1, f'R{other}'), (factor, f'R{step.row + 1}')])}"
            for other, factor in zip(others, step.factors, strict=True)
        )
        where = "below it" if echelon else "its column"
        return f"{row} has the pivot for {name}; we cleared {where} with {', '.join(sums)}."
    return f"{row} has the pivot for {name}; we added {added}."
