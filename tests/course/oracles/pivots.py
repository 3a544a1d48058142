"""Oracles for the skills whose evidence is an elimination. SymPy does the row operations."""

import sympy

GUESSES = {
    skill: [
        f"{word}: {operations}"
        for word in ("yes", "no")
        for operations in ["unchanged", "swap R1 R2", "R2 = R2 - R1", "R2 - R1, R3 - R1, R3 - R2"]
    ]
    + ["no: v1 - v2", "no: v2", "no: (0, 1)", "no: (0, 0, 1)", "yes: (0, 0, 0)", "yes: v1"]
    for skill in ["consistent", "in_span", "linear_independence", "is_basis", "one_to_one", "onto"]
} | {"four_subspaces": ["none", "rows 1, 2", "columns 1, 2", "(1, 0, 0), (0, 1, 0), (0, 0, 1)"]}


def real(question):
    return sympy.Matrix(question.given[0].cells.tolist())


def eliminations(M, rng):
    """A route of its own to echelon form, whole and cut short, with the matrices that it leaves."""
    M, done, row = M.copy(), ["R1 = 2R1"], 0
    M[0, :] *= 2
    yield "R1 = 2R1", M.copy()
    for col in range(M.cols):
        if not (rows := [r for r in range(row, M.rows) if M[r, col]]):
            continue
        if (chosen := rng.choice(rows)) != row:
            M.row_swap(row, chosen)
            done.append(f"R{row + 1} <-> R{chosen + 1}")
        for r in range(row + 1, M.rows):
            a, b = M[row, col], M[r, col]
            M[r, :] = a * M[r, :] - b * M[row, :]
            done.append(f"({a})R{r + 1} - ({b})R{row + 1} -> R{r + 1}")
            yield ", ".join(done), M.copy()
        row += 1


def starts(M):
    return [next((col for col, x in enumerate(row) if x), None) for row in M.tolist()]


def has_contradiction(M):
    return M.cols - 1 in starts(M)


def is_echelon(M):
    found = [col for col in starts(M) if col is not None]
    return len(set(found)) == len(found)


def every_column_has_a_pivot(M):
    return set(range(M.cols)) <= set(starts(M))


def tries(x):
    return [x, 2 * x, x + sympy.eye(len(x))[:, 0], x + sympy.eye(len(x))[:, -1], 0 * x]


def combination(x):
    return " + ".join(f"({entry})v{place}" for place, entry in enumerate(x, 1))


def solving(question, rng, write):
    M = real(question)
    A, b = M[:, :-1], M[:, -1]
    for x in tries(A.pinv() * b):
        yield f"yes: {write(x)}", A * x == b
    for operations, end in eliminations(M, rng):
        yield f"no: {operations}", has_contradiction(end)


def consistent(question, rng):
    return solving(question, rng, tuple)


def in_span(question, rng):
    return solving(question, rng, lambda x: f"b = {combination(x)}")


def relations(A, write):
    for x in tries(sum(A.nullspace(), sympy.zeros(A.cols, 1))):
        yield f"no: {write(x)}", any(x) and not any(A * x)


def linear_independence(question, rng, write=combination):
    yield from relations(real(question), write)
    for operations, end in eliminations(real(question), rng):
        yield f"yes: {operations}", every_column_has_a_pivot(end)


def one_to_one(question, rng):
    return linear_independence(question, rng, tuple)


def is_basis(question, rng):
    A = real(question)
    is_one = A.rows == A.cols == A.rank()
    yield from relations(A, combination)
    for operations, end in eliminations(A, rng):
        yield f"yes: {operations}", is_one and is_echelon(end)
        yield f"no: {operations}", not is_one and (is_echelon(end) or None in starts(end))


def onto(question, rng):
    A = real(question)
    for operations, end in eliminations(A, rng):
        yield f"yes: {operations}", A.rank() == A.rows and is_echelon(end)
        yield f"no: {operations}", None in starts(end)


def four_subspaces(question, rng):
    A = real(question)
    A = A.T if "left" in question.task or "row space" in question.task else A
    space = A.nullspace() if "null" in question.task else A.columnspace()
    off = sympy.ones(A.cols if "null" in question.task else A.rows, 1)
    mixed = [vector + rng.randint(-2, 2) * space[0] / 3 for vector in space]
    for vectors in [mixed, space[1:], [*space, off], [off, *space[1:]], [*space, *space]]:
        ranks = [sympy.Matrix.hstack(*each).rank() for each in (vectors, [*vectors, *space])]
        text = ", ".join(str(tuple(vector)) for vector in vectors) or "none"
        yield text, ranks == [len(space)] * 2 and len(vectors) == len(space)
