"""Boards as people type, paste and export them."""

import io
import string
from contextlib import suppress
from itertools import product

import numpy as np
import pandas as pd
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from lightsout import Board

from ..strategies import GF2, bits

ROWS = [[1, 0, 0], [0, 1, 1]]


@pytest.mark.parametrize(
    "text",
    [
        "100 011",
        "100\\n011",
        "> 1 0 0\n> 0 1 1",
        "1 = on, 0 = off\n1 0 0\n0 1 1",
        "n=3\n100\n011",
        "int b[2][3] = {{1,0,0},{0,1,1}};",
        '{"board": [[1, 0, 0], [0, 1, 1]]}',
        " _ _ _\n|X|_|_|\n|_|X|X|",
        "1|0|0\n-+-+-\n0|1|1",
        "|   |   |   |\n|---|---|---|\n| 1 | 0 | 0 |\n| 0 | 1 | 1 |",
        "| | | |\n|---|---|---|\n|x| | |\n| |x|x|",
        "100,011",
        "\\left[\\begin{matrix}1 & 0 & 0\\\\0 & 1 & 1\\end{matrix}\\right]",
        "Q1\n1 0 0\n0 1 1",
        "(a)\n1 0 0\n0 1 1",
        ">>> b\narray([[1, 0, 0],\n       [0, 1, 1]])",
        "const b = [\n  [1, 0, 0], // top\n  [0, 1, 1], // bottom\n];",
        "Level 3 | easy | timed\n+--\n-++",
        "100\n011\n\n1. Press the corner\n2. Press the middle",
        "(1, 0, 0), (0, 1, 1)",
        ",1,2,3\nA,x,,\nB,,x,x",
        "Easy\n+--|-++",
        "Row;C1;C2;C3\nRow 1;1;0;0\nRow 2;0;1;1",
        "WEB\nX..\n.XX\nEND",
        "WEB\nYNN\nNYY",
        "row,0,1,2\n0,1,0,0\n1,0,1,1",
        "Title\nT F F\nF T T",
        "Level 3 (hard)\n=======\n100\n011",
        "b =\n\n   1   0   0\n   0   1   1\n",
        "+---+\n|+--|\n|-++|\n+---+",
        "Level 3 | easy\n+--\n-++",
        "|---+---+---|\n| + | - | - |\n|---+---+---|\n| - | + | + |",
        "| A | B | C |\n|:-:|:-:|:-:|\n| + | - | - |\n| - | + | + |",
        "[\n [\n  1,\n  0,\n  0\n ],\n [\n  0,\n  1,\n  1\n ]\n]",
        "x--|-xx",
        "[1 0 0; 0 1 1]",
        "1,0,0;0,1,1",
        "A = [1 0 0\n     0 1 1];",
        "{{1, 0, 0}, {0, 1, 1}}",
        "(1, 0, 0)\n(0, 1, 1)",
        "[1, 0, 0],\n[0, 1, 1],",
        "board = [\n  [1, 0, 0],\n  [0, 1, 1],\n]",
        '["X..", ".XX"]',
        '[\n "X..",\n ".XX",\n]',
        "[['X', '.', '.'], ['.', 'X', 'X']]",
        "Matrix([[1, 0, 0], [0, 1, 1]])",
        "[x][ ][ ]\n[ ][x][x]",
        "TFF\rFTT\r",
        "Yes no NO\nno yes YES",
        "#..\n.##",
        "o__\n_OO",
        "１００\n０１１",  # noqa: RUF001
        "\t100\n\t011",
        "1 0 0;\n0 1 1;",
        "1,0,0,\n0,1,1,\n,,,",
        '"1","0","0"\n"0","1","1"',
        "sep=;\n1;0;0\n0;1;1",
        "Puzzle 7,,\n,,\n1,0,0\n0,1,1",
        ",,,\n,1,0,0\n,0,1,1",
        "x,,\n,x,x",
        "```\n100\n011\n```",
        "Day 1\n100\n011\nsolved on Tuesday",
        "P3:\nX../.XX",
        "第三关\n100\n011",
        "2 3\n1 0 0\n0 1 1",
        "2 x 3\n100011",
        "Level 1\n3×2\n100\n011",
        "  A B C\n1 X . .\n2 . X X",
        "  ABC\n1 X..\n2 .XX",
        "  1 2 3\nA 1 0 0\nB 0 1 1",
        "2 X . .\n1 . X X\n  a b c",
        "a,b,c\n1,0,0\n0,1,1",
        "row,c1,c2,c3\nr1,1,0,0\nr2,0,1,1",
        "\tA\tB\tC\n1\tx\t\t\n2\t\tx\tx",
        "1: 100\n2: 011",
        "Row 1: 1 0 0\nRow 2: 0 1 1",
        "1 X..\n2 .XX",
        "     [,1] [,2] [,3]\n[1,]    1    0    0\n[2,]    0    1    1",
        "|   | A | B | C |\n|---|---|---|---|\n| 1 | X |   |   |\n| 2 |   | X | X |",
        "┌───┬───┬───┐\n│ 1 │ 0 │ 0 │\n├───┼───┼───┤\n│ 0 │ 1 │ 1 │\n└───┴───┴───┘",
        "+---+\n|X..|\n|.XX|\n+---+",
        "$$\\begin{pmatrix} 1 & 0 & 0 \\\\ 0 & 1 & 1 \\end{pmatrix}$$",
    ],
)
def test_typed_forms(text):
    assert np.asarray(Board(text)).tolist() == ROWS


