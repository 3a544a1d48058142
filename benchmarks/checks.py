"""How long a check takes to answer the lessons' own solutions, and their known wrong answers."""

import time

import lightsout as lo
from tests.course.answers import ANSWERS, as_code
from tests.course.lessons import EXERCISES, attempt, namespaces


def seconds(name: str) -> float:
    """The first of these makes the cases, as a learner's first try does."""
    exercise = EXERCISES[name]
    namespaces(exercise.lesson)
    answers = [as_code(exercise.variable, answer) for answer, _ in ANSWERS[name]]
    times, check = [], lo.check

    def timed(*arguments: object) -> object:
        start, feedback = time.perf_counter(), check(*arguments)
        times.append(time.perf_counter() - start)
        return feedback

    lo.check = timed
    for source in [exercise.solution, *answers]:
        attempt(exercise, source)
    lo.check = check
    return max(times)


if __name__ == "__main__":
    for taken, name in sorted(((seconds(name), name) for name in EXERCISES), reverse=True)[:5]:
        print(f"{name}: {taken:.2f} s")
