"""The grammar of answers: forms that people type, and seeded properties."""

# ruff: noqa: RUF001
import subprocess
import sys
from fractions import Fraction
from random import Random

import numpy as np
import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st

from lightsout.algebra.surds import square_root, terms_of
from lightsout.notation.answers.number_lists import read_numbers
from lightsout.notation.answers.numbers import read_matrix, read_number, read_vector
from lightsout.notation.answers.spans import read_parametric, read_vectors
from lightsout.notation.exact import written
from lightsout.notation.typesetting import typeset

S, T = sympy.symbols("s t")
FRACTIONS = st.fractions(-99, 99, max_denominator=1000)
SURDS = st.builds(
    lambda a, b, d: a + b * square_root(Fraction(d)),
    FRACTIONS,
    FRACTIONS,
    st.sampled_from([-3, -1, 0, 2, 12]),
)


def in_sympy(number):
    return sum(sympy.Rational(c) * sympy.sqrt(d) for d, c in terms_of(number).items())


@given(st.fractions(-999, 999, max_denominator=9999))
def test_a_fraction_is_read_back_from_its_text_and_from_its_float(number):
    assert read_number(written(number)) == read_number(float(number)) == number


def some_spelling(random, number):
    """With no space inside, so that it can stand in a row without commas."""
    p, q = number.numerator, number.denominator
    forms = [f"{p}/{q}", f"{2 * p}/{2 * q}", f"({p}/{q})", f"{-p}/{-q}", f"{p}*{q}^-1"]
    forms += [rf"\frac{{{p}}}{{{q}}}", f"{p:+}/{q}", f"({p})(1/{q})"]
    return random.choice([*forms, *([str(float(number))] * 3 if 100 % q == 0 else [])])


def some_form(random, matrix):
    opening, closing = random.choice(["()", "[]", "{}", "⟨⟩"])
    comma = random.choice([",", ", ", " ", " , ", "\t"])

    def rows(cells):
        return [comma.join(some_spelling(random, entry) for entry in row) for row in cells]

    def bracketed(cells):
        if random.random() < 0.5:
            return f"{opening}{random.choice([';', '; ', chr(10)]).join(rows(cells))}{closing}"
        inner = (f"{opening}{row}{closing}" for row in rows(cells))
        return f"{opening}{random.choice([', ', '', ' ', chr(10)]).join(inner)}{closing}"

    ones = np.full(matrix.shape, Fraction(1))
    return random.choice(["", "", "P = ", "ans =\n", "The matrix is "]) + random.choice(
        [
            bracketed(matrix),
            random.choice(["; ", "\n"]).join(rows(matrix)),
            bracketed(matrix.T) + random.choice(["^T", "'", "ᵀ", "^{T}", ".T"]),
            random.choice(["1/3 ", "(1/3)", "⅓", "1/3 * "]) + bracketed(3 * matrix),
            f"{bracketed(2 * matrix)}/2",
            f"{bracketed(matrix + ones)} - {bracketed(ones)}",
            ", ".join(f"{opening}{row}{closing}^T" for row in rows(matrix.T)),
        ]
    )


def through_a_phone(random, text):
    marks = {"-": "−–—‑", " ": "\u00a0\u2009\u3000", ",": "，", "(": "（", "1": "１١", "'": "’′"}
    text = "".join(random.choice([mark, *marks.get(mark, "")]) for mark in text)
    place = random.randrange(len(text))
    return random.choice(["{}", "“{}”", "\u202d{}\u202c"]).format(
        f"{text[:place]}\u200b{text[place:]}"
    )


@pytest.mark.parametrize("seed", range(6))
def test_a_matrix_printed_in_any_form_reads_back_as_itself(seed):
    random = Random(seed)
    for _ in range(60):
        shape = random.randint(2, 3), random.randint(2, 4)
        entries = [Fraction(random.randint(-12, 12), random.randint(1, 5)) for _ in range(12)]
        matrix = np.resize(np.array(entries), shape)
        text = some_form(random, matrix)
        for typed in (text, through_a_phone(random, text)):
            assert read_matrix(typed).tolist() == matrix.tolist(), typed


