"""Finding a roster's students by an ID or a name."""

import re
from collections import defaultdict

from ..ids import ROUNDED, id_key, whole_id
from .columns import bare
from .students import Roster, Student


def ids_of(student: Student) -> list[str]:
    """Any of a student's IDs will do, unless the teacher chose one. With none, their name will."""
    ids = [student.key] if student.key else [each for each in student.ids.values() if each]
    return list(map(whole_id, ids)) or [student.name]


def shown_id(student: Student) -> str:
    has_id = student.key or any(student.ids.values())
    return ids_of(student)[0] if has_id else f"line {student.line}"


def name_with_id(student: Student) -> str:
    """With an ID, since there may be a namesake."""
    return f"{student.name} ({shown_id(student)})"


def either_of(students: list[Student]) -> str:
    return " or ".join(map(name_with_id, students[:3]))


def words_of(name: str) -> list[str]:
    return [*filter(None, map(bare, re.split(r"[\s_,./\\-]", name)))]


class Directory:
    def __init__(self, roster: Roster) -> None:
        self.roster = roster
        self._by_id, self._by_name = defaultdict(list), defaultdict(list)
        self._words: list[tuple[Student, set[str]]] = []
        for student in roster.students:
            for each in filter(ROUNDED.fullmatch, student.ids.values()):
                raise ValueError(
                    f"Line {student.line} of the roster has the ID {each}, which a spreadsheet has "
                    "rounded: export the roster again, and use it as it comes."
                )
            ids = {*ids_of(student), *filter(None, student.ids.values()), shown_id(student)}
            for each in set(map(id_key, ids)):
                self._by_id[each].append(student)
            words = words_of(student.name) if roster.has_names else []
            self._words.append((student, set(words)))
            # The family name may come first or last, and Canvas runs the words together.
            for each in {"".join(words[start:] + words[:start]) for start in range(len(words))}:
                self._by_name[each].append(student)

    def with_id(self, text: str) -> list[Student]:
        """In any column."""
        return self._by_id.get(id_key(text), [])

    def with_name(self, name: str) -> list[Student]:
        return self._by_name.get("".join(words_of(name)), [])

    def with_name_like(self, name: str) -> list[Student]:
        """One of the two may have more words, such as a middle name or a group's."""
        given = set(words_of(name))
        return [
            student
            for student, words in self._words
            if len(words & given) == min(len(words), len(given)) > 1
        ]
