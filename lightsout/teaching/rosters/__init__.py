"""Class lists.

`tables` turns a file into rows, `columns` finds the names and IDs, `exports` describes each
learning system's format, and `students` decides which rows are people.
"""

from .students import Roster, Student, read_roster

__all__ = ["Roster", "Student", "read_roster"]
