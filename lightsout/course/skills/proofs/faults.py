"""The classic faults, which many theorems invite.

Word a faulty line as a sound one would be, so that only its mathematics gives it away.
"""

from ....judging.kinds.proofs import Fault


def circular(words: str) -> Fault:
    return Fault(words, "assumes what is to be proved.")


def one_example(words: str) -> Fault:
    return Fault(words, "argues from one example, but the claim is about every case.")


def commuting(words: str) -> Fault:
    return Fault(words, "changes the order of a product of matrices, which can change its value.")


def dividing(words: str) -> Fault:
    return Fault(
        words, "divides by a matrix. To cancel one takes an inverse, and this may have none."
    )


def backwards(words: str) -> Fault:
    return Fault(
        words,
        "goes the wrong way. Scalars of 0 give 0 for any vectors: show that no other scalars do.",
    )
