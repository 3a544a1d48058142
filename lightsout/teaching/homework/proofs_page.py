"""The class's proofs, for the teacher to read."""

from html import escape

from ...notation.prose import prose_html
from ..pages import link, page
from ..rosters import name_with_id
from .assignments import Assignment
from .scores import SCORES
from .totals import Result, out_of
from .verdicts import BLANK

PROOFS = "proofs.html"


def written(text: str) -> str:
    return f'<div class="written">{prose_html(text)}</div>' if text else BLANK


def proofs_page(assignment: Assignment, worth: int, results: list[Result]) -> bytes:
    parts = [f"<p>Type each score, out of {worth}, in {link(SCORES, SCORES)}, and mark again.</p>"]
    for place, number in enumerate(assignment.proof_numbers, 1):
        parts.append(f"<h2>Proof {place}, which is question {number}</h2>")
        parts.append(f"<p>{prose_html(assignment.proof(number) or '')}</p>")
        for result in results:
            if (answers := result.answers) is None:
                continue
            text, score = answers.texts[number], result.scores.proofs[place - 1]
            anchor = f"proof-{place}-{result.student.line}"
            parts.append(f'<h3 id="{anchor}">{escape(name_with_id(result.student))}</h3>')
            parts.append("" if score is None else f"<p>Scored {out_of(score, worth)}.</p>")
            parts.append(typeset := written(text))
            if "<math" in typeset:
                parts.append(
                    f"<details><summary>As typed</summary><pre>{escape(text)}</pre></details>"
                )
            if answers.unread:
                found = "".join(map(written, answers.unread))
                parts.append(f"<p>Elsewhere in the notebook, in no answer cell:</p>{found}")
            if result.handed_in and (files := "; ".join(result.handed_in.attachments)):
                parts.append(f"<p>Also sent, and not read: {escape(files)}</p>")
    return page(f"{assignment.title}: proofs", parts)
