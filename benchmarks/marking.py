"""Marking a large class, from the zip to the files, as the command does it."""

import contextlib
import csv
import io
import json
import tempfile
import zipfile
from pathlib import Path
from typing import Any

from lightsout.cli import main
from lightsout.exercises import SKILLS
from lightsout.teaching.homework.assignments import assign
from lightsout.teaching.homework.judging import WORKERS
from lightsout.teaching.homework.notebook import write_notebook

from .measuring import measure

STUDENTS = 300


def hand_in(folder: Path, skills: tuple[str, ...]) -> None:
    """Each notebook holds its questions' pictures, and every third answer is a neighbour's."""
    assignment = assign("Benchmark", skills, ["Prove it."])
    (folder / "posted.ipynb").write_bytes(write_notebook(assignment))
    roster, expected = ["Name,ID"], []
    with zipfile.ZipFile(folder / "in.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for student in map(str, range(1, STUDENTS + 1)):
            notebook = json.loads(
                write_notebook(assignment).replace(b"ID: ", f"ID: {student}".encode())
            )
            cells, score = {cell["id"]: cell for cell in notebook["cells"]}, 0
            for number in range(1, len(skills) + 1):
                question = assignment.question(student, number)
                is_copied = (number + int(student)) % 3 == 0
                answer = (
                    assignment.question(f"{student}x", number) if is_copied else question
                ).solution
                score += bool(question.check(answer))
                cells[f"answer-{number}"]["source"] += answer
                shown = {"output_type": "display_data", "data": {"text/html": question.html}}
                cells[f"question-{number}"]["outputs"] = [shown]
            archive.writestr(f"{student}/homework.ipynb", json.dumps(notebook))
            roster.append(f"Student {student},{student}")
            expected.append(str(score))
    (folder / "class.csv").write_text("\n".join(roster))
    (folder / "expected.txt").write_text(" ".join(expected))


def marking(folder: Path) -> Any:
    def work() -> int:
        with contextlib.chdir(folder), contextlib.redirect_stdout(io.StringIO()):
            return main(["mark", "posted.ipynb", "in.zip", "--roster", "class.csv", "--out", "out"])

    def is_right(status: int) -> bool:
        rows = csv.DictReader((folder / "out/gradebook.csv").read_text().splitlines())
        return [row["Benchmark"] for row in rows] == (folder / "expected.txt").read_text().split()

    return work, is_right


if __name__ == "__main__":
    for skills in (SKILLS[2:10], SKILLS):
        with tempfile.TemporaryDirectory() as scratch:
            hand_in(Path(scratch), skills)
            seconds, peak = measure(marking, Path(scratch), workers=WORKERS)
        print(f"{STUDENTS} submissions of {len(skills)} questions: {seconds:.0f} s, {peak:.0f} MB.")
