"""What earlier runs marked, so that work that has changed or gone since then is noticed."""

from hashlib import sha256
from typing import Any

from ..rosters.directory import shown_id
from .totals import Result


class History:
    def __init__(self, seen: dict[str, Any]) -> None:
        """`seen` has, by ID, each student's file and their proofs' checksums. It is updated."""
        self._before, self._seen = dict(seen), seen

    def file_of(self, result: Result) -> str | None:
        file: str | None = self._before.get(shown_id(result.student), {}).get("file")
        return file

    def compared(self, result: Result) -> Result:
        """A score is for the proof that the teacher read, which is the last run's."""
        if result.handed_in is None or result.answers is None:
            return result
        texts = [result.answers.texts[n] for n in result.scheme.assignment.proof_numbers]
        proofs = [sha256(text.encode(errors="replace")).hexdigest()[:16] for text in texts]
        earlier = self._before.get(key := shown_id(result.student), {}).get("proofs", proofs)
        self._seen[key] = {"file": result.handed_in.file, "proofs": proofs}
        compared = zip(earlier, proofs, result.scores.proofs, strict=False)
        is_rewritten = any(old != new and score is not None for old, new, score in compared)
        return result._replace(is_rewritten=is_rewritten)
