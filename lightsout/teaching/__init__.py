"""At the teacher's desk: rosters, worksheets, homework and marks."""
