"""`lightsout solve`."""

import argparse
import json
import os
import re
import sys

import numpy as np

from ..drawing.positions import labels
from ..notation import Shape
from ..notation.arrays import read_states
from ..notation.files import decode, read_stream, read_text
from ..notation.names import Layout
from ..notation.reading import find_holes, parse
from ..notation.refusals import Wording, about, worded
from ..notation.writing import state_marks
from ..puzzle.board import Board
from ..puzzle.grids import PATTERNS, grid
from ..puzzle.pressing import THE_TARGET, UNIFORM, press_names
from ..puzzle.rules import Rules
from ..puzzle.wirings import graph, wiring
from ..solvers.solving import EFFORT, Solution, solve

HELP = "solve a board"
AS_OPTIONS: Wording = {
    "on": "name the lit mark with --on",
    "shape": "give --shape {0[0]}x{0[1]}",
    "states": "give --states {0}",
}
LONGEST_PRINTED = 100_000
FIELDS = "board", "solvable", "target", "count", "presses", "length", "proved_shortest", "witness"


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.description = "Print the fewest presses that solve a board, or the proof that none do."
    parser.epilog = "Exit status: 0 solved, 1 impossible, 2 bad input."
    add = parser.add_argument
    add(
        "board",
        metavar="BOARD",
        nargs="?",
        help="text such as .X./XXX/.X., a file, or - for standard input",
    )
    add("--json", action="store_true", help="print the solution's fields as JSON")
    add("--states", type=int, metavar="N", help="colours, from 2 (the default) to 12")
    add("--target", metavar="BOARD", help="the goal: text, a file, or 'uniform' for any one colour")
    add("--on", metavar="MARK", help="the mark that means lit, if it could be either")
    add("--shape", metavar="ROWSxCOLS", help="the shape of a board typed on one line")
    add("--wrap", action="store_true", help="join opposite edges")
    add("--holes", default="", metavar="SQUARES", help="missing squares, as in 'B2 C3'")
    add("--effort", type=int, default=EFFORT, metavar="N", help="the most solutions to compare")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--pattern", default="plus", choices=PATTERNS, help="what a press changes")
    add("--offsets", metavar="STEPS", help="or its (down, right) steps, as in '0,0 0,1 -1,0'")
    add("--graph", metavar="EDGES", help="or a graph's edges, as in '0-1 1-2' or 'a-b b-c'")
    add("--wiring", metavar="BUTTONS", help="or each button's lights, from 0, as in '0,1 1,2'")


def run(arguments: argparse.Namespace) -> int:
    try:
        solution = _solve(arguments)
    except (TypeError, ValueError) as error:
        raise ValueError(worded(error, AS_OPTIONS)) from None
    print(_as_json(solution) if arguments.json else _as_text(solution))
    return 0 if solution else 1


def _solve(arguments: argparse.Namespace) -> Solution:
    if arguments.board is None:
        raise ValueError("Give a BOARD: text such as .X./XXX/.X., a file, or - for standard input.")
    is_grid = arguments.graph is None and arguments.wiring is None
    if not is_grid and (arguments.wrap or arguments.holes or arguments.shape):
        raise ValueError("--wrap, --holes and --shape are for grids: leave them out.")

    def read(text: str, shape: Shape | None, states: int | None) -> Board:
        if is_grid:
            return Board(text, shape=shape, states=states, on=arguments.on)
        # The lights of a graph or a wiring are one list, however they are laid out.
        rows = parse(text, read_states(states), arguments.on)
        return Board(np.ravel(rows), states=states)

    shape = None
    if arguments.shape is not None:
        shape = tuple(_numbers(arguments.shape.lower(), "x", "--shape 3x4"))
        shape = shape * 2 if len(shape) == 1 else shape
    board = read(text := _text(arguments.board), shape, arguments.states)
    if max(board.shape) > LONGEST_PRINTED and not arguments.json:
        raise ValueError(f"A side of over {LONGEST_PRINTED:,} is too long to print: add --json.")
    if is_grid and not arguments.holes:
        holes = find_holes(text, board.states, arguments.on) or []
        arguments.holes = " ".join(board.layout.names(holes))
    rules = _rules(arguments, board)
    target = arguments.target
    if target not in (None, UNIFORM):
        with about(THE_TARGET):
            target = read(_text(target), rules.shape, rules.states)
    return solve(board, rules, target=target, effort=arguments.effort)


def _text(source: str) -> str:
    if source == "-":
        return decode(read_stream(sys.stdin.buffer, "The input"), "The input")
    if os.path.isfile(source) or re.search(r"\.(txt|csv|tsv|xlsx|json)$|^/dev/", source.lower()):
        return read_text(source)
    return source


def _rules(arguments: argparse.Namespace, board: Board) -> Rules:
    if arguments.wiring is not None:
        buttons = [_numbers(word, ",", "--wiring '0,1 1,2'") for word in arguments.wiring.split()]
        return wiring(buttons, lights=len(board), states=board.states)
    if arguments.graph is not None:
        edges = [word.split("-") for word in arguments.graph.replace(",", " ").split()]
        numbered = all(node.isdecimal() for edge in edges for node in edge)
        return graph(
            [tuple(map(int if numbered else str, edge)) for edge in edges], states=board.states
        )
    pattern = arguments.pattern
    if arguments.offsets is not None:
        pattern = [_numbers(word, ",", "--offsets '0,0 0,1'") for word in arguments.offsets.split()]
    rows, cols = np.atleast_2d(board).shape
    return grid(
        rows, cols, pattern=pattern, states=board.states, wrap=arguments.wrap, holes=arguments.holes
    )


def _numbers(text: str, separator: str, example: str) -> list[int]:
    try:
        return [int(word) for word in text.split(separator)]
    except ValueError:
        raise ValueError(
            f"Cannot read {text!r:.40} as whole numbers: write them as in {example}."
        ) from None


def _as_json(solution: Solution) -> str:
    fields = {name: getattr(solution, name) for name in FIELDS}
    return json.dumps(fields, default=lambda board: np.asarray(board).tolist())


def _as_text(solution: Solution) -> str:
    rules = solution.rules
    blocks = [_table("Board as read", solution.board, rules.layout)]
    if np.any(solution.target):
        blocks.append(_table("Target", solution.target, rules.layout))
    if solution.presses is not None:
        blocks.append(_table("Presses", solution.presses, rules.button_layout))
        blocks.append(
            f"{solution.summary}\nPress {', '.join(press_names(solution.presses)) or 'nothing'}."
        )
    elif solution.witness is not None:
        blocks.append(_table("Witness (the diamonds)", solution.witness, rules.layout))
        blocks.append(solution.summary)
    return "\n\n".join(blocks).replace("×", "x")  # a pipe on Windows may take only ASCII


def _table(title: str, board: Board, layout: Layout) -> str:
    """A labelled grid that `Board` can read back. A hole is an underscore."""
    marks = state_marks(board.states)
    cells = np.where(layout.present, np.array(marks)[board.vector], "_").reshape(
        -1, board.shape[-1]
    )
    texts = [text for *_, text in labels(layout)]
    above, left = texts[: board.shape[-1]], texts[board.shape[-1] :] or [""]
    width, indent = max(map(len, [*above, *marks])), max(map(len, left))
    lines = [f"{title}:"]
    for number, (label, row) in enumerate(zip(["", *left], [above, *cells.tolist()], strict=True)):
        slant = " " * (number - 1) if layout.tile == "hexagon" else ""
        lines.append(slant + " ".join([label.rjust(indent), *(cell.rjust(width) for cell in row)]))
    return "\n".join(lines)
