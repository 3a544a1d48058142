"""The teacher's pages for one sheet. Every answer is replayed before it is printed."""

from functools import partial
from itertools import product

import numpy as np

from ...algebra.row_operations import rank, steps
from ...course.skills.dealing import checks
from ...judging.deals import ShownMatrix
from ...notation.words import digits, plural
from ...puzzle.board import Board
from ...puzzle.pressing import press
from ...solvers.solving import solve
from .marks import PART_MARKS, write_marks
from .matrices import bracketed
from .paper import BOLD, Block, Paper
from .puzzles import RULES, UNKNOWNS, Sheet, chases
from .sheet_page import HEADS
from .skill_answers import answer_blocks

PITCH, ROW, TEXT = 4.4, 28.2, 40  # a square, the height of an answer, and where its words start


def key_blocks(sheet: Sheet) -> list[Block]:
    judged = zip("abcd", sheet.to_judge, strict=True)
    parts = {
        1: [Block(ROW, partial(_par, par=par, board=board)) for par, board in sheet.by_par.items()],
        2: [Block(ROW + 1, partial(_chase, board=sheet.to_chase))],
        3: [Block(ROW + 8, partial(_eliminate, sheet=sheet))],
        4: [Block(ROW, partial(_judge, number=f"4{a}.", board=board)) for a, board in judged],
    }
    return [
        *(block for n in sheet.parts for block in parts[n]),
        *(block for question in sheet.questions for block in answer_blocks(question)),
    ]


def short_answers(sheet: Sheet) -> list[tuple[str, ...]]:
    """A few lines for each part."""

    def lines(part: int) -> tuple[str, ...]:
        if part == 1:
            return tuple(f"1. Par {n}: {_names(_solutions(b)[0])}" for n, b in sheet.by_par.items())
        if part == 2:
            first, second = chases(sheet.to_chase)
            return f"2. Bottom row {digits(first.bottom)}", f"Fix {digits(second.presses[0])}"
        if part == 3:
            solutions = " and ".join(map(digits, _system_solutions(sheet)))
            return f"3. Rank {rank(sheet.system[:, :-1], 2)}", solutions
        counts = (_counts(board).values() for board in sheet.to_judge)
        a, b, c, d = (f"{p}, {q}, {'no' if p % 2 or q % 2 else 'yes'}" for p, q in counts)
        return f"4. (a) {a} (b) {b}", f"(c) {c} (d) {d}"

    return list(map(lines, sheet.parts))


def _require(holds: object, what: str) -> None:
    if not holds:
        raise RuntimeError(f"The key failed its own check of {what}, which is a bug: report it.")


def _solutions(board: Board) -> list[Board]:
    found = sorted(solve(board), key=lambda presses: (len(presses.squares), presses.squares))
    _require(found and not any(press(board, presses).squares for presses in found), "a solution")
    return found


def _names(presses: Board) -> str:
    return " ".join(presses.squares)


def _listed(solutions: list[Board]) -> list[str]:
    return [f"{plural(len(x.squares), 'press')}: {_names(x)}" for x in solutions]


def _say(paper: Paper, y: float, answer: str, details: list[str], x: float = TEXT) -> None:
    paper.write(x, y + 1, answer, 9.5, BOLD)
    for number, line in enumerate(details):
        paper.write(x, y + 5.5 + 3.9 * number, line, 8.5)


def _award(
    paper: Paper, y: float, marks: int, reason: str, x: float = TEXT, down: float = 22
) -> None:
    write_marks(paper, y + 1, marks)
    paper.write(x, y + down, f"Marks: {reason}.", 8.5)


def _par(paper: Paper, y: float, par: int, board: Board) -> None:
    solutions = _solutions(board)
    _require(len(solutions[0].squares) == par, "a par")
    paper.board(4, y, PITCH, board, solutions[0])
    _say(paper, y, f"1. Par {par}: {_names(solutions[0])}", _listed(solutions))
    _award(paper, y, 1, f"1 for exactly these {par} presses")


def _chase(paper: Paper, y: float, board: Board) -> None:
    first, second = chases(board)
    solutions = _solutions(board)
    _require(first.presses + second.presses in solutions, "a chase")
    paper.board(4, y, PITCH, board, first.presses)
    paper.board(32, y, PITCH, first.board, second.presses)
    bottom, fix = digits(first.bottom), digits(second.presses[0])
    answer = f"2. The first chase leaves {bottom}, and its fix is {fix}."
    _say(paper, y, answer, _listed(solutions), x=60)
    reason = "1 for the bottom row, 1 for its fix, 1 for the second chase"
    _award(paper, y, PART_MARKS[2], reason, x=60)


def _system_solutions(sheet: Sheet) -> list[tuple[int, ...]]:
    matrix, b = sheet.system[:, :-1], sheet.system[:, -1]
    return [x for x in product((0, 1), repeat=UNKNOWNS) if np.array_equal(matrix @ x % 2, b)]


def _counts(board: Board) -> dict[str, int]:
    return {name: int(check.vector @ board.vector) for name, check in checks().items()}


def _eliminate(paper: Paper, y: float, sheet: Sheet) -> None:
    done, solutions = list(steps(sheet.system)), _system_solutions(sheet)
    free = [HEADS[step.col] for step in done if step.action == "free"]
    _require(len(solutions) == 2 ** len(free), "a system")
    bracketed(ShownMatrix("", done[-1].matrix, HEADS)).draw(paper, 2, y - 2.5)
    words = {"swap": "Swap row {} with row {}.", "clear": "Add row {} to {}."}
    moves = [
        words[step.action].format(step.row + 1, ", ".join(str(row + 1) for row in step.others))
        for step in done
        if step.others
    ]
    answer = f"3. Rank {UNKNOWNS - len(free)}. Solutions: {' and '.join(map(str, solutions))}"
    _say(paper, y, answer, [f"{', '.join(free)} is free. One way to the reduced form:", *moves])
    reason = "1 for the reduced form, 1 for the rank, 1 for both solutions"
    _award(paper, y, PART_MARKS[3], reason, down=10.3 + 3.9 * len(moves))


def _judge(paper: Paper, y: float, number: str, board: Board) -> None:
    counts = _counts(board)
    counted = ", ".join(f"{name} covers {count}" for name, count in counts.items())
    if odd := [name for name, count in counts.items() if count % 2]:
        witness = checks()[odd[0]]
        _require(not (witness.vector @ RULES.matrix % 2).any(), "a witness")
        paper.board(4, y, PITCH, board, weights=witness)
        reason = (
            f"The witness {odd[0]} covers an odd number of lit squares, and no press changes that."
        )
        _say(paper, y, f"{number} Impossible: {counted}.", [reason])
    else:
        solutions = _solutions(board)
        paper.board(4, y, PITCH, board, solutions[0])
        _say(paper, y, f"{number} Solvable: {counted}.", _listed(solutions))
    _award(paper, y, 1, "1 for both counts with the right verdict", down=10.3 if odd else 22)
