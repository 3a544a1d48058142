"""Oracles for the skills of reasoning. Each reads the words of a question again, with SymPy."""

import re
from itertools import combinations, product

import sympy
from sympy.parsing.sympy_parser import T, parse_expr

x, y, z, h, s, t = sympy.symbols("x y z h s t")
OUTCOMES = ("none", "one", "many")
SOME_OUTCOMES = [some for size in (1, 2, 3) for some in combinations(OUTCOMES, size)]
GUESSES = {
    "is_subspace": [
        *["no: 0", "yes: 0", "no: (1, 0) + (0, 1)", "no: (1, 0, 0) + (0, 1, 0)"],
        *["no: -(1, 1)", "no: -(1, 0)", "no: -(1, 0, 0)", "yes: (1, 0), (0, 1)"],
    ],
    "what_follows": [*map(", ".join, SOME_OUTCOMES), "0, 2", "0, 3", "2, 2, 2, 2"],
    "for_which_h": [
        *(f"{outcome}: always" for outcome in OUTCOMES),
        *(f"{each}: h = {k}; one: otherwise" for each in ("none", "many") for k in (0, 1, 2)),
    ],
    "is_linear": ["no: T(0) = (1, 0)", "no: T(0) = 0", "yes: 1 0; 0 1", "no: T(1, 0) = (1, 0)"],
}


def formula(text):
    text = re.sub(r"\|(\w)\|", r" Abs(\1)", text.replace("−", "-").replace("²", "**2 "))
    return parse_expr(re.sub(r"(?<=[xyzh])(?=[xyz(])", "*", text), transformations=T[:6])


def typed(vector):
    return str(tuple(vector))


def membership(words, length):
    """A test of whether a vector is in the set."""
    if found := re.search(r"of the form (.*), for real", words):
        point = (form := sympy.Matrix(formula(found[1]))).subs({s: 0, t: 0})
        normals = form.jacobian([s, t]).T.nullspace()
        return lambda v: not any(normal.dot(sympy.Matrix(v) - point) for normal in normals)
    signs = {"=": sympy.Eq, "≥": sympy.Ge, "≤": sympy.Le}
    parts = (re.split("([=≥≤])", each) for each in words.split(" with ")[1].split(" and "))
    conditions = [signs[sign](formula(left), formula(right)) for left, sign, right in parts]
    holds = sympy.lambdify([x, y, z][:length], conditions, "math")
    return lambda v: all(holds(*v))


def spanning_vectors(words, length):
    """Those of the flat set that it is, or None if it is not flat."""
    if found := re.search(r"of the form (.*), for real", words):
        return sympy.Matrix(formula(found[1])).jacobian([s, t]).columnspace()
    if re.search("[≥≤]", words):
        return None
    sides = (each.split("=") for each in words.split(" with ")[1].split(" and "))
    equations = [sympy.expand(formula(left) - formula(right)) for left, right in sides]
    if re.fullmatch(r"\d?\w²( \+ \d?\w²)+ = 0", words.split(" with ")[1]):
        equations = list(equations[0].free_symbols)
    matrix = sympy.Matrix(equations).jacobian([x, y, z][:length])
    return None if matrix.free_symbols else matrix.nullspace()


def is_subspace(question, rng):
    words = re.search(r"set of (.*)\. Is H", question.task)[1]
    length = 2 if "ℝ²" in question.task else 3
    holds, basis, zero = membership(words, length), spanning_vectors(words, length), (0,) * length
    is_one = basis is not None and holds(zero)
    yield "no: 0", not holds(zero)
    grid = list(product(range(-4, 5), repeat=length))
    rng.shuffle(grid)
    members = [*(v for v in grid if holds(v)), zero] if basis is None else grid[:2]
    members += [tuple(v) for v in basis or []]
    tries = [rng.choices(members, k=2) for _ in range(8)] + [grid[:2]]
    pairs = combinations(members[:30], 2)
    leaving = ((u, v) for u, v in pairs if not holds([a + b for a, b in zip(u, v, strict=True)]))
    for u, v in [*tries, next(leaving, grid[:2])]:
        is_out = not holds([a + b for a, b in zip(u, v, strict=True)])
        yield f"no: {u} + {v}", holds(u) and holds(v) and is_out
    for c, u in product((-1, 5, sympy.Rational(1, 2)), members[:6]):
        yield f"no: {c} * {u}", holds(u) and not holds([c * a for a in u])
    if basis is None:
        yield from ((f"yes: {u}, {v}", False) for u, v in tries)
        return
    mixed = [v + rng.randint(0, 2) * basis[0] / 3 for v in basis]
    for vectors in [mixed, basis[1:], [*basis, *mixed], [*basis, sympy.Matrix(grid[0])]]:
        ranks = [sympy.Matrix.hstack(*each).rank() for each in (vectors, [*vectors, *basis])]
        text = ", ".join(map(typed, vectors)) or typed(zero)
        yield f"yes: {text}", is_one and ranks == [len(basis)] * 2


