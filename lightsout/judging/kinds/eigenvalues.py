"""Questions about eigenvalues, which may be repeated, irrational or complex, and eigenvectors."""

import cmath
from collections import Counter
from collections.abc import Iterator
from typing import Any

import numpy as np

from ...algebra import eigenvalues as algebra
from ...algebra.eigenvalues import Roots, characteristic_polynomial, divided
from ...algebra.row_operations import determinant, null_basis, remainder
from ...notation import Array
from ...notation.answers.number_lists import EIGENVALUES, largest_first, read_numbers
from ...notation.answers.verdicts import NOTHING
from ...notation.exact import in_field, written, written_polynomial, written_sum
from ...notation.typesetting import Several, Verdict
from ..deals import Deal, Step
from ..feedback import Feedback, slip, wrong
from .cofactors import Line, emptiest_line, struck_out, with_signs
from .common import Judge, factor, in_words, or_none, shown, shown_system
from .subspaces import basis_judge, basis_reader, list_form, listed, null_vectors, other_bases

EIGENSPACE = r"(only|just)?(the|an|one)?eigen(space|vectors?)|e-?\w{1,3}|(n|null?|ker)a[-+]\w{1,4}"
TWO_DECIMALS = 0.00501
NO_EXACT_FORM = "Its roots have no simple exact form, so they are found numerically."


def shifted(A: Array, value: Any, modulus: int | None = None) -> Array:
    """A − λI."""
    return np.asarray(remainder(A - np.eye(len(A), dtype=int).astype(A.dtype) * value, modulus))


def _decimal(root: complex) -> str:
    real, imaginary = (f"{round(part, 3) + 0:.3f}" for part in (root.real, abs(root.imag)))
    text = real if not float(imaginary) else f"{real} {'+' if root.imag > 0 else '-'} {imaginary}i"
    return text.replace("-", "−")


def _listed(roots: Roots) -> str:
    decimals = map(_decimal, largest_first(roots.approximate))
    return ", ".join([*map(written, largest_first(roots.exact)), *decimals]) or "none"


def _root_meant(number: Any, roots: Roots, taken: list[Any]) -> Any:
    """The eigenvalue that this is, as nearly as a float can be; None if there is none."""
    if number in roots.exact:
        return number
    for root in roots.exact:
        if cmath.isclose(complex(number), complex(root), rel_tol=1e-11):
            return root
    near = [
        root
        for root in roots.approximate
        if max(abs((miss := root - complex(number)).real), abs(miss.imag)) < TWO_DECIMALS
    ]
    return min(near, key=lambda root: (root in taken, abs(root - complex(number))), default=None)


def eigenvalues(A: Array, modulus: int | None) -> Deal:
    """One that repeats is given once, or as often as it repeats."""
    roots = algebra.eigenvalues(A, modulus)
    times = Counter([*roots.exact, *roots.approximate])

    def read(answer: Any) -> Several:
        return read_numbers(answer, len(A), modulus, EIGENVALUES, bool(roots.approximate))

    def judge(answer: Several | Verdict) -> Feedback | None:
        found: list[Any] = []
        numbers = () if isinstance(answer, Verdict) else answer
        for number in numbers:
            if (root := _root_meant(number, roots, found)) is None:
                if all(map(_is_whole, numbers)) and {-each for each in numbers} == set(times):
                    return slip("Every sign is reversed. A factor λ − c gives the root c, not −c.")
                return _no_eigenvalue(A, number, roots, modulus)
            found.append(root)
        if missing := times.keys() - set(found):
            count = len(missing)
            others = f"are {count} more eigenvalues" if count > 1 else "is another eigenvalue"
            if not found:
                return wrong("A does have an eigenvalue: det(A − λI) has a root.")
            return wrong(f"What you give is right, as far as it goes. There {others}.")
        if len(found) > len(times) and Counter(found) != times:
            return slip("Those are the eigenvalues, but they do not repeat in that way.")
        return None

    decimals = " Square roots do not give them all, so round those to two decimals or more."
    return Deal(
        _listed(roots),
        read=or_none(
            read,
            NOTHING | {"noeigenvalue": False, "noeigenvalues": False},
            "none",
            modulus,
            EIGENVALUES,
        ),
        judge=judge,
        task=f"Find the eigenvalues of A, modulo {modulus}."
        if modulus
        else f"Find the eigenvalues of A, real or complex.{decimals if roots.approximate else ''}",
        given=[shown("A", A, modulus)],
        form="List them, like “1, 0”, or say “none”."
        if modulus
        else "List them, like “3, -1/2”. Write a root as sqrt(2), and the root of -1 as i.",
        working=lambda: _finding_roots(A, roots, modulus),
        others="in any order",
        modulus=modulus,
    )