@pytest.mark.parametrize(
    ("text", "on"),
    [
        ("#OO/O##", "#"),
        ("OXX/XOO", "o"),
        ("Ooo/oOO", "O"),
        ("RGG/GRR", "R"),
        ("011/100", "0"),
        ("⬜⬛⬛\n⬛⬜⬜", "⬜"),
        ("red blue blue\nblue red red", "red"),
        ("-1 1 1\n1 -1 -1", "-1"),
    ],
)
def test_a_named_lit_mark(text, on):
    assert Board(text, on=on) == ROWS


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("●○/○●", "on="),
        ("OO/OO", "on="),
        ("1O1\n010", "B1"),
        ("0O0\n000", "B1"),
        ("ollo\n1000\n0011", "A1"),
        ("on ofn off\non on off\noff on on", "B1"),
        ("ture false\ntrue false\ntrue true", "A1"),
        ("0 1 2\n1 0 1\n0 0 1", "C1 holds 2"),
        ("0 1 2 3\n1 0 2 3\n0 0 1 1", "states"),
        ("1 0\n1 0 1\n0 0 1", "row 1"),
        ("11\n101\n001", "row 1"),
        ("101\n001\n10", "row 3"),
        ("101\nsome words\n001", "A2"),
        ("3x3\n101\n001", "3×3"),
        (" X\nX ", "Spaces"),
        ("X X\n X \nX X", "row 2"),
        ("0 11 0\n1 0 1", "B1"),
        ("[[0 1 ... 1]\n [1 0 ... 0]]", "C1"),
        ("0.5 1\n1 0", "A1"),
        ("A B C", "A1"),
        ("C,B,A\n0,1,1\n1,0,0", "A1"),
        ("A,B,C\n-,-,-\n0,1,1", "one mark for each"),
        ("✓✗✓\n✗✓✗", "on="),
        ("x10x\n1011", "at A1"),
        ("1-0-1\n0-1-0", "one mark for each"),
        ("101-010-110", "one mark for each"),
        ("- 1 0 1\n- 0 1 0", "at A1"),
        ("101\r\n010\r\n\r\n000\r\n000", "two boards"),
        ("Row 1: empty\nRow 2: 01110\nRow 3: 00100", "line 1"),
        ("Start   Goal\nX . X   . . .\n. X .   . . .", "two boards"),
        ("010   110\n111   000", "several squares"),
        ("on=0\n010\n111", "name the lit mark"),
        ("X means the light is off\nX.X\n.X.", "name the lit mark"),
        ("101 first row\n010\n110", "line 1"),
        ("Level 3\n\nx.x\n.x.\nxx. is where I am stuck", "line 5"),
        ("...\n...\nX.X is lit", "line 3"),
        ("x,,x\n,x,\n,,,all dark", "line 3"),
        ("1,0,1\n,,\n0,1,0", "A2 is empty"),
        ("x-x\n-----\n-x-", "line 2"),
        ("|*| |*|\n|-|-|-|\n| |*| |", "line 2"),
        ("0 1\n0 1 0\n1 0 1", "line 1"),
        ("2\n101\n010\n110\n111\n000\n101", "Line 1 .* count of cases"),
        ("1\n0 1 1 0 1 0\n1 0 0 1 1 1", "count of cases"),
        ("2\n\n2 3\n1 0 1\n0 1 0\n\n2 3\n1 1 1\n0 0 0", "count of cases"),
        ("Start\n101\n010\nGoal\n000\n000", "Line 5 .* two boards"),
        ("1,0\n0,1\n,\n1,1\n0,0", "Line 4 .* two boards"),
        ("101/010/111\n000/111/000", "Line 2 .* two boards"),
        ("[[1, 0], [0, 1]]\n[[1, 1], [0, 0]]", "two boards"),
        ("[[[1, 0], [0, 1]], [[1, 1], [0, 0]]]", "two boards"),
        ("RGB/GBR/BBR", "A1 holds 'R', but colours cannot be letters"),
        ("Colours\nRGB\nGBR\nBBR", "A1 holds 'R' on line 2, but colours cannot be letters"),
        ("RGY\nYYY\nYYY", "colours cannot be letters"),
        ("red green blue\nblue red red", "colours cannot be letters"),
        ("RGB\nWWW\nKKK", "A1 holds 'R' on line 1, but colours cannot be letters"),
        ("RGB\nYYY\nYYY", "A1 holds 'R' on line 1, but colours cannot be letters"),
        ("YYY\nYYY\nRGB", "A3 holds 'R' on line 3, but colours cannot be letters"),
        ("ABC\nBCA\nCAB", "A1 holds 'A' on line 1, but colours cannot be letters"),
        ("Y Y Y\nY B Y\nA B C", "B2 holds 'B' on line 2, but colours cannot be letters"),
        ("A Y Y\nB A Y\nC Y Y", "A1 holds 'A' on line 1, but colours cannot be letters"),
        ("n/a,0,1\n0,1,0\n1,1,0", "A1 holds 'n/a' on line 1"),
        ("A,B,C\n1,0,1\n0,#DIV/0!,0", "B2 holds '#DIV/0!' on line 3"),
        ("RGB\n..R\nG..", "A1 holds 'R' on line 1"),
        ("0000\n0RGB", "B2 holds 'R' on line 2"),
        ("off off\noff off\nred blue", "A3 holds 'red' on line 3"),
        ("A B C\nR G G\nG R R", "A1 holds 'R' on line 2, .* on="),
        ("1\n" * 100_001, "100,000 rows"),
        ("Note: 0 means lit\n101\n010", "on="),
    ],
    ids=lambda value: value[:40],
)
def test_refusals_name_the_place(text, cause):
    with pytest.raises(ValueError, match=cause):
        Board(text)


