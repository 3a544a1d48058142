from pathlib import Path

import pytest

from lightsout.cli import main
from lightsout.teaching.homework.notebook import write_notebook

from .classes import ROSTER, WEEK_3


@pytest.fixture
def desk(tmp_path, monkeypatch):
    """A teacher's folder, with a homework, a roster and room for submissions."""
    monkeypatch.chdir(tmp_path)
    Path("in").mkdir()
    Path("posted.ipynb").write_bytes(write_notebook(WEEK_3))
    Path("class.csv").write_text(ROSTER, "utf-8")


@pytest.fixture
def lightsout(capsys):
    return lambda *words: (main(words), *capsys.readouterr())


@pytest.fixture
def mark(lightsout, desk):
    return lambda *options, source="in": lightsout(
        "mark", "posted.ipynb", source, "--roster", "class.csv", "--out", "out", *options
    )