def _no_eigenvalue(A: Array, number: Any, roots: Roots, modulus: int | None) -> Feedback:
    left = determinant(shifted(A, number, modulus), modulus)
    message = f"With λ = {written(number)}, det(A − λI) is {written(left)}, not 0."
    is_near = any(abs(complex(number) - complex(root)) < 0.06 for root in roots.exact)
    advice = "The check is exact. If you have rounded, give a fraction or a root, as in sqrt(2)/3."
    return Feedback("wrong", message, details=(advice,) if is_near else ())


def _finding_roots(A: Array, roots: Roots, modulus: int | None) -> Iterator[Step]:
    polynomial = [in_field(each, modulus) for each in characteristic_polynomial(A)]
    if len(A) == 2:
        (a, b), (c, d) = A
        expanded = f"({written(a)} − λ)({written(d)} − λ) − {factor(b)}×{factor(c)}"
        yield Step(f"λ is an eigenvalue when det(A − λI) is 0, and that is {expanded}.")
        yield Step(f"Multiplied out, it is {written_polynomial(polynomial, 'λ')}.")
    else:
        yield Step("λ is an eigenvalue when det(A − λI) is 0.")
        if len(A) == 3:
            line = emptiest_line((A != 0) | np.eye(3, dtype=bool))
            yield from _expansion(A, line, modulus)
            if len(line.places) == 1 and not modulus:
                yield from _beside_a_factor(A[line.places[0]], polynomial, roots)
                return
        sign = ", and with every sign changed" if len(A) % 2 else ""
        yield Step(f"Multiplied out{sign}, that is {written_polynomial(polynomial, 'λ')}.")
        if not modulus and polynomial[-1] and all(map(_is_whole, polynomial)):
            yield Step(f"A whole root must divide {written(abs(polynomial[-1]))}, so try those.")
    if modulus:
        found = ", ".join(map(str, sorted(set(roots.exact)))) or "none of them"
        yield Step(f"Try each λ from 0 to {modulus - 1}. It is 0 for {found}.")
    # Rational roots come first, since those are the ones that can be found by trying.
    left = sorted(roots.exact, key=lambda x: (not hasattr(x, "denominator"), abs(complex(x))))
    while left and (modulus or len(polynomial) > 3):
        root = left.pop(0)
        yield Step(f"λ = {written(root)} makes it 0. {_dividing(polynomial, root, modulus)}")
        polynomial, _ = divided(polynomial, root, modulus)
    if len(left) == 2:
        yield Step(_quadratic(polynomial, left))
    elif roots.approximate:
        yield Step(NO_EXACT_FORM)


def _dividing(polynomial: list[Any], root: Any, modulus: int | None) -> str:
    """A cubic is divided by matching coefficients."""
    rest, _ = divided(polynomial, root, modulus)
    divisor, quotient = (written_polynomial(p, "λ") for p in ([1, remainder(-root, modulus)], rest))
    if modulus or not root or len(polynomial) != 4:
        return f"Dividing by {divisor} leaves {quotient}."
    unknown = written_sum([(1, "λ²"), (1, "kλ"), (rest[-1], "")])
    equation = f"{written_sum([(1, 'k'), (-root, '')])} = {written(polynomial[1])}"
    return (
        f"So, to get its first and last terms right, it is ({divisor})({unknown}). The λ² terms "
        f"give {equation}, which leaves {quotient}."
    )


