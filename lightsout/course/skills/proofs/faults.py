"""The classic faults, which many theorems invite."""

from ....judging.kinds.proofs import Fault


def circular(words: str) -> Fault:
    return Fault(words, "assumes what is to be proved.")


def one_example(words: str) -> Fault:
    return Fault(words, "argues from one example, but the claim is about every case.")


def commuting(words: str) -> Fault:
    return Fault(words, "changes the order of a product of matrices, which can change its value.")


def dividing(words: str) -> Fault:
    return Fault(
        words, "divides by a matrix. You can only multiply by an inverse that is known to exist."
    )


def backwards(words: str) -> Fault:
    return Fault(
        words,
        "goes the wrong way. Scalars of 0 give 0 for any vectors: show that no other scalars do.",
    )
