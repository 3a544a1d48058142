"""What makes a lesson true, in any edition of the course.

`running` runs a notebook, both to save its outputs and to check them. `plugin` has nbval compare
those, and adds a test for each of `numbers`, `solutions`, `references` and `declarations`.
"""
