"""The checks of the course's exercises: one module a lesson, and one variable an exercise."""

from collections.abc import Sequence
from dataclasses import replace
from importlib import import_module
from typing import TYPE_CHECKING

from ..judging import Feedback, FunctionExercise, Question
from ..storage import record
from . import skills
from .map import Progress

if TYPE_CHECKING:
    from ..widgets.practice import Practice

# Each lesson's exercises in order. A proof has no check: its name is that of the learner's tick.
OUTLINE = {
    "00_start_here": ["two_presses", "count_lit"],
    "01_rules": [
        "mend_press",
        "cancel_repeats",
        "still_to_press",
        "prove_any_goal",
        "try_everything",
        "win_uphill",
    ],
    "02_chasing": [
        "chase_by_hand",
        "mend_chase",
        "win_by_table",
        "combine_lines",
        "short_table",
        "prove_top_row_decides",
    ],
    "03_matrix": [
        "one_equation",
        "in_the_span",
        "prove_sums_solvable",
        "count_the_ones",
        "one_way_matrix",
    ],
    "04_elimination": [
        "reduce_by_hand",
        "find_pivot",
        "clear_column",
        "count_solutions",
        "read_solution",
        "prove_26_dependent",
    ],
    "05_quiet_patterns": [
        "quiet_by_hand",
        "read_quiet_pattern",
        "choose_a_basis",
        "shortest",
        "solutions_on_nine",
        "prove_15_is_enough",
    ],
    "06_parity": [
        "judge_by_parity",
        "rescue_a_light",
        "prove_mirror_solvable",
        "lights_to_add",
        "find_a_witness",
    ],
    "07_board_size": [
        "squares_to_adjust",
        "multiply_matrices",
        "next_by_mirrors",
        "line_nullity",
        "prove_nullity_bound",
        "two_ranks",
    ],
    "08_hardest_boards": [
        "win_in_par",
        "errors_corrected",
        "prove_parts_shortest",
        "least_distance",
        "count_the_hardest",
    ],
    "09_polynomials": [
        "shifted_polynomial",
        "prove_single_power",
        "doubling_rule",
        "multiply_polynomials",
    ],
    "10_more_colours": [
        "undo_in_three",
        "win_any_colour",
        "mend_quiet_pattern",
        "prove_two_by_two",
        "reciprocal",
        "solutions_with_six",
    ],
    "11_other_rules": [
        "one_way_witness",
        "win_round_a_hole",
        "prove_row_and_column",
        "seven_lights",
        "win_lit_only",
    ],
    "12_graphs": [
        "win_on_a_tree",
        "complete_graph",
        "twin_pairs",
        "prove_same_parity",
        "beat_all_on",
        "prove_diagonal_solvable",
    ],
    "13_real_numbers": [
        "reduce_with_fractions",
        "prove_subspace",
        "parametric_solution",
        "column_space_basis",
        "best_line",
    ],
    "14_maps_and_inverses": [
        "inverse",
        "prove_inverse_of_product",
        "compose_maps",
        "invert_by_hand",
        "find_coordinates",
        "determinant_by_hand",
    ],
    "15_eigenvectors": [
        "light_themselves",
        "prove_inverse_eigenvalue",
        "find_eigenvalues",
        "eigenspace_basis",
        "diagonalise",
        "fifth_power",
    ],
}
# These are off the map, but learners' copies of a released lesson still call them.
RETIRED = {
    "outside_the_span": "03_matrix",
    "independent": "04_elimination",
    "mend_criterion": "06_parity",
    "mend_share": "07_board_size",
    "next_polynomial": "09_polynomials",
    "mend_can_clear": "11_other_rules",
}
LESSON_OF = {name: lesson for lesson, names in OUTLINE.items() for name in names} | RETIRED
# Listed here so that a check loads its own lesson's module, and no other.
EXERCISES = {
    lesson: [name for name in names if not name.startswith("prove_")]
    + [name for name, home in RETIRED.items() if home == lesson]
    for lesson, names in OUTLINE.items()
}
LAST_OF_CORE, FIRST_OF_REALS = 7, 13
NOT_KEPT = "This folder has no record, so the map lasts only until Python restarts."


def check(exercise: str | Question | FunctionExercise, answer: object) -> Feedback:
    """Judge an answer to one of the course's exercises, given by name, or to one of your own.

    >>> check("count_lit", lambda lights: lights.sum()).status
    'right'
    """
    if isinstance(exercise, Question | FunctionExercise):
        return exercise.check(answer)
    feedback = find(exercise).check(answer)
    if feedback and exercise not in record.done():
        record.add(exercise, "done")
    elif last_lesson(record.entries()) != LESSON_OF.get(exercise):
        record.add(exercise, "seen")
    if feedback and (warning := record.trouble()):
        return replace(feedback, details=(*feedback.details, warning))
    return feedback


def progress() -> Progress:
    """A map of the course, from the record in this folder."""
    done = record.done() & LESSON_OF.keys()
    warning = record.trouble() if record.is_kept() else NOT_KEPT
    taught = {lesson: skills.taught_in(int(lesson[:2])) for lesson in OUTLINE}
    mastered = record.mastered() & set(skills.SKILLS)
    return Progress(OUTLINE, done, last_lesson(record.entries()) or "", warning, taught, mastered)


def practice(skill: str | Sequence[str] | None = None) -> "Practice":
    """Questions without end, on one skill or several.

    With none named, all are on offer, and it starts with one that is reached and not mastered.
    """
    from ..widgets.practice import Practice

    offered = skills.SKILLS if skill is None else skills.read_skills(skill)

    def choose() -> str:
        reached, mastered = _reached() if skill is None else offered, record.mastered()
        return next((name for name in reached if name not in mastered), reached[-1])

    return Practice({name: skills.TABLE[name].title for name in offered}, skills.deal, choose)


def _reached() -> list[str]:
    """The skills of the lessons that have been worked in, and of those that they build on."""
    worked = {0, *(int(LESSON_OF[e.name][:2]) for e in record.entries() if e.name in LESSON_OF)}
    furthest = max(worked)
    lessons = {*worked, *range(min(furthest, LAST_OF_CORE) + 1), *range(FIRST_OF_REALS, furthest)}
    return [name for lesson in sorted(lessons) for name in skills.taught_in(lesson)]


def last_lesson(entries: list[record.Entry]) -> str | None:
    return next((LESSON_OF[e.name] for e in reversed(entries) if e.name in LESSON_OF), None)


def find(name: str) -> Question | FunctionExercise:
    lessons = [each for each, names in EXERCISES.items() if isinstance(name, str) and name in names]
    if not lessons:
        raise ValueError(
            f"There is no exercise {name!r:.40}: keep the name that the lesson gave, and put "
            "your answer second."
        )
    if len(lessons) > 1:
        raise ValueError(
            f"Lessons {' and '.join(lessons)} both have an exercise {name!r}: rename the newer one."
        )
    exercise: Question | FunctionExercise = getattr(
        import_module(f"{__name__}.checks.lesson_{lessons[0]}"), name
    )
    return exercise
