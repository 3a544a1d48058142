import io
import json
import os
import subprocess
import sys

import pytest

import lightsout as lo
from lightsout.cli import main


def run_solve(capsys, *words):
    status = main(["solve", *words])
    output = capsys.readouterr()
    return status, output.out, output.err


def test_solve_prints_the_board_and_presses_in_a_form_that_reads_back(capsys):
    status, out, _ = run_solve(capsys, "102/211/022", "--states", "3", "--target", "uniform")
    board, target, presses, words = out.split("\n\n")
    assert status == 0 and words.endswith("Press B2, C2 twice, A3.\n")
    assert lo.Board(board, states=3) == lo.Board("102/211/022", states=3)
    assert lo.press(lo.Board(board, states=3), presses) == lo.Board(target, states=3)


@pytest.mark.parametrize(
    ("words", "board", "rules"),
    [
        (["-xx-|x---|--xx|", "--wrap"], ".XX./X.../..XX", lo.grid(3, 4, wrap=True)),
        (["--holes", "B2", "--", "--x/x--/---"], "..X/X../...", lo.grid(3, holes="B2")),
        (["#O/OO", "--on", "#", "--pattern", "hex"], "X./..", lo.grid(2, pattern="hex")),
        (
            ["1000", "--shape", "2x2", "--offsets", "-1,0 0,0"],
            "X./..",
            lo.grid(2, pattern=[(-1, 0), (0, 0)]),
        ),
        (
            ["1 0 0 1", "--graph", "1-2 2-10 10-11"],
            [1, 0, 0, 1],
            lo.graph([(0, 1), (1, 2), (2, 3)]),
        ),
        (["110", "--wiring", "0,1 1"], [1, 1, 0], lo.wiring([[0, 1], [1]], lights=3)),
        (["../.."], "../..", lo.grid(2)),
        (["X...."], "X....", lo.grid(1, 5)),
    ],
)
def test_solve_options_make_the_same_rules(capsys, words, board, rules):
    expected = lo.solve(board, rules)
    status, out, _ = run_solve(capsys, "--json", *words)
    fields = json.loads(out)
    assert status == (0 if expected else 1) == run_solve(capsys, *words)[0]
    assert fields == {name: getattr(expected, name) for name in fields}
    assert {"solvable", "target", "count", "presses", "length", "proved_shortest", "witness"} < set(
        fields
    )


def test_solve_reads_a_file_or_standard_input(tmp_path, monkeypatch, capsys):
    content = "Level 1\r\n1,1\r\n1,0\r\n".encode("utf-16")
    (tmp_path / "board").write_bytes(content)
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(content)))
    for source in [str(tmp_path / "board"), "-"]:
        assert run_solve(capsys, source)[1].endswith("Press A1.\n")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([], "Give a BOARD"),
        (["missing.csv"], "Cannot read missing.csv"),
        (["#O/O#"], "--on"),
        (["100011001"], "--shape 3x3"),
        (["012/000"], "--states"),
        (["XX/XX", "--holes", "A1"], "A1 is a hole"),
        (["XX/XX", "--offsets", "up"], "--offsets '0,0 0,1'"),
        (["XX", "--graph", "a-b", "--wrap"], "for grids"),
        (["XX/XX", "--target", "XXX"], "In the target: This board is 1×3, but 2×2"),
        (["XX/XX", "--target", "#O/OO"], "In the target: A1 holds '#'"),
        (["XX/XX", "--target", "#O/OO"], "--on"),
        (["XX/XX", "--wiring", "0,1 2,3", "--target", "X./../.."], "In the target"),
        (["X" * 100_001], "too long to print: add --json"),
        (["101", "--wiring", "1,2 2,3"], "counted the lights from 1"),
        (["123/231", "--states", "3"], "count from 0 by subtracting 1, or give --states 4."),
        (["x states=3/x x"], "holds 'states=3'"),
        (["RGB/GBR/BBR", "--states", "3"], "colours cannot be letters"),
    ],
)
def test_solve_refuses_in_one_line(capsys, words, cause):
    status, out, err = run_solve(capsys, *words)
    assert (status, out, err.count("\n")) == (2, "", 1) and cause in err


def test_output_survives_a_narrow_encoding(monkeypatch):
    monkeypatch.setattr("sys.stdout", io.TextIOWrapper(narrow := io.BytesIO(), "ascii"))
    assert main(["solve", "XX", "--graph", "Łódź-Kraków"]) == 0
    sys.stdout.flush()
    assert b"Krak\\xf3w" in narrow.getvalue()


@pytest.mark.parametrize("rules", [["--wiring", "0,1 2,3"], ["--graph", "a-b c-d"]])
def test_a_target_is_laid_out_as_freely_as_the_board(capsys, rules):
    status, out, _ = run_solve(capsys, "XX/..", *rules, "--target", "../XX", "--json")
    fields = json.loads(out)
    assert (status, fields["target"], fields["length"]) == (0, [0, 0, 1, 1], 2)


def test_a_board_that_looks_like_ruled_lines_keeps_its_rows(capsys):
    status, out, _ = run_solve(capsys, "--pattern", "row-column", "--", "-+--\n----\n----\n+--+")
    assert status == 0 and "9 presses" in out


@pytest.mark.parametrize("size", [3, 300])
def test_a_closed_pipe_is_quiet_and_does_not_mean_impossible(tmp_path, size):
    (tmp_path / "big.txt").write_text(("X" * size + "\n") * size)
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "lightsout", "solve", tmp_path / "big.txt"]
    done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def test_a_crash_does_not_mean_impossible(monkeypatch, capsys):
    monkeypatch.setattr("lightsout.cli.solve.solve", lambda *arguments, **options: 1 / 0)
    status, _, err = run_solve(capsys, "X./..")
    assert status == 70 and "ZeroDivisionError" in err


def test_standard_input_has_the_limit_of_a_file(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"X" * 20_000_001)))
    assert "over 20 MB" in run_solve(capsys, "-")[2]


def test_an_underscore_is_a_hole_so_the_printed_board_is_the_same_puzzle(capsys):
    options = ["--states", "3", "--target", "uniform"]
    _, out, _ = run_solve(capsys, "120/201/012", "--holes", "B2", *options)
    assert "6 presses" in out
    for board in ("120/2_1/012", out.split("\n\n")[0]):
        assert run_solve(capsys, board, *options)[1] == out