@pytest.mark.parametrize("text", [" Day\n...\n...", "DAY\n000\n000", "A B C\n. . .\n. . ."])
def test_a_dark_board_may_have_a_title_or_labels_as_wide_as_a_row(text):
    assert Board(text) == [[0, 0, 0], [0, 0, 0]]


@pytest.mark.parametrize("gap", ["", " ", ","])
def test_no_outer_row_of_lettered_colours_is_skipped(gap):
    for outer, inner in product(product("RGBW", repeat=3), ["YYY", "KKK", "...", "RYR"]):
        outer_line, inner_line = gap.join(outer), gap.join(inner)
        with pytest.raises(ValueError, match=f"A1 holds '{outer[0]}' on line 1"):
            Board(f"{outer_line}\n{inner_line}\n{inner_line}")
        if inner in ("YYY", "..."):  # which would be a board by themselves
            with pytest.raises(ValueError, match=f"A3 holds '{outer[0]}' on line 3"):
                Board(f"{inner_line}\n{inner_line}\n{outer_line}")


# Every printable character but those that part cells, and some that people paste.
MARKS = sorted(set(string.printable[:94] + "●○■□─┼│×·第三") - set(",;&|"))
LOOK_LIKE_LINES = "-+=_:─┼"
two_marks = st.lists(
    st.sampled_from(MARKS) | st.sampled_from(LOOK_LIKE_LINES), min_size=2, max_size=2, unique=True
)
grids = st.tuples(st.integers(2, 5), st.integers(2, 6)).flatmap(bits)


def typed(cells, dark, lit, gap=""):
    return "\n".join(gap.join(lit if cell else dark for cell in row) for row in cells)


@settings(max_examples=1500)
@given(two_marks, grids, st.sampled_from(["", " ", ",", "\t", "|"]))
def test_for_any_two_marks_a_board_is_read_as_typed_or_refused(marks, cells, gap):
    dark, lit = marks
    text = typed(cells, dark, lit, gap)
    assume(dark.lower() != lit.lower() or cells.any())  # alone, x is taken for the X of on=
    assert np.array_equal(Board(text, on=lit), cells), text
    with suppress(ValueError):
        # With no lit mark named, the usual meanings of the marks decide which is lit.
        read = np.asarray(Board(text))
        assert read.shape == cells.shape, text
        assert all(len(set(read[cells == value])) <= 1 for value in (0, 1)), text


@pytest.mark.parametrize(("above", "below"), [("", ""), ("Level 3\n\n", "\nby me"), ("4x3\n", "")])
def test_every_board_of_plus_and_minus_is_read_whole(above, below):
    for top, bottom in product(product((0, 1), repeat=4), repeat=2):
        cells = [top, (0, 0, 0, 0), bottom]
        assert Board(above + typed(cells, "-", "+") + below) == cells