@given(st.lists(SURDS, min_size=4, max_size=4))
def test_what_is_shown_as_read_reads_back_as_itself(entries):
    vector = np.array(entries, object)
    assert read_number(typeset(entries[0]).text) == entries[0]
    assert read_vector(typeset(vector).text).tolist() == entries
    assert read_matrix(typeset(vector.reshape(2, 2)).text).ravel().tolist() == entries


def some_expression(random, depth):
    """As a student writes it, and as Python does."""
    if not depth:
        whole = random.randint(0, 9)
        forms = [(f"{whole}", f"S({whole})"), (f"{whole}.5", f"(S({2 * whole + 1})/2)")]
        return random.choice([*forms * 2, ("i", "I"), (f"√{whole}", f"sqrt({whole})")])
    (a, x), (b, y) = (some_expression(random, random.randrange(depth)) for _ in range(2))
    power = random.randint(-2, 3)
    return random.choice(
        [
            *((f"{a}{gap}{op}{gap}{b}", f"{x}{op}{y}") for op in "+-*/" for gap in ("", " ")),
            (f"({a})({b})", f"({x})*({y})"),
            (f"3({a})", f"3*({x})"),
            (f"-{a}", f"-{x}"),
            (f"({a})^{power}", f"({x})**{power}"),
            (f"2^({a})", f"2**({x})"),
            (f"sqrt({a})", f"sqrt({x})"),
        ]
    )


@pytest.mark.parametrize("seed", range(4))
def test_an_expression_agrees_with_sympy_or_is_refused(seed):
    random, read = Random(seed), 0
    for _ in range(150):
        typed, python = some_expression(random, 4)
        try:
            number = read_number(typed)
        except ValueError:
            continue
        read += 1
        expected = sympy.sympify(python, {"S": sympy.S})
        assert complex(in_sympy(number)) == pytest.approx(complex(expected), rel=1e-9), typed
    assert read > 100


@given(SURDS, SURDS, SURDS)
def test_surds_are_a_field(a, b, c):
    assert (a + b) * c == a * c + b * c and a - b + b == a
    assert not b + c or a / (b + c) * (b + c) == a


