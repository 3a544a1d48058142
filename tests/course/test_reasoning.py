"""The skills of reasoning deal the awkward cases, and read answers as people type them."""

import re
from functools import cache

import pytest

from lightsout.course.skills.formulas.closure import ask_if_subspace
from lightsout.exercises import deal
from lightsout.notation.answers.cases import read_cases
from lightsout.notation.answers.dimensions import EXTREMES, FOUR_SUBSPACES, read_dimensions
from lightsout.notation.answers.outcomes import read_outcomes

from .oracles.reasoning import formula, x, y


@cache
def deals(skill):
    return [deal(skill, seed=seed) for seed in range(150)]


def in_one_line(question):
    return f"{question.task} {' & '.join(question.lines)} => {question.solution}"


def one_like(skill, pattern):
    return next(each for each in deals(skill) if re.search(pattern, in_one_line(each)))


AWKWARD = {
    "is_subspace": [
        r"=> yes: \(0, 0\)$",
        r"form .*[+−] \d[,)].*=> yes",
        r"form .*=> no: 0",
        r"with .* [+−] \d = .*=> yes",
        r" and .* = .*ℝ³.*=> yes",
        r"\) = 0.*=> no: .* \+ ",
        r"² = \d?\w².*=> no",
        r"[≥≤].*=> no: −1",
    ],
    "what_follows": [
        r"=> 0, \d, 0, \d",
        r"=> \d, 0, \d, [1-9]",
        r"=> \d, [1-9], \d, 0",
        *("single point", "the line", "the plane", "possible rank", "possible nullity"),
        *(f"=> {answer}$" for answer in ("one", "many", "none, one", "none, one, many")),
    ],
    "for_which_h": [
        r"=> none: h = \S+; one: otherwise",
        r"=> many: h = \S+; one: otherwise",
        r"=> none: .*; many: h.*; one: otherwise",
        r"=> none: .* or ",
        r"=> one: h.*; none: otherwise",
        r"=> many: h.*; none: otherwise",
        r"=> none: h.*; many: otherwise",
        *("=> one: always", "=> many: always", "= h"),
    ],
    "is_linear": [
        *(r"[( ]0[,)].*=> yes", r"\(x [+−] \d\).*=> yes", r"\(x [+−] \d\).*=> no"),
        *(r"².*=> yes", r"².*=> no", r"\|.*=> no", r"xy.*=> no", r"=> no: T\(0, 0\)"),
    ],
}


@pytest.mark.parametrize("skill", AWKWARD)
def test_the_awkward_cases_turn_up(skill):
    lines = list(map(in_one_line, deals(skill)))
    assert [each for each in AWKWARD[skill] if not any(re.search(each, x) for x in lines)] == []


def test_no_worked_elimination_divides_by_h():
    for question in deals("for_which_h"):
        assert not re.search(r"/\(?−?\d*h", question.worked().text)
        assert 1 <= " ".join(question.lines).count("h") <= 3


@pytest.mark.parametrize(
    ("description", "answers"),
    [
        (
            "xy = 0",
            [
                "no: (1,0) and (0,1) are in H but (1,1) is not",
                "No. (1,0)+(0,1)=(1,1), which is not in the set.",
                "no: u=(1,0), v=(0,1), u+v=(1,1) ∉ H",
                "no: u = (1, 0) and v = (0, 1), w = u + v",
                "H is not a subspace because [1;0] + [0;1] isn’t in H",
                "no, not closed under addition: (1,0), (0,1)",
                "no: 2(1,0) - (0,1/2)",
            ],
        ),
        (
            "x ≥ 0",
            ["no: -(1,0)", "no: -1 x (1,0)", "no: c=-1, u=(1,0), c*u", "no: (1,0), (-2,0)"],
        ),
        (
            "x + y = 1",
            ["no: the zero vector is not in H", "no, it doesn't contain 0", "no: 2(1,0)"],
        ),
        ("x² + y² = 0", ["yes: 0", "yes: {0}", "yes: none", "yes: (0,0)"]),
        (
            "(t + 1, 2t + 2)",
            ["Yes, H = span{(1,2)}", "yes, spanned by (1,2) and (0,0)", "yes: t(2,4)"],
        ),
    ],
)
def test_evidence_about_a_set_can_be_written_as_people_write_it(description, answers):
    for answer in answers:
        assert (feedback := ask_if_subspace(description, 2).check(answer)), (answer, feedback)