@settings(max_examples=300)
@given(st.text(string.ascii_letters, min_size=3, max_size=3), st.data())
def test_colours_as_letters_never_give_a_smaller_board(letters, data):
    cells = data.draw(arrays(np.int64, (3, 4), elements=st.integers(0, 2)))
    assume(letters.isupper() or letters.islower())
    with suppress(ValueError):
        text = "\n".join("".join(letters[cell] for cell in row) for row in cells)
        assert Board(text, states=3).shape == cells.shape, text


def saved_text(cells):
    np.savetxt(file := io.StringIO(), cells)
    return file.getvalue()


WRITERS = [
    str,
    repr,
    saved_text,
    lambda cells: str(cells.tolist()),
    lambda cells: repr(cells.astype(np.int8)),
    lambda cells: str(cells.astype(float)),
    lambda cells: pd.DataFrame(cells).to_string(),
    lambda cells: pd.DataFrame(cells).to_csv(),
    lambda cells: pd.DataFrame(cells).to_csv(sep="\t", header=False, index=False),
    lambda cells: "My board\r\n" + pd.DataFrame(cells * 1.0).to_csv(sep=";", lineterminator="\r\n"),
]


@settings(max_examples=150)
@given(st.integers(2, 12), st.integers(2, 6), st.sampled_from([2, 3, 4, 5, 30]), st.data())
def test_round_trips(states, rows, cols, data):
    cells = data.draw(arrays(np.int64, (rows, cols), elements=st.integers(0, states - 1)))
    board = Board(cells, states=states)
    texts = [str(board), repr(board), *(write(cells) for write in WRITERS)]
    if states == 2:
        texts += [repr(cells == 1), repr(GF2(cells)), str(pd.DataFrame(cells == 1).to_string())]
    for text in texts:
        assert np.array_equal(Board(text, states=states), cells), text


@settings(max_examples=200)
@given(
    arrays(np.int64, (3, 4), elements=st.integers(0, 1)), st.sampled_from(["", " ", ","]), st.data()
)
def test_one_slip_never_changes_the_shape(cells, gap, data):
    rows = [[str(value) for value in row] for row in cells]
    row, col = data.draw(st.tuples(st.integers(0, 2), st.integers(0, 3)))
    rows[row][col] = data.draw(st.sampled_from(["", "l", "O", "2", "4", "11", "a", "?", "ab"]))
    with pytest.raises(ValueError):
        Board("\n".join(gap.join(row) for row in rows))


@pytest.mark.parametrize("marks", ["01", ".X", "-+"])
@pytest.mark.parametrize("gap", ["", " ", ","])
def test_no_mistyped_key_drops_an_outer_row(marks, gap):
    cells = [[1, 0, 1], [0, 1, 0], [0, 0, 1]]
    for key, row, col in product(string.printable[:94], (0, 2), range(3)):
        rows = [[marks[cell] for cell in line] for line in cells]
        rows[row][col] = key
        with suppress(ValueError):
            text = "\n".join(map(gap.join, rows))
            assert len(Board(text)) == 3, text


PIECES = [
    *"01x.#O2A-/|,;&\t\n []()\"'=:+",
    "on",
    "Board(",
    "3x4",
    "Level ",
    "1.",
    "\\\\",
    "nan",
    "²",
]


@settings(max_examples=1500)
@given(
    st.text() | st.lists(st.sampled_from(PIECES), max_size=25).map("".join),
    st.sampled_from([2, 3, 12]),
    st.sampled_from([None, None, "#", "on"]),
)
def test_any_text_gives_a_board_or_our_own_value_error(text, states, on):
    try:
        assert Board(text, states=states, on=on).vector.size
    except ValueError as error:
        assert str(error).endswith(".") and "\n" not in str(error)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_files(tmp_path, encoding):
    (path := tmp_path / "board.csv").write_bytes(
        "Café puzzle\r\n1;0;0\r\n0;1;1\r\n".encode(encoding)
    )
    assert Board.read(path) == ROWS


def test_unreadable_files(tmp_path):
    (tmp_path / "book.xlsx").write_bytes(b"PK\x03\x04rest")
    for name, cause in [("book.xlsx", "CSV"), ("missing", "Cannot read"), ("", "Cannot read")]:
        with pytest.raises(ValueError, match=cause):
            Board.read(tmp_path / name)


def test_a_label_before_a_dark_square_is_no_numbered_list():
    assert Board("  A B\n1 . X\n2 . .") == [[0, 1], [0, 0]]


@pytest.mark.parametrize("content", [b"", b"\xef\xbb\xbf", b"\xff\xfe"])
def test_an_empty_file_is_called_empty(tmp_path, caplog, content):
    (tmp_path / "board.csv").write_bytes(content)
    with pytest.raises(ValueError, match="is empty"):
        Board.read(tmp_path / "board.csv")
    assert not caplog.records
