"""The checks of the course's exercises: one module a lesson, and one variable an exercise."""

from dataclasses import replace
from importlib import import_module

from ..exercises import Feedback, FunctionExercise, Question, record
from ..exercises.progress import Progress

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
        "outside_the_span",
        "prove_sums_solvable",
        "count_the_ones",
        "one_way_matrix",
    ],
    "04_elimination": [
        "reduce_by_hand",
        "count_solutions",
        "independent",
        "prove_26_dependent",
        "inverse",
    ],
    "05_quiet_patterns": [
        "quiet_by_hand",
        "choose_a_basis",
        "shortest",
        "solutions_on_nine",
        "prove_15_is_enough",
    ],
    "06_parity": [
        "judge_by_parity",
        "rescue_a_light",
        "mend_criterion",
        "prove_mirror_solvable",
        "find_a_witness",
    ],
    "07_board_size": [
        "squares_to_adjust",
        "next_by_mirrors",
        "line_nullity",
        "prove_nullity_bound",
        "mend_share",
    ],
    "08_hardest_boards": [
        "win_in_par",
        "errors_corrected",
        "prove_parts_shortest",
        "least_distance",
        "count_the_hardest",
    ],
    "09_polynomials": [
        "next_polynomial",
        "prove_single_power",
        "doubling_rule",
        "multiply_polynomials",
    ],
    "10_more_colours": [
        "undo_in_three",
        "win_any_colour",
        "prove_two_by_two",
        "reciprocal",
        "solutions_with_six",
    ],
    "11_other_rules": [
        "mend_can_clear",
        "win_round_a_hole",
        "prove_row_and_column",
        "seven_lights",
        "win_lit_only",
    ],
    "12_graphs": [
        "win_on_a_tree",
        "complete_graph",
        "prove_same_parity",
        "beat_all_on",
        "twin_pairs",
    ],
}
LESSON_OF = {name: lesson for lesson, names in OUTLINE.items() for name in names}
# Listed here so that a check loads its own lesson's module, and no other.
EXERCISES = {
    lesson: [name for name in names if not name.startswith("prove_")]
    for lesson, names in OUTLINE.items()
}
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
    return Progress(OUTLINE, done, last_lesson(record.entries()) or "", warning)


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
        import_module(f"{__name__}.lesson_{lessons[0]}"), name
    )
    return exercise