@pytest.mark.parametrize(
    ("description", "length", "answer"),
    [
        ("x + y = 1", 2, "no: 0 is not a member"),
        ("x + y = 1", 2, "no: (0, 0) is not a member."),
        ("x + y = 1", 2, "No because 0 isn't a member"),
        ("xy = 0", 3, "no: (1,0,0)+(0,1,0)=(1,1,0) is not a member"),
        ("xy = 0", 3, "no: (1,0,0) and (0,1,0) are members but their sum (1,1,0) is not"),
        ("xy = 0", 2, "no: (1, 0) and (0, 1) are members of H, but their sum (1, 1) is not."),
        ("x ≥ 0", 2, "no: (1, 0) is a member, but -1·(1, 0) is not"),
    ],
)
def test_evidence_about_a_set_can_be_in_the_words_of_the_lesson(description, length, answer):
    assert (feedback := ask_if_subspace(description, length).check(answer)), feedback


@pytest.mark.parametrize(
    ("answer", "status", "words"),
    [
        ("no: (1,1) + (1,0)", "known slip", "(1, 1) is not in H: xy = 0 becomes 1 = 0"),
        ("no: 2(1,0)", "wrong", "(2, 0) is in H"),
        ("yes: (1,0), (0,1)", "wrong", "too much. (1, 1)"),
        ("yes: (1,0)", "wrong", "too little. (0, 1)"),
        ("no: (1,1)", "wrong form", "Show how"),
        ("no: (1,0) + (0,1) = (1,2)", "wrong form", "is (1, 1), not"),
        ("no: (1,0) + (0,1) is in H", "wrong form", "Cannot read"),
        ("no: (1,0) + (0,1) is a member", "wrong form", "give only numbers"),
        ("no: (1,0) + (0,1), (1,0) + (2,0)", "wrong form", "just one"),
        ("no: (1,0) * (0,1)", "wrong form", "a number times one vector"),
    ],
)
def test_bad_evidence_about_a_set_is_told_why(answer, status, words):
    feedback = ask_if_subspace("xy = 0", 2).check(answer)
    assert feedback.status == status and words in feedback.message


def test_a_set_that_small_numbers_do_not_settle_is_refused():
    with pytest.raises(ValueError, match="do not settle"):
        ask_if_subspace("x ≤ 100", 2)


@pytest.mark.parametrize(
    "answer",
    [
        "2 3 2 1",
        [2, 3, 2, 1],
        "dim Col A = 2, dim Nul A = 3, dim Row A = 2, dim Nul A^T = 1",
        "left null space: 1; null space: 3; Col A = Row A = 2",
        "dim(N(Aᵀ)) = 1, dim(C(A)) = 2, row 2 and nullity 3",
    ],
)
def test_dimensions_come_in_order_or_by_name(answer):
    assert list(read_dimensions(answer, FOUR_SUBSPACES).values()) == [2, 3, 2, 1]


def test_extremes_and_outcomes_can_be_written_as_people_write_them():
    for answer in ["max = 4, min = 2", "from 2 to 4", "between 2 and 4", "at least 2, at most 4"]:
        assert list(read_dimensions(answer, EXTREMES).values()) == [2, 4]
    for answer in ["infinitely many or no solution", "0 or ∞", ["none", "many"], "None/many."]:
        assert read_outcomes(answer) == ("none", "many")
    assert read_outcomes("At most one solution") == ("none", "one")
    assert read_outcomes("at least one") == read_outcomes("at least 1 solution") == ("one", "many")
    for answer in ["at most", "at least 2", "not one", "0, 2", "0.1", "or"]:
        with pytest.raises(ValueError, match="none, one and many"):
            read_outcomes(answer)
    for answer in ["2, -4", "2, 1/2", "min 2", "min 2, max 3, max 4", "not min 2, max 4"]:
        with pytest.raises(ValueError):
            read_dimensions(answer, EXTREMES)


@pytest.mark.parametrize(
    "answer",
    [
        "no solution if h = 2, infinitely many if h = -2, otherwise unique",
        "one: h ≠ ±2; none: h=2; many: h=−2",
        "h = -2: many, h = 2: none, h != 2, -2: one",
        "If h = 2 there is no solution. If h = -2 there are infinitely many solutions. For all "
        "other values of h there is exactly one solution.",
        "unique for all h except 2 and -2; inconsistent when h = 4/2; ∞ for h=-2",
        "h=2 → 0 solutions; h=-2 -> inf; h≠2 and h≠-2 => 1 solution",
        "none: 2\nmany: -2\none: h ∉ {2, -2}",
        "none - h=2, many - h=-2, one - all other real numbers",
    ],
)
def test_cases_can_be_written_as_people_write_them(answer):
    assert read_cases(answer) == ({2: "none", -2: "many"}, "one")