@pytest.mark.parametrize(
    "typed",
    [
        "1 -1/2; 0 3",
        "1, −1/2;\r\n 0, +3;",
        "[[1, -0.5], [0, 3.]]",
        "(1, -.5) (0, 3)",
        "{v₁ = (1, -1/2), and v₂ = <0, 3>}.",
        "row 2 = 0 3\nrow 1 = 1 -½",
        "columns (1, 0), (-1/2, 3)",
        "c2 = (-1/2, 3), c1 = (1, 0)",
        "[[1; 0], [-1/2; 3]]",
        "P = [1 -1/2; 0 3]",
        "\n  1\t-2/4\n  0\u00a03\n",
        "array([[ 1.e+00, -5.e-01],\n       [ 0.e+00,  3.e+00]])",
        r"$\frac{1}{2}\begin{bmatrix} 2 & -1 \\ 0 & 6 \end{bmatrix}$",
        "1 -1/2, 0 3",
        ["1 -1/2", "0 3"],
        [(1, "-1/2"), np.array([0, 3])],
        np.array([[1, -0.5], [1e-17, 3]]),
        sympy.Matrix([[1, sympy.Rational(-1, 2)], [0, 3]]),
    ],
)
def test_a_matrix_as_people_type_it(typed):
    assert read_matrix(typed).tolist() == [[1, Fraction(-1, 2)], [0, 3]]


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("2½", "5/2"),
        ("-2^2", "−4"),
        ("2^3^2", "512"),
        ("2⁻¹", "1/2"),
        ("1/√2", "√2/2"),
        ("√3/2 i", "i√3/2"),
        ("(1 + i)^2", "2i"),
        ("1+2j", "1 + 2i"),
        ("8^(1/2)", "2√2"),
        ("x = 3·4 = 12", "12"),
        ("It’s 2 x -3", "−6"),
        ("0.0001234", "0.0001234"),
        (1 + 0.5j, "1 + i/2"),
        (sympy.sqrt(8) * sympy.I, "2i√2"),
    ],
)
def test_a_number_as_people_type_it(typed, value):
    assert written(read_number(typed)) == value


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("1 2 / 3 4", "In “2 / 3”, is / a fraction or a new row"),
        ("0,5; −1", "If “0,5” is one number"),
        ("0,5 1,5", "If “0,5” is one number"),
        ("1, 2 1/2", "If “2 1/2” is one number"),
        ("1, 2 ½", "If “2 ½” is one number"),
        ("1/2√3", "is “√3” above the line or below"),
        ("6/2(1 + 2)", "above the line or below"),
        ("|-8|", "A bar can mean"),
        ("<<1, 2>|<3, 4>>", "A bar can mean"),
        ("1/2 * 4 2; 6 8", "round all that “1/2” multiplies"),
        ("1/2 [1 2] [3 4]", "multiply every row?"),
        ("* 1 2", "Cannot read “*” at the start"),
        ("1,, 2", "an entry missing"),
        ("1.2.3", "only one point"),
        ("0.333…", "Cannot read “…” after “0.333”"),
        ("（1, 2]", "“（” is closed by “]”"),
        ("[1, 2", "never closed"),
        ("1 +", "missing after “+”"),
        ("1e999999999", "too long a number"),
        ("9" * 31, "too long a number"),
        ("9^9^9^9", "too large"),
        ("(((9^99)^99)^99)^99", "too large"),
        ("√(10^25 + 3)", "too large"),
        ("√2 + √3 + √5 + √7 + √11", "one root too many"),
        ("√(2 + √3)", "only a fraction under a root"),
        (r"\sqrt[3]{8}", "Cannot read"),
        ("(" * 200 + "1" + ")" * 200, "too many brackets"),
        ("-" * 400 + "1", "too many operations"),
        ("1^300+" * 80 + "1", "too much arithmetic"),
        ("m = 1, c = 2", "Which entry is which"),
        ("1, x2 = 2", "name them all, or none"),
        ("x = 1, x = 2", "“x = 1” and “x = 2” are not the same"),
        ("Aᵀ = [1 2; 3 4]", "“Aᵀ” is not what this question asks for"),
        ("BA = [1 2; 3 4]", "“BA” is not what this question asks for"),
        ("[1 2; 3 4]^-1", "work that out"),
        ("[1 2; 3 4] * [1 0; 0 1]", "work that out"),
        ("(1, 2) + 3", "cannot be added"),
        ("1, 2'", "never closed"),
        ("1 2 3^T", "transposes one number"),
        ("minus 3", "Cannot read “minus”"),
        ("1 or 2", "“or” leaves the answer open"),
        ("±1", "leaves the answer open"),
        ("x ≥ 1", "“≥” says what the answer is near, or is not"),
        ("x =\u0338 1", "Cannot read"),
        ("1 (mod 2)", "this question is in ordinary numbers"),
        ("__import__('os')", "Cannot read"),
        ("１/０", "“１/０” divides by 0"),
        ("1 2; 3", "have 2, 1 numbers"),
        ("", "no answer"),
        ([float("nan")], "finite"),
        ([[[[1]]]], "A number such as"),
        ({1: 2}, "A number such as"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_what_is_no_matrix_is_told_why_in_its_own_words(typed, cause):
    with pytest.raises((TypeError, ValueError)) as refusal:
        read_matrix(typed)
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    "typed",
    [
        "(1, 0, 0) + s(-3/2, 1, 0) + t(1, 0, -1)",
        "x = [1, 0, 0] + s*[-1.5, 1, 0] − t [-1, 0, 1]",
        "s(-3/2 1 0) + (1 0 0) + (1 0 -1)t",
        "(1, 0, 0)ᵀ + s/2 (-3, 2, 0)ᵀ\n  + t[1; 0; -1]  (s, t ∈ ℝ)",
        "(1, 0, 0) + span{(-3/2, 1, 0), (1, 0, -1)}",
        "1 - 3s/2 + t, s, -t",
        "1 + s(-3/2) + i, s, i(-1)",
        "1 -3/2 s +t, s, -T",
        "1 - 3s/2 + t, s, -t, s, t ∈ ℝ",
        "S = {(1 - 3a/2 + b, a, -b) : a, b in R}",
        "x₁ = 1 - 3λ/2 + μ, x₂ = λ, x₃ = -μ.",
        "Infinitely many solutions:\nx1 = 1 - 3x2/2 + t\nx2 free\nx3 = -t",
        "x1 = 1 - 3s/2 + t\nx2 = s (free)\nx3 = -t",
        "x3 = -t\nx2 is free\nX1 = 1 - 3/2 x_2 + t",
        "let s = x2; x1 = 1 - 3s/2 + t; x3 = -t, where t is any real number",
        "x1 = 1 - 1.5x2 + t, x2 = s ∈ ℝ, x3 = -t",
        "(z, y, x) = (-t, s, 1 - 3s/2 + t) for all real s and t",
        "(1 - (3/2) x2 + x3, x2, - x3)",
        ["1-3/2*a+b", "a", "-b"],
        [1 - 3 * S / 2 + T, S, -T],
    ],
)
def test_a_parametric_form_as_people_type_it(typed):
    point, directions = read_parametric(typed, 3)
    assert written(point) == "(1, 0, 0)"
    assert sorted(map(written, directions.values())) == ["(1, 0, −1)", "(−3/2, 1, 0)"]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("st, 1", "Cannot read “st”"),
        ("t^2, t", "multiplies t by t"),
        ("s(1, 0)t", "multiplies s by t"),
        ("1/t, 1", "divides by a letter"),
        ("1 2, t", "is a vector of 3 entries"),
        ("(1, 2) + t", "cannot be added"),
        ("t(1, 2), t ≠ 0", "“≠ 0” says"),
        ("t(1, 2), t ∈ ℤ", "You write “∈ ℤ”, but this question is in ordinary numbers"),
        ("t(1, 2), t ∈ {0, 1}", "in ordinary numbers"),
        ("t(1, 2), t > 0", "“>” says"),
        ("the only solution is t(1, 2)", "has a parameter"),
        ("t(1, 2), t ≥ 0", "“≥”"),
        ("t(1, 2) for t 0 to 1", "says more than which letters are free"),
        ("x1 + x2 = 4", "not what this question asks for"),
        ("x1 = 4 - x2, x2 = 2t", "x2 is on the right of an equation, but is not free"),
        ("x1 = x2, x2 = x1", "is not free"),
        ("x1 = t, x2 = 3, x2 is free", "but also give it one value"),
        ("x1 = t, x3 = 3", "Which entry is which"),
    ],
)
def test_what_is_no_parametric_form_is_told_why(typed, cause):
    with pytest.raises(ValueError) as refusal:
        read_parametric(typed, 2)
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    "typed",
    [
        "1 0 1; 0 1 1",
        "101 / 011 (mod 2)",
        "101, 011",
        "{(1, 0, -1), (2, 1, 1)}",
        "[1; 0; 1] [0; 1; 1]",
        "[1 0; 0 1; 1 1]^T",
        "u = 101\nv = 011",
        "span{101, 011}",
        "s(1, 0, 1) + t(0, 1, 1)",
        "x1 = s, x2 = t, x3 = s + t",
    ],
)
def test_a_list_of_vectors_modulo_2(typed):
    assert np.array(read_vectors(typed, 3, 2)).tolist() == [[1, 0, 1], [0, 1, 1]]


@pytest.mark.parametrize(
    "typed",
    [
        "2, 2, 1 + i, 1 - i",
        "1+-i, 2, multiplicity 2",
        "λ ∈ {2, 2, 1 - 1 i, 1 + i}",
        "λ = 1 ± i or λ = 2 (twice)",
        "λ1 = λ2 = 2; λ₃,₄ = 1 +/- i",
        "{(2 ± √-4)/2, 2 with multiplicity 2}",
        [1 - 1j, 2, 2.0, 1 + 1j],
    ],
)
def test_a_list_of_numbers(typed):
    assert typeset(read_numbers(typed, 4, None)).text == "2, 2, 1 + i, 1 − i"


def test_a_matrix_is_typeset_in_rows_with_stacked_fractions():
    html = typeset(read_matrix("1 -1/2; 0 3")).html
    assert (html.count("table-row"), html.count("table-cell"), html.count("bottom")) == (2, 4, 1)
    assert 'aria-label="2 by 2 matrix. Row 1: 1, minus 1 over 2. Row 2: 0, 3"' in html


def test_the_first_board_does_not_wait_for_the_parser():
    code = "import sys, lightsout as lo; lo.play('X.'); lo.progress(); "
    code += "assert 'lark' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)