def fits(task, A):
    """Whether this matrix is as the task says."""
    rank, nullity = A.rank(), len(A.nullspace())
    facts = {
        r"rank is (\d)": lambda k: rank == k,
        r"has (\d) pivot": lambda k: rank == k,
        r"at least (\d) pivot": lambda k: rank >= k,
        r"nullity is (\d)": lambda k: nullity == k,
        r"Its null space has dimension (\d)": lambda k: nullity == k,
        r"left null space has dimension (\d)": lambda k: len(A.T.nullspace()) == k,
        r"has (\d) free": lambda k: nullity == k,
        "independent|only the trivial|single point": lambda: nullity == 0,
        "the line": lambda: nullity == 1,
        "the plane": lambda: nullity == 2,
        "nontrivial": lambda: nullity > 0,
        "for every c": lambda: not A.T.nullspace(),
        "is inconsistent": lambda: bool(A.T.nullspace()),
    }
    said = ((re.search(pattern, task), test) for pattern, test in facts.items())
    return all(test(*map(int, found.groups())) for found, test in said if found)


def outcome(A, b):
    if A.rank() < A.row_join(b).rank():
        return "none"
    return "many" if A.nullspace() else "one"


def what_follows(question, rng):
    task = question.task
    if found := re.search(r"(\d)×(\d)", task):
        rows, cols = map(int, found.groups())
    else:
        rows = int(re.search(r"(\d) rows", task)[1])
        cols = re.search(r"\(.*?\)", task)[0].count(",") + 1
    ranks = range(min(rows, cols) + 1)
    every = [sympy.diag(sympy.eye(r), sympy.zeros(rows - r, cols - r)) for r in ranks]
    matrices = [A for A in every if fits(task, A)]
    if "How many" in task:
        sides = sympy.zeros(rows, 1), sympy.ones(rows, 1)
        possible = {outcome(A, b) for A in matrices for b in sides}
        yield from ((" or ".join(some), set(some) == possible) for some in SOME_OUTCOMES)
        return

    def dimensions(A):
        return tuple(map(len, [A.columnspace(), A.nullspace(), A.rowspace(), A.T.nullspace()]))

    if "smallest" in task:
        place = ["rank.", "nullity.", "", "space."].index(task.split()[-1])
        values = [dimensions(A)[place] for A in matrices]
        right = min(values), max(values)
        answers = [
            right,
            right[::-1],
            *product({0, right[0] + 1, right[0]}, {rows, cols, right[1]}),
        ]
    else:
        [right] = map(dimensions, matrices)
        answers = [*map(dimensions, every), right[::-1], (*right[:3], right[1])]
    yield from ((", ".join(map(str, answer)), answer == right) for answer in answers)


def for_which_h(question, rng):
    equations = [sympy.Eq(*map(formula, line.split("="))) for line in question.lines]
    unknowns = [each for each in (x, y, z) if str(each) in "".join(question.lines)]
    A, b = sympy.linear_eq_to_matrix([sympy.expand(each) for each in equations], unknowns)
    # A rank can change only where a largest minor that is not always 0 becomes 0.
    candidates = set()
    for M in (A, A.row_join(b)):
        size = M.subs(h, sympy.Rational(1001, 7)).rank()
        picks = product(combinations(range(M.rows), size), combinations(range(M.cols), size))
        minors = [M.extract(list(rows), list(cols)).det() for rows, cols in picks]
        candidates |= set(sympy.Poly(sympy.gcd_list(minors), h).real_roots())
    found = {k: outcome(A.subs(h, k), b.subs(h, k)) for k in [*candidates, 77]}
    usual = found[77]
    special = {k: each for k, each in found.items() if each != usual}

    def said(special, usual):
        cases = [f"{each} if h = {k}" for k, each in special.items()]
        cases += [f"{usual} otherwise"]
        rng.shuffle(cases)
        return "; ".join(cases)

    for other in OUTCOMES:
        yield said(special, other), other == usual
        yield said(special | {20: other}, usual), other == usual
        for k in candidates:
            yield said(special | {k: other}, usual), other == found[k]
    mirrored = {-k: each for k, each in special.items()}
    yield said(mirrored, usual), mirrored == special


def is_linear(question, rng):
    letters, entries = map(formula, question.lines[0].removeprefix("T").split(" = "))
    image = sympy.Matrix(entries).expand()

    def value(u):
        return image.subs(dict(zip(letters, u, strict=True)))

    units = [sympy.eye(len(letters))[:, place] for place in range(len(letters))]
    A = sympy.Matrix.hstack(*map(value, units))
    nudged = A + sympy.Matrix(*A.shape, lambda i, j: int(i == j == 1))
    for M in (A, nudged, A.T.reshape(*A.shape)):
        text = "; ".join(" ".join(map(str, row)) for row in M.tolist())
        yield f"yes: {text}", image == M * sympy.Matrix(letters)
    u, v = (sympy.Matrix([rng.randint(1, 4) for _ in letters]) for _ in range(2))
    for inputs in ([0 * u], [u], [u, -u], [u, 2 * u], [u, v], [u, v, u + v], units):
        outputs = sympy.Matrix.hstack(*map(value, inputs))
        relations = sympy.Matrix.hstack(*inputs).nullspace()
        text = ", ".join(f"T{typed(w)} = {typed(value(w))}" for w in inputs)
        yield f"no: {text}", any(any(outputs * relation) for relation in relations)
    yield f"no: T{typed(u)} = {typed(value(u))}, T(0) = {typed([9] * A.rows)}", False
    text = f"T{typed(3 * u)} = {typed(value(3 * u))} but 3T{typed(u)} = {typed(3 * value(u))}"
    yield f"no: {text}", value(3 * u) != 3 * value(u)