def test_a_case_may_be_never_or_always():
    for answer in ["none: never; one: none; many: all h", "always infinitely many", "many: h ∈ ℝ"]:
        assert read_cases(answer) == ({}, "many")


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        ("none: h = 2", "no case for the values"),
        ("one: h ≠ ±2", "no case for h = −2"),
        ("one: h ≠ 2; none: h = 2; many: h = -2", "“one” and “many” for h = −2"),
        ("one: otherwise; many: otherwise", "just one case"),
        ("many: never; many: h = 2; one: otherwise", "both as never"),
        ("none: h < 2; one: otherwise", "Cannot read"),
        ("none: h = 4 - 2; one: otherwise", "say"),
        ("none: h = 1/0; one: otherwise", "divides by 0"),
        ("many", "for which h"),
    ],
)
def test_cases_must_say_one_thing_for_every_h(answer, words):
    with pytest.raises(ValueError, match=words):
        read_cases(answer)


@pytest.mark.parametrize(
    ("answer", "status"),
    [
        ("no: T(2,2) = B but 2T(1,1) = C", "right"),
        ("not linear: T(2,2) = B ≠ C = 2T(1,1)", "right"),
        ("no: T(1,1)=A T(2,2)=B", "right"),
        ("no: T(1,1) = A and T(2,2) = B, so T(2,2) ≠ 2T(1,1)", "right"),
        ("no: T(2(1,1)) = T(2,2) = B, but 2*T(1,1) = 2A = C", "right"),
        ("no: u=(1,1), v=(1,1), T(u+v)=B, T(u)+T(v)=C", "right"),
        ("T is not linear since T([1;1]) = A while T[2;2] = B.", "right"),
        ("no: T(1,1) = A\nT(2,2) = B, which is not C", "right"),
        ("no: T(1,1) = A, T(2,2) = C", "wrong"),
        ("no: T(1,1) = A, T(2,2) = B = 2T(1,1)", "wrong"),
        ("no: T(2,2) = B", "wrong"),
        ("no: T(0) = 0", "wrong"),
        ("no: T(2,2) ≠ 2T(1,1)", "wrong form"),
        ("no: T(2,2) = 2T(1,1)", "wrong form"),
        ("no: T(1,1) = A = B", "wrong form"),
    ],
)
def test_values_of_a_map_can_be_written_as_people_write_them(answer, status):
    question = one_like("is_linear", r"ℝ² to .*= .*[xy]².*=> no")
    entries = formula(question.lines[0].split(" = ")[1])
    for name, scalar, k in [("A", 1, 1), ("B", 1, 2), ("C", 2, 1)]:
        value = tuple(scalar * entry.subs({x: k, y: k}) for entry in entries)
        answer = answer.replace(name, str(value))
    assert (feedback := question.check(answer)).status == status, feedback


@pytest.mark.parametrize(
    ("pattern", "advice"),
    [
        (r"\|.*=> no", "a negative multiple"),
        (r"\).*[^(]xy.*=> no", "their sum"),
        (r"= .*[xy]².*=> no", "its double"),
        (r"=> no: T\(0, 0\)", "the vector 0"),
        ("=> yes", "look for the matrix"),
    ],
)
def test_values_that_prove_nothing_are_told_what_to_try(pattern, advice):
    question = one_like("is_linear", f"from ℝ² to .*{pattern}")
    entries = formula(question.lines[0].split(" = ")[1])
    value = tuple(entry.subs({x: 1, y: 1}) for entry in entries)
    assert advice in question.check(f"no: T(1, 1) = {value}").message


def test_the_working_is_plain_about_rank_0_free_variables_and_rows_without_h():
    for skill, pattern, words in [
        ("what_follows", r"possible rank.*=> 0,", "the matrix of zeros"),
        ("what_follows", "=> none, many$", "no b has exactly one solution"),
        ("for_which_h", "=> one: always", "In that row, "),
    ]:
        assert words in " ".join(one_like(skill, pattern).worked().text.split())
    question = one_like("what_follows", r"possible rank.*=> 0,")
    assert "the matrix of zeros" in question.check("1" + question.solution[1:]).message


def test_a_map_with_a_constant_fails_at_0_and_a_transposed_matrix_is_a_slip():
    question = one_like("is_linear", r"=> no: T\(0, 0\)")
    value = question.solution.split(" = ")[1]
    assert question.check(f"no: T(0) = {value}") and question.check(f"no: T(0) = {value} ≠ 0")
    question = one_like("is_linear", r"ℝ² to ℝ².*=> yes: \S+ (\S+); (?!\1 )")
    a, b, c, d = re.findall(r"−?\d", question.solution)
    assert question.check(f"yes, its matrix is [[{a}, {b}], [{c}, {d}]]")
    assert question.check(f"yes: {a} {c}; {b} {d}").status == "known slip"
