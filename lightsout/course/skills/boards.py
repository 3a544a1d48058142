"""Skills that are practised on a board."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np

from ...algebra.row_operations import reduced
from ...dice import Dice
from ...judging.answers import read_board
from ...judging.deals import Deal, ShownBoard, ShownMatrix, Step, skill
from ...judging.feedback import Feedback, slip, wrong
from ...judging.kinds.common import elimination, yes_or_no
from ...judging.questions import leftover
from ...notation.answers.choices import read_equation
from ...notation.answers.numbers import read_vector
from ...notation.answers.verdicts import BOTH_EVEN, SOLVABLE
from ...notation.typesetting import Several, Verdict
from ...notation.words import plural
from ...puzzle import wirings
from ...puzzle.board import Board
from ...puzzle.pressing import press
from ...puzzle.showing import draw
from ...solvers import chasing
from .dealing import checks, chosen, first, squares

DARK_4, DARK_5 = Board.at("", 4), Board.at("", 5)
NAME_SQUARES = "Name the squares, like “A1 C2 D4”."


def _names(board: Board, between: str = " ") -> str:
    return between.join(board.squares)


def _pressing(board: Board, names: str, sentence: str) -> Iterator[Step]:
    for name in names.split():
        board = press(board, name)
        yield Step(sentence.format(name), ShownBoard(f"after {name}", [board]))


@skill("Find two presses")
def find_presses(dice: Dice) -> Deal:
    def overlap(pair: Board) -> bool:
        one, other = (press(DARK_4, name) for name in pair.squares)
        return bool(one.vector @ other.vector)

    pair = first(lambda: squares(dice, 2, 4), overlap).as_presses()
    board = press(DARK_4, pair)

    def judge(presses: Board) -> Feedback | None:
        if (fault := leftover(board, presses)) is None and len(presses.squares) > 2:
            return slip(f"That clears it, but in {len(presses.squares)} presses. Two are enough.")
        return fault

    def working() -> Iterator[Step]:
        yield Step(
            "Each press lights a plus, cut short at an edge. Where two pluses overlap, the light "
            "is flipped twice and stays dark. So look for a plus with a gap in it."
        )
        yield from _pressing(board, _names(pair), "One plus is centred on {}. Press there.")

    return Deal(
        _names(pair),
        read=partial(read_board, like=pair),
        judge=judge,
        task="Two presses will put out every light. Which two?",
        given=[ShownBoard("the board", [board])],
        form=NAME_SQUARES,
        working=working,
        clicks="presses",
    )


@skill("The effect of presses")
def presses(dice: Dice) -> Deal:
    start, picks = squares(dice, 5, 4), dice.choose(4, 16)
    twice = dice.below(3)
    sequence = [start.layout.name(pick) for pick in [*picks, picks[twice]]]
    if not (end := press(start, sequence)).squares:
        return presses.deal(dice)  # whose answer could not be told from a blank

    def judge(lights: Board) -> Feedback | None:
        for name in (lights + end).squares:
            flips = [each for each in sequence if press(DARK_4, each)[name]]
            by = f"by {', '.join(flips)}" if flips else "by none of the presses"
            before, after = (("dark", "lit")[board[name]] for board in (start, end))
            return wrong(f"{name} starts {before}. It is flipped {by}, so it ends {after}.")
        return None

    def working() -> Iterator[Step]:
        yield Step(f"{sequence[-1]} is pressed twice, which is the same as not at all.")
        left = " ".join(name for name in sequence if name != sequence[-1])
        yield from _pressing(start, left, "{} flips itself and the squares beside it.")

    return Deal(
        _names(end),
        read=partial(read_board, like=end),
        judge=judge,
        task=f"Someone presses {', '.join(sequence)}. Which lights are on at the end?",
        given=[ShownBoard("at the start", [start])],
        form=NAME_SQUARES,
        working=working,
        clicks="lights",
    )


@skill("A chase")
def chase(dice: Dice) -> Deal:
    done = first(lambda: chasing.chase(squares(dice, 12, 5)), lambda c: np.sum(c.presses) == 10)

    def judge(presses: Board) -> Feedback | None:
        if presses[0].any():
            return slip(f"You press {presses.squares[0]}. A chase presses below each lit square.")
        after = press(done.start, presses)
        if after[:-1].any():
            picture = draw(after, presses=presses, caption="what your presses leave")
            return wrong(f"{after.squares[0]} is still lit, above the bottom row.", picture)
        return None

    def working() -> Iterator[Step]:
        for step in done.steps:
            sentence = f"Look at row {step.row} as it is now, and press below each lit square: "
            shown = ShownBoard(f"after row {step.row + 1}", [step.board, step.presses])
            yield Step(f"{sentence}{_names(step.presses) or 'there are none'}.", shown)

    return Deal(
        _names(done.presses),
        read=partial(read_board, like=done.presses),
        judge=judge,
        task="Chase the lights down, until only the bottom row has any. Press nothing in the top "
        "row. Which squares do you press?",
        given=[ShownBoard("the board", [done.start])],
        form=NAME_SQUARES,
        working=working,
        clicks="presses",
    )


class _Equation(NamedTuple):
    """Modulo 2, a term may stand on either side."""

    unknowns: Board
    constant: int

    def parts(self) -> list[str]:
        return [f"{_names(self.unknowns, ' + ') or 0} = {self.constant}"]


def _read_equation(answer: Any) -> _Equation:
    names, constant = read_equation(str(answer))
    if constant is None:
        raise ValueError("Give a whole equation, with = and then 0 or 1 on the right.")
    return _Equation(DARK_5 + DARK_5.layout.tally(names) % 2, constant)


@skill("A light's equation")
def equation(dice: Dice) -> Deal:
    board, light = squares(dice, 12, 5), DARK_5.layout.name(dice.below(25))
    buttons, state = press(DARK_5, light).as_presses(), ("dark", "lit")[board[light]]
    need = f"{light} is {state}, so it needs an {('even', 'odd')[board[light]]} number of flips."

    def judge(answer: _Equation) -> Feedback | None:
        for name in (answer.unknowns + buttons).squares:
            does = "flips" if buttons[name] else "does not flip"
            picture = draw(press(DARK_5, name), presses=name, caption=f"what {name} flips")
            return wrong(f"Look again at {name}. Pressing it {does} the light {light}.", picture)
        return (
            None
            if answer.constant == board[light]
            else wrong(f"The unknowns are right. But {need}")
        )

    def working() -> Iterator[Step]:
        sentence = f"The light {light} is flipped by its own button and those beside it."
        yield Step(sentence, ShownBoard(f"the buttons that flip {light}", [board, buttons]))
        yield Step(f"{need} Modulo 2, those presses add up to {board[light]}.")

    return Deal(
        f"{_names(buttons, ' + ')} = {board[light]}",
        read=_read_equation,
        judge=judge,
        task=f"Write the equation, modulo 2, which says that the light {light} ends up dark. Each "
        "button's name stands for its number of presses.",
        given=[ShownBoard("the board", [board])],
        form="Answer like “A1 + B2 + C3 = 0”.",
        working=working,
    )


@skill("The shortest solution")
def shortest(dice: Dice) -> Deal:
    q1, q2 = checks().values()
    quiet = {"q₁": q1, "q₂": q2, "q₁ + q₂": q1 + q2}
    best = first(
        lambda: squares(dice, 8, 5).as_presses(),
        lambda presses: all(np.sum(presses + q) > 8 for q in quiet.values()),
    )
    board, x = press(DARK_5, best), best + [*quiet.values()][dice.below(3)]

    def judge(presses: Board) -> Feedback | None:
        if (fault := leftover(board, presses)) is not None or presses == best:
            return fault
        [name] = (name for name, q in quiet.items() if presses + q == best)
        return wrong(f"That clears it in {np.sum(presses)} presses, but adding {name} saves some.")

    def working() -> Iterator[Step]:
        yield Step(f"Every solution is x plus a quiet pattern. x has {np.sum(x)} presses.")
        for name, q in quiet.items():
            sentence = f"x + {name} has {np.sum(x + q)}: a square that is pressed twice drops out."
            yield Step(sentence, ShownBoard(f"x + {name}", [x + q]))

    return Deal(
        _names(best),
        read=partial(read_board, like=best),
        judge=judge,
        task="The presses x clear this board, and q₁ and q₂ are a basis of the quiet patterns. "
        "Find the solution with the fewest presses.",
        given=[
            ShownBoard("the board", [board]),
            *(ShownBoard(name, [q.as_presses()]) for name, q in {"x": x, **checks()}.items()),
        ],
        form=NAME_SQUARES,
        working=working,
        clicks="presses",
    )


def _read_counts(evidence: Any) -> Several:
    counts = read_vector(evidence, 2, called="counts")
    if any(not isinstance(n, Fraction) or n.denominator > 1 or n < 0 for n in counts):
        raise ValueError("A count is a whole number from 0: give that of q₁, and then that of q₂.")
    return Several(map(int, counts))


@skill("A parity verdict")
def parity(dice: Dice) -> Deal:
    def counts(board: Board) -> list[int]:
        return [int(q.vector @ board.vector) for q in checks().values()]

    solvable = bool(dice.below(2))
    board = first(
        lambda: squares(dice, 8 + dice.below(7), 5),
        lambda board: all(count % 2 == 0 for count in counts(board)) == solvable,
    )
    covered = {name: ShownBoard(name, [board, q.as_weights()]) for name, q in checks().items()}
    reason = (
        "Both counts are even, and a board that passes both checks can be solved."
        if solvable
        else "One count is odd. No press changes that, and on the dark board it would be 0."
    )

    def judge(answer: Verdict) -> Feedback | None:
        if (given := list(answer.evidence)) != counts(board) and given == counts(board)[::-1]:
            return slip("Your counts are the wrong way round: that of q₁ comes first.")
        for name, yours, count in zip(covered, given, counts(board), strict=True):
            if yours != count:
                return wrong(f"{name} does not cover {plural(yours, 'lit square')}.", covered[name])
        return None if answer.claim == solvable else wrong(f"Your counts are right. {reason}")

    def working() -> Iterator[Step]:
        for name, count in zip(covered, counts(board), strict=True):
            yield Step(f"{name} covers {plural(count, 'lit square')}.", covered[name])
        yield Step(reason)

    return Deal(
        "{}: {}, {}".format("yes" if solvable else "no", *counts(board)),
        read=yes_or_no(_read_counts, _read_counts, SOLVABLE | BOTH_EVEN, modulus=2),
        judge=judge,
        task="Can this board be solved? As evidence, say how many lit squares each of the "
        "parity checks q₁ and q₂ covers.",
        given=[
            ShownBoard("the board", [board]),
            *(ShownBoard(name, [q.as_weights()]) for name, q in checks().items()),
        ],
        form="Give yes or no, and then both counts in full, like “no: 11, 10”.",
        working=working,
    )


@skill("All-on, on a graph")
def graph(dice: Dice) -> Deal:
    nodes = "pqrstu"
    pairs = list(combinations(nodes, 2))
    while True:
        edges = [pairs[pick] for pick in sorted(dice.choose(7, len(pairs)))]
        if (rules := wirings.graph(edges)).lights == len(nodes):
            form, pivots = reduced(system := np.column_stack([rules.matrix, [1] * len(nodes)]), 2)
            if len(pivots) == len(nodes) and 3 <= form[:, -1].sum() <= 4:
                break
    board = Board([1] * len(nodes)).drawn_as("lights", rules.layout)

    def working() -> Iterator[Step]:
        start = ShownMatrix("", system, nodes, nodes, modulus=2)
        yield Step("Each light needs an odd number of flips. That is one equation each.", start)
        yield from elimination(start)
        yield Step("The last column says which nodes to press.")

    return Deal(
        chosen(nodes, form[:, -1], " "),
        read=partial(read_board, like=board.as_presses()),
        judge=lambda presses: leftover(board, presses, rules),
        task=f"A graph has the edges {', '.join(map('–'.join, edges))}. A press flips its node "
        "and that node's neighbours. All six lights are on. Which presses put them out?",
        given=[ShownBoard("the graph", [board])],
        form="Name the nodes, like “p s”.",
        working=working,
        clicks="presses",
    )
