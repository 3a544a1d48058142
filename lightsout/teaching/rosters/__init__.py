"""Class lists.

`tables` turns a file into rows, `columns` finds the names and IDs, `exports` describes each
learning system's format, `students` decides which rows are people, and `directory` finds them.
"""

from .directory import Directory, name_with_id
from .students import Roster, Student, read_roster

__all__ = ["Directory", "Roster", "Student", "name_with_id", "read_roster"]
