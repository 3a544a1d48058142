"""Plausible answers to each exercise: words that its hint must have, or RIGHT.

An answer is assigned to the exercise's variable, unless it starts with a dot, for a widget.
"""

RIGHT = "✓ Right."

WRAPPING_PRESS = (
    "lambda b, r, c: (b + sum(np.outer(np.eye(len(b))[i], np.eye(len(b[0]))[j]) for i, j in "
    "[(r, c), (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)] if i < len(b) and j < len(b[0]))) % 2"
)

ANSWERS = {
    "two_presses": [
        ("'A1 C2'", "leave some lights on"),
        ("'A1 C4'", "letter is the column"),
        ("'A1 E3'", "no square E3"),
        ("'1A 3D'", "a letter and then a number"),
        ("'A1 D3 B1 B1'", "B1 more than once"),
        ("'Al D3'", "not a square's name"),
        ("'corner'", "'corner' does not fit. Give names such as"),
        ("('d3', 'a1')", RIGHT),
    ],
    "count_lit": [
        ("lambda b: sum(b)", "each column"),
        ("lambda b: len(b.ravel())", "every square"),
        ("lambda b: b[0].sum()", "it should give 1, but it gives 0"),
        ("lambda b: b[:5, :5].sum()", "it should give"),
        ("lambda b: b.sum(dtype='int8')", "it should give"),
        ("lambda b: len(lo.Board(b).squares)", RIGHT),
    ],
    "mend_press": [
        (WRAPPING_PRESS, "wraps round"),
        ("lambda b, r, c: b | pattern(r, c, b.shape)", "never off"),
        ("lambda b, r, c: b + pattern(r, c, b.shape)", "% 2 missing"),
        ("lambda b, r, c: b.__ixor__(pattern(r, c, b.shape))", "changes its argument"),
        ("lambda b, r, c: (b != pattern(r, c, b.shape)).tolist()", RIGHT),
    ],
    "cancel_repeats": [
        ("'A1 B2 C3 C1'", "cancel in pairs"),
        ("'C1'", "third one"),
        ("'A1 A1 A1 C1 C3'", "more than once"),
        ("'A1 C3'", "do something else"),
        ("lo.Board('X.X/.../..X')", RIGHT),
    ],
    "still_to_press": [
        ("lambda x, done: x | done", "'or'"),
        ("lambda x, done: x * (1 - done)", "undone"),
        ("lambda x, done: x - done", "% 2 missing"),
        ("lambda x, done: lo.Board(x) - done", RIGHT),
    ],
    "win_uphill": [
        (".press('B1')", "lit square itself"),
        (".press('B2 A3')", "leave some lights on"),
        (".new_board()", "Run its cell again"),
        (".press('A1 C3 B3 A3 B2 A1')", RIGHT),
    ],
    "try_everything": [
        ("lambda b: 'impossible' if b.any() else b", "first try"),
        ("lambda b: b if lo.solve(b) else 'impossible'", "Return the presses"),
        ("lambda b: lo.solve(b).presses", "Nothing came back"),
        ("lambda b: 0 * b if effect(0 * b) == b else b", "np.array_equal"),
        ("lambda b: lo.solve(b).presses or 'imposible'", "\"impossible\", not 'imposible'"),
        ("lambda b: lo.solve(b).presses or False", '"impossible", not False'),
        ("lambda b: lo.solve(b).presses or 0 * b", "No presses clear this board"),
        ("lambda b: ['impossible', *lo.solve(b)][-1]", RIGHT),
    ],
    "chase_by_hand": [
        ("'111'", "your presses"),
        ("'110'", "one step early"),
        ("100", "single number"),
        ("'A2'", "A2 is not in the bottom row"),
        ("'10'", "one row of 0s and 1s, 3 long"),
        ("'A3'", RIGHT),
        ("'.../.../X..'", RIGHT),
        ("[True, False, False]", RIGHT),
    ],
    "mend_chase": [
        ("lambda b: np.vstack([0 * b[0], b[:-1]])", "third is not"),
        ("lambda b: lo.press(b, chase(b)[0])", "Return the presses"),
    ],
    "win_by_table": [
        (".press('A2 B2 E2 A3 B3 D3 E3 B4')", "Only the bottom row"),
        (".press('A2 B2 E2 A3 B3 D3 E3 B4 C5')", "leave some lights on"),
        (".press(' '.join(lo.solve(by_table.start).presses.squares))", RIGHT),
    ],
    "combine_lines": [
        ("lambda row, lines: np.any(row[:, None] * lines, axis=0)", "'or'"),
        ("lambda row, lines: np.sum(lines, axis=0) % 2", "every line"),
        ("lambda row, lines: row @ lines", "% 2 missing"),
        ("lambda row, lines: lines @ row % 2", "columns of lines"),
        ("lambda row, lines: np.sum([lines[i] for i in row.nonzero()[0]], axis=0) % 2", RIGHT),
        ("lambda row, lines: sum(line for lit, line in zip(row, lines) if lit) % 2", RIGHT),
    ],
    "short_table": [
        ("{'01110': '10000'}", "missing"),
        ("{'01110': '01000'}", "leaves lights on"),
        ("{'11100': '01000'}", "No solvable"),
        ("{'10000': '01110', '01000': '11011'}", "wrong way round"),
        ("{'01110': ['10000', '00001']}", "For 01110 you list 2 fixes"),
        ("{'01110': [(1, 0, 0, 0, 0), (0, 0, 0, 0, 1)]}", "you list 2 fixes"),
        ("{'B3 C3 D3': ['A1'], '11011': ['01000'], '10101': list('00100')}", RIGHT),
        ("{'01110': '00001', (1, 1, 0, 1, 1): 'D1', '10101': '11000', '00000': '00000'}", RIGHT),
    ],
    "one_equation": [
        ("'E1 D2 E3'", "own button"),
        ("'E1 D2 E2 E3 A2'", "wrap round"),
        ("'E1 D1 E2'", "Pressing D1"),
        ("'E1 E2'", "not the only"),
        ("'E1 D2 E2 E3 A1 A1'", "A1 more than once"),
        ("'E1 + D2 + E2 + E3'", RIGHT),
    ],
    "outside_the_span": [
        ("'XX./X..'", "is in the span"),
        ("'XX./..X'", "is in the span"),
        ("'X../...'", "Three lights"),
        ("'X.X/.X.'", RIGHT),
    ],
    "count_the_ones": [("500", "edges"), ("360", "own light"), ("'460'", "text in quotes")],
    "one_way_matrix": [
        ("lambda n: np.eye(n) + np.eye(n, k=1)", "transpose"),
        ("lambda n: [[i in (j, (j + 1) % n) for j in range(n)] for i in range(n)]", "wraps"),
        ("lambda n: GF2(np.tri(n, dtype=int) - np.tri(n, k=-2, dtype=int))", RIGHT),
    ],
    "reduce_by_hand": [
        (".add(1, to=2)", "not yet in reduced form"),
        (".add(1, to=2); by_hand.swap(2, 3); by_hand.add(3, to=4)", "clear above"),
        ("row_reduce(by_hand.matrix)[0][::-1]", "into order"),
        ("np.eye(4, 5)", "cannot turn"),
        ("GF2(by_hand.matrix).row_reduce()", RIGHT),
    ],
    "count_solutions": [("np.inf", "real numbers"), ("2", "doubles"), ("0", "0 = 0")],
    "independent": [
        ("lambda vs: np.linalg.matrix_rank(vs) == len(vs)", "real numbers"),
        ("lambda vs: rank(np.column_stack(vs)) == len(vs[0])", "their length"),
        ("lambda vs: len({tuple(v) for v in vs}) == len(vs)", "should give False"),
        ("lambda vs: row_reduce(np.array(vs))[1] == list(range(len(vs)))", "Those are rows"),
        ("lambda vs: len(GF2(vs).left_null_space()) == 0", RIGHT),
    ],
    "inverse": [
        ("lambda A: row_reduce(A)[0]", "Attach more columns"),
        ("lambda A: np.linalg.inv(A)", "over the real numbers"),
        ("lambda A: np.linalg.inv(A) % 2", "cannot mend"),
        ("lambda A: np.linalg.inv(GF2(A.T))", "transpose"),
        (
            "lambda A: row_reduce(np.hstack([A, np.eye(len(A), dtype=int)]))[0]",
            "shape (2, 4), but here it should be (2, 2)",
        ),
        ("lambda A: np.linalg.inv(GF2(A))", RIGHT),
    ],
    "quiet_by_hand": [
        (".press('A1 A1')", "cancel in pairs"),
        (".press('A1 A2 B2')", "leave some lights on"),
        (".press('B1 C1 A2 D2 A3 D3 B4 C4')", RIGHT),
    ],
    "choose_a_basis": [
        ("patterns[:4]", "not independent"),
        ("patterns[:2]", "no sum of them"),
        ("[0, 1, 3, 7]", "not their numbers"),
        ("np.eye(4, 16)", "not quiet"),
        ("GF2(lo.grid(4).matrix).null_space()", RIGHT),
        ("lo.quiet_basis(lo.grid(4))", RIGHT),
    ],
    "shortest": [
        ("lambda x, qs: min([x] + [x ^ q for q in qs], key=sum)", "sums are quiet"),
        (
            "lambda x, qs: min([x] + [x ^ q for q in qs] + [x ^ p ^ q for p in qs for q in qs], "
            "key=sum)",
            "would do",
        ),
        ("lambda x, qs: min([x + q for q in span(qs)], key=np.sum)", "% 2 missing"),
        ("lambda x, qs: max([(x + q) % 2 for q in span(qs)], key=np.sum)", "would do"),
        ("lambda x, qs: min(span(qs), key=np.sum) + 0 * x", "not x plus"),
        ("lambda x, qs: min([x ^ q for q in span(qs)], key=len)", "counting with len"),
        ("lambda x, qs: min([x ^ q for q in span(qs)])", "key="),
        ("lambda x, qs: min(sum(x ^ q) for q in span(qs))", "the solution itself"),
        ("lambda x, qs: min([x ^ q for q in span(qs)], key=np.sum)", RIGHT),
        ("lambda x, qs: min([(x + q) % 2 for q in span(qs)][::-1], key=sum)", RIGHT),
    ],
    "solutions_on_nine": [("8", "dimension"), ("255", "empty pattern"), ("2**73", "solvable")],
    "judge_by_parity": [
        ("[True] * 4", "Both must"),
        ("[True, False, False, False]", "total number"),
        ("[True, False, False, True]", "third board"),
        ("np.array([1, 0, 1, 1])", RIGHT),
    ],
    "rescue_a_light": [
        ("'B2'", "solvable alone"),
        ("'A1'", "count is odd"),
        ("'C5'", "outside column C"),
        ("'A2 B1 B1'", "B1 more than once"),
        ("'E4'", RIGHT),
    ],
    "mend_criterion": [
        ("lambda b, ws: sum(w @ b for w in ws) % 2 == 0", "hide each other"),
        ("lambda b, ws: any(w @ b % 2 == 0 for w in ws)", "Every check"),
        ("lambda b, ws: not any(w @ b for w in ws)", "need not be zero"),
    ],
    "find_a_witness": [
        ("lambda b: lo.parity_checks(lo.grid(*b.shape))[0]", "passes it"),
        ("lambda b: b", "odd number of your squares"),
        ("lambda b: GF2(b.ravel()) @ b.ravel()", "Wrap both"),
        ("lambda b: GF2(b.ravel()) @ GF2(b.ravel()) % 2", "takes no % 2"),
        (
            "lambda b: [q for q in lo.quiet_patterns(lo.grid(*b.shape)) if (q * b).sum() % 2][-1]",
            RIGHT,
        ),
    ],
    "squares_to_adjust": [("64", "outcomes"), ("11", "fewer squares"), ("115", "the rank")],
    "next_by_mirrors": [("33", "another family"), ("22", "empty line"), ("21", "multiple")],
    "line_nullity": [
        ("lambda n: n % 3 == 1", "numbered from 1"),
        ("lambda n: 1 - min(n % 3, 1)", "pair of presses"),
        ("lambda n: nullity(1, n)", "do without it"),
        ("lambda n: (n + 1) % 3 == 0", RIGHT),
    ],
    "mend_share": [
        ("solvable_share", "higher rank"),
        ("lambda rows, cols: 2 ** nullity(rows, cols)", "one over it"),
        ("lambda rows, cols: 0.5 ** nullity(rows, cols)", RIGHT),
    ],
    "win_in_par": [
        (".press('B1 C1 D1 A2 B2 C2 D2 E2 A3 B3 D3 E3 A4 E4 B5 C5 D5 E5')", "Which quiet pattern"),
        (
            ".press('A1 A1 B1 C1 D1 A2 B2 C2 D2 E2 A3 B3 D3 E3 A4 E4 B5 C5 D5 E5')",
            "20 presses, or 18",
        ),
        (".press('B2')", "lights on"),
    ],
    "errors_corrected": [("4", "halfway"), ("7", "noticed")],
    "least_distance": [
        ("lambda basis: min(v.sum() for v in basis)", "shorter than any"),
        ("lambda basis: min((u ^ v).sum() for u in basis for v in basis)", "zero vector"),
        ("lambda basis: min((np.cumsum(basis, axis=0) % 2).sum(axis=1))", "it should give"),
        (
            "lambda b: min((GF2(c) @ GF2(b)).sum() for c in np.ndindex(*[2] * len(b)) if any(c))",
            "ordinary integers",
        ),
    ],
    "count_the_hardest": [
        ("comb(8, 4) ** 2 * comb(4, 2) * comb(5, 2)", "last group"),
        ("comb(8, 4) ** 2 * comb(4, 2) * 2**5", "not free"),
        ("7350", "number of boards"),
        ("2 * comb(8, 4) + comb(4, 2)", "multiply"),
    ],
    "next_polynomial": [
        ("[7, 5, 1]", "cancels"),
        ("[6, 5, 4, 1, 0]", "by x"),
        ("[7, 7]", "a power twice"),
        ("(7,)", RIGHT),
    ],
    "doubling_rule": [
        ("lambda n, d: 2 * d", "a little more"),
        ("lambda n, d: 2 * d + 2", "Only some"),
        ("lambda n, d: nullities[2 * n + 1]", "KeyError"),
    ],
    "multiply_polynomials": [
        ("lambda a, b: a * b", "carries"),
        ("lambda a, b: np.bitwise_or.reduce([a << k for k in range(9) if b >> k & 1])", "'or'"),
        ("lambda a, b: galois.Poly.Int(a) * galois.Poly.Int(b)", "not a value of type Poly"),
        ("lambda a, b: int(galois.Poly.Int(a) * galois.Poly.Int(b))", RIGHT),
    ],
    "undo_in_three": [
        ("'A1 B2 B2'", "same presses"),
        ("'A1 B2'", "undo one"),
        ("'200/010/000'", RIGHT),
    ],
    "win_any_colour": [
        (".press('A1 B1 C3')", "more than one colour"),
        (".board = '000/000/000'", "new board"),
        ("lo.solve(three.start).presses", RIGHT),
    ],
    "reciprocal": [
        ("lambda a, m: -a % m", "the negative"),
        ("lambda a, m: 1 / a", "real numbers"),
        ("lambda a, m: pow(a, -1, m)", "a = 2, m = 4"),
    ],
    "solutions_with_six": [("16 + 9", "multiply"), ("6**4", "power of 6"), ("108", "5×5")],
    "mend_can_clear": [
        ("can_clear", "not symmetric"),
        ("lambda A, b: (GF2(A).left_null_space() @ GF2(b)).any()", "opposite"),
        ("lambda A, b: not (GF2(A).left_null_space() @ GF2(b)).all()", "it should give"),
        ("lambda A, b: len(GF2(np.c_[A, b]).column_space()) == len(GF2(A).row_space())", RIGHT),
    ],
    "win_round_a_hole": [
        (".press('B1 C1')", "leave some lights on"),
        (".press('A1')", "leave some lights on"),
        ("'B2'", "is a hole"),
    ],
    "seven_lights": [
        ("64", "not of lights"),
        ("32", "same effect"),
        ("4", "the rank"),
        ("8", "halves the boards"),
    ],
    "win_lit_only": [
        ("'A1 B1'", "A1 is dark"),
        (".press('C1')", "leave some lights on"),
        ("'A2 A1 B1 A2'", RIGHT),
        ("['A2', 'A1', 'B1', 'A2']", RIGHT),
        ("'C1 B1 A1 C1'", RIGHT),
    ],
    "win_on_a_tree": [
        (".press(list('abcdefgh'))", "flipped twice"),
        (".press('b e')", "lights on"),
    ],
    "complete_graph": [("1", "the rank"), ("64", "dimension"), ("0", "not 0")],
    "beat_all_on": [
        ("[[0, 1], [0, 1]]", "both ways"),
        ("[[1], [1]]", "flips light j"),
        ("[[0, 1], [1]]", "can be solved"),
        ("[[0, 2], [1, 0], [2, 1], [3]]", RIGHT),
    ],
    "twin_pairs": [
        ("lambda A: sum((u == v).all() for u in A for v in A) - len(A)", "twice"),
        ("lambda A: sum((u == v).all() for u in A for v in A)", "with itself"),
    ],
}


def as_code(variable, answer):
    return variable + answer if answer.startswith(".") else f"{variable} = {answer}"
