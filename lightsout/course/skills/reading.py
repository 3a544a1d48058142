"""Answers modulo 2 or 3, as people type them. A reader never depends on which answer is right."""

import re
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from ...judging.answers import plain, read_board
from ...notation import Array
from ...notation.rationals import DASHES, unlabelled
from ...notation.words import plural
from ...puzzle.board import Board

Reader = Callable[[Any], Any]
PLAIN_DIGITS = str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789", "'\"_")
# What people write round an answer: "mod 2", a transpose, "t in R", "e.g.".
SURROUNDING_WORDS = re.compile(
    r"\(?\bmod(ulo)? ?[23]\)?$|(?<=[)\]])(\^?T|ᵀ)|(for )?\b[a-z] ?(∈|in) ?[ℝR]$|\be\.g\.|such as"  # noqa: RUF001
)


def as_text(answer: Any) -> str:
    """A list or an array reads as Python prints it."""
    value = plain(np.asarray(answer) if isinstance(answer, Board) else answer)
    return _without_surrounding_words(str(value).translate(PLAIN_DIGITS | DASHES))


def _without_surrounding_words(text: str) -> str:
    return SURROUNDING_WORDS.sub("", re.sub(r"(?<=[^.X/\s])\.$", "", text.strip())).strip(" ,")


def ignoring_label(read: Reader) -> Reader:
    """The same reader, for an answer that may have its name in front, as in "det A = 3"."""

    def read_value(answer: Any) -> Any:
        if not isinstance(answer, str):
            return read(answer)
        text = _without_surrounding_words(answer).replace(" or ", ", ")
        if re.findall(r"(\w+)\s*=", text) == ["x", "y", "z"]:
            text = re.sub(r"\w\s*=", "", text)
        return read(text.partition("=")[2] if text.count("=") == 1 else text)

    return read_value


def squares_like(like: Board) -> Reader:
    def read(answer: Any) -> Board:
        if isinstance(answer, str) and re.search(r"[A-Ea-e]\d|\b[p-u]\b", answer):
            answer = re.sub(r"\band\b|[;/{}()\[\]'\"]", " ", answer)
        return read_board(answer, like)

    return ignoring_label(read)


def rows_of(length: int, most: int, modulus: int = 2) -> Callable[[Any], Array]:
    """A reader of up to `most` vectors of this length."""

    def read(answer: Any) -> Array:
        text = unlabelled(as_text(answer))
        if stray := re.search(r"[^-0-9\s,;/()]+|-(?![0-9])", text):
            raise ValueError(f"Cannot read {stray[0]!r:.20}: give only the entries, with no words.")
        parts = [re.findall(r"-?\d", part) for part in re.split(r"[;/\n)]", text)]
        sizes = [len(part) for part in parts if part] or [0]
        entries = np.array([int(digit) for part in parts for digit in part], int)
        if sizes != [1] * length and (odd := [n for n in sizes if n % length or not n]):
            if most == 1:
                raise ValueError(f"Give one vector of {length} entries, each 0 to {modulus - 1}.")
            raise ValueError(f"A vector here has {length} entries, and one of yours has {odd[0]}.")
        if entries.max() >= modulus:
            raise ValueError(f"Modulo {modulus} there is no {entries.max()}: give its remainder.")
        if entries.size > most * length:
            raise ValueError(f"That is too many: give no more than {plural(most, 'vector')}.")
        return np.asarray(entries.reshape(-1, length) % modulus)

    return read


def vector_of(length: int, modulus: int = 2) -> Callable[[Any], Array]:
    return lambda answer: rows_of(length, 1, modulus)(answer)[0]


def some_of(count: int, noun: str, letter: str) -> Callable[[Any], Array]:
    """A reader of a choice among numbered things, by name, by number, or as a 0 or 1 for each.

    >>> [some_of(4, "vector", "v")(text).tolist() for text in ["v1 + v3 = v4", "1, 3, 4", "1011"]]
    [[1, 0, 1, 1], [1, 0, 1, 1], [1, 0, 1, 1]]
    """

    def read(answer: Any) -> Array:
        text = re.sub(r"^b\s*=|(gives?|:|,)\s*0\s*=\s*1$|=\s*[b0]$", "", as_text(answer).lower())
        if len(bits := re.sub(r"[\s,()\[\]]", "", text)) == count and set(bits) <= set("01"):
            return np.array(list(map(int, bits)))
        text = re.sub(
            rf"({noun}|row|equation)s?|and|[r{letter}{noun[0]}](?=\s*\d)|[+=,()\[\]{{}}]", " ", text
        )
        picks = text.split()
        if not picks or not set(picks) <= set(map(str, range(1, count + 1))):
            raise ValueError(f"Give only the {noun}s' numbers, from 1 to {count}, as in 1 + 3.")
        if len(set(picks)) < len(picks):
            raise ValueError(f"You name a {noun} twice: name each just once.")
        return np.bincount([int(pick) - 1 for pick in picks], minlength=count)

    return read


def verdict(yes: Reader, no: Reader, synonyms: Mapping[str, str]) -> Reader:
    """A reader of yes or no, and then of the evidence that each needs."""

    def read(answer: Any) -> tuple[bool, Any]:
        word, evidence = first_word(answer)
        if word == "not" and (opposite := synonyms.get(first_word(evidence)[0])):
            word = "no" if opposite == "yes" else "yes"
        word = {"true": "yes", "false": "no", **synonyms}.get(word, word)
        if word not in ("yes", "no"):
            raise ValueError("Start with yes or no, then a colon, and then your evidence.")
        evidence = re.sub(rf"^({'|'.join(synonyms)})\b[\s:,;.]*", "", evidence, flags=re.IGNORECASE)
        if not evidence:
            raise ValueError(f"A {word} needs its evidence: put that after a colon.")
        return word == "yes", (yes if word == "yes" else no)(evidence)

    return read


def first_word(answer: Any) -> tuple[str, str]:
    """
    >>> first_word("No: 1 + 2"), first_word((4, [1, 0]))
    (('no', '1 + 2'), ('4', '[1, 0]]'))
    """
    found = re.fullmatch(r"\W*([\w^]*)(?:\s*-\s)?[\s:,;.]*(.*)", as_text(answer), re.DOTALL)
    assert found
    return found[1].lower(), found[2]
