"""The checks of the exercises: one module a lesson, and one variable an exercise."""