def _is_whole(number: Any) -> bool:
    return getattr(number, "denominator", None) == 1


def _expansion(A: Array, line: Line, modulus: int | None) -> Iterator[Step]:
    """Of det(A − λI), for a 3×3 matrix. Each entry is a polynomial, as its two coefficients."""
    entries = np.stack([-np.eye(3, dtype=int), A], axis=-1).astype(object)

    def text(entry: Array) -> str:
        slope, number = entry
        return f"({written_sum([(number, ''), (slope, 'λ')])})" if slope else factor(number)

    yield Step(f"Subtract λ on the diagonal, and expand along {line.name}.")
    terms = {}
    for place in line.places:
        (a, b), (c, d) = struck_out(entries, place)
        coefficients = remainder(np.convolve(a, d) - np.convolve(b, c), modulus)
        minor = written_polynomial(coefficients, "λ")
        yield Step(
            f"The entry {text(entries[place])} has the minor "
            f"{text(a)}×{text(d)} − {text(b)}×{text(c)} = {minor}."
        )
        terms[place] = f"{text(entries[place])}×({minor})"
    yield Step(f"With the chessboard's signs, det(A − λI) = {with_signs(terms)}.")


def _beside_a_factor(root: Any, cubic: list[Any], roots: Roots) -> Iterator[Step]:
    """The roots, when the expansion has only one term."""
    quadratic, _ = divided(cubic, root)
    rest = written_polynomial(quadratic, "λ")
    yield Step(f"Do not multiply out: the first factor gives λ = {written(root)}. Now take {rest}.")
    if roots.approximate:
        yield Step(NO_EXACT_FORM)
    else:
        yield Step(_quadratic(quadratic, list(Counter(roots.exact) - Counter([root]))))


def _quadratic(polynomial: list[Any], roots: list[Any]) -> str:
    _, p, q = polynomial
    if all(hasattr(root, "denominator") for root in roots):
        total, times = written(-p), written(q)
        return f"Its roots are two numbers whose sum is {total} and whose product is {times}."
    return f"By the quadratic formula, its roots are ({written(-p)} ± √{factor(p * p - 4 * q)})/2."


def eigenspace_judge(A: Array, value: Any, basis: list[Array], modulus: int | None = None) -> Judge:
    def stray(v: Array) -> str:
        image, multiple = (written(remainder(each, modulus)) for each in (A @ v, v * value))
        reason = f"A sends it to {image}, but {factor(value)} times it is {multiple}"
        return "" if image == multiple else reason

    judge_basis = basis_judge(basis, "the eigenspace", stray, modulus)

    def judge(answer: Several | Verdict) -> Feedback | None:
        if isinstance(answer, Several) and not any(vector.any() for vector in answer):
            return slip("A0 = λ0 for every λ, so 0 shows nothing. An eigenvector is never 0.")
        return judge_basis(answer)

    return judge


def eigenspace(A: Array, given: Any, modulus: int | None) -> Deal:
    roots = algebra.eigenvalues(A, modulus)
    if (value := _root_meant(given, Roots(roots.exact, []), [])) is None:
        raise ValueError(
            f"{written(given)} is not exactly an eigenvalue of that matrix: give one that is. They "
            f"are {_listed(roots)}."
        )
    start = shown_system("", shifted(A, value, modulus), len(A), modulus)
    basis = null_basis(start.cells, modulus)

    def working() -> Iterator[Step]:
        yield Step(f"Av = λv says (A − λI)v = 0. Here is A − λI, with λ = {written(value)}.", start)
        yield from null_vectors(start, basis)

    return Deal(
        listed(basis, modulus),
        read=basis_reader(len(A), modulus, EIGENSPACE, eigenvalue=value),
        judge=eigenspace_judge(A, value, basis, modulus),
        task=f"One eigenvalue of A is {written(value)}. Find a basis of its eigenspace"
        f"{f', {in_words(modulus)}' if modulus else ''}.",
        given=[shown("A", A, modulus)],
        form=list_form(len(A), modulus),
        working=working,
        others=other_bases(len(basis)),
        modulus=modulus,
    )
