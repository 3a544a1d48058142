"""Fuzz the reader of answers: what raises, what is slowest, and how long an ordinary answer takes.

Usage: answers.py [ANSWERS FOR EACH QUESTION]
"""

import statistics
import sys
import time
from collections.abc import Iterator
from random import Random

from lightsout.exercises import SKILLS, Deal, ask, deal

PIECES = [
    *"0123456789 ,;:/()[]{}<>+-*=^.'\"|_$&!\n√½²ᵀ₁±∈−λ\u200b\0",
    *("x", "x1", "x2", "t", "s", "i", "v1", "A1", "q1", "T", "^T", "101", "99", "1e9", "(1,2,3)"),
    *("yes", "no", "not ", " is free", " in R", "for ", " and ", " or ", "span", "sqrt", "rows "),
    *("det A", " solutions", "none", " mod 2", " (twice)", "\\frac", " so ", "≠ 0", ", ", " = "),
]
HOSTILE = [
    *("9^", "(", "-", "√", "x1=", "1,", "t+", "1/", "(1+√2+√3+√5+√7)^9*", "(s+t+1)^20+", "free "),
    *("1/(1+√2+√3+√5+i√7)+", "(√2+√3i,√5+9^40,√7/9^40),", "√999999999989+", "2 (twice) ", "x^300+"),
]


def answers(random: Random, question: Deal, count: int) -> Iterator[str]:
    for piece in HOSTILE:
        for times in (3, 8, 20, question.longest // len(piece) - 1):
            yield from (piece * times + "1", (piece * times)[:-1])
    for _ in range(count):
        noise = "".join(random.choices(PIECES, k=random.choice([1, 1, 2, 3, 5, 9])))
        start = random.randint(0, len(solution := question.solution))
        end = start + random.choice([0, 0, 1, 3])
        yield random.choice([noise, *[solution[:start] + noise + solution[end:]] * 3])


def seconds(question: Deal, answer: str) -> float:
    start = time.perf_counter()
    question.check(answer)._repr_mimebundle_()
    question.preview(answer)
    return (time.perf_counter() - start) / 2


if __name__ == "__main__":
    questions = [deal(skill, seed=1) for skill in SKILLS]
    questions += [ask("eigenspace", "0 -1 0; 1 0 0; 0 0 1", value="i"), ask("inverse", "0")]
    questions += [ask("null_basis", "0 0 0"), ask("solutions", "1 2", b="1", modulus=5)]
    count, times, raised = int(sys.argv[1]) if sys.argv[1:] else 1000, [], 0
    for number, question in enumerate(questions):
        for answer in answers(Random(number), question, count):
            try:
                times.append((seconds(question, answer), answer))
            except Exception as error:
                raised += 1
                print(f"{question.task[:30]} {answer!r:.60} raises {error!r:.80}")
    usual = statistics.median(seconds(question, question.solution) for question in questions)
    slowest, answer = max(times)
    print(f"{len(times) + raised:,} answers, of which {raised} raised")
    print(
        f"A solution takes {1000 * usual:.1f} ms. The slowest took {slowest:.2f} s: {answer!r:.60}"
    )
