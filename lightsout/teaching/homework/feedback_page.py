"""The page that goes back to one student."""

from fractions import Fraction

from ...notation.prose import prose_html
from ..pages import page
from .gradebook import Gradebook
from .proofs_page import written
from .totals import Result, out_of, points


def feedback_page(result: Result, gradebook: Gradebook, questions: str) -> bytes:
    scheme, scores, assignment = result.scheme, result.scores, result.scheme.assignment
    summary = []
    if (total := result.total) is not None:
        summary.append(f"<b>Your mark is {out_of(total, scheme.most)}.</b>")
        if gradebook.out_of != scheme.most:
            summary.append(
                f"That is {gradebook.mark(total)} of {points(gradebook.out_of)} in the gradebook."
            )
    if scores.override is not None:
        summary.append("Your teacher set this mark.")
    if result.handed_in:
        summary.append(
            f"You have {result.outcomes.count('right')} of {len(result.outcomes)} right."
        )
    if result.is_waiting or (assignment.proofs and not scheme.proof_points):
        summary.append("Your teacher reads the proofs, which are not counted here.")
    parts = [f"<p>{' '.join(summary)}</p>"]
    if scores.comment:
        parts.append(f"<h2>Your teacher's comment</h2>{written(scores.comment)}")
    parts.append(questions)
    for number, score in zip(assignment.proof_numbers, scores.proofs, strict=True):
        if result.answers is None:
            break
        is_scored = (
            scheme.proof_points
            and not result.is_rewritten
            and (score is not None or not result.has_proof(number))
        )
        scored = f": {out_of(score or Fraction(), scheme.proof_points)}" if is_scored else ""
        parts.append(f"<h2>{number}. A proof{scored}</h2>")
        parts.append(f"<p>{prose_html(assignment.proof(number) or '')}</p>")
        parts.append(written(result.answers.texts[number]))
    return page(f"{assignment.title}: {result.student.name}", parts)
