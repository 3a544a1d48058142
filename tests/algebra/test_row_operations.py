import galois
import numpy as np
import sympy
from hypothesis import given
from hypothesis import strategies as st

import lightsout as lo
from lightsout.algebra.row_operations import (
    contradictions,
    determinant,
    is_reduced,
    null_basis,
    reduced,
    steps,
)
from lightsout.notation.answers.numbers import read_matrix

from ..strategies import GF2, boards, solvable_boards


@given(boards | solvable_boards)
def test_elimination_steps_end_where_galois_does(board):
    matrix = np.column_stack([lo.grid(*board.shape).matrix, board.ravel()])
    *_, last = steps(matrix)
    assert is_reduced(last.matrix) and is_reduced(matrix) == (board.size == 1)
    assert np.array_equal(last.matrix[:, :-1], GF2(matrix[:, :-1]).row_reduce())
    assert np.array_equal(GF2(last.matrix).row_reduce(), GF2(matrix).row_reduce())
    assert bool(contradictions(last.matrix)) != lo.solve(board).solvable


matrices = st.integers(1, 5).flatmap(
    lambda cols: st.lists(
        st.lists(st.integers(-3, 3), min_size=cols, max_size=cols), min_size=1, max_size=5
    )
)


@given(matrices)
def test_fractions_agree_with_sympy(rows):
    ours, theirs = read_matrix(rows), sympy.Matrix(rows)
    form, pivots = reduced(ours, None)
    assert (sympy.Matrix(form), tuple(pivots)) == theirs.rref() and is_reduced(form, None, 0)
    assert [sympy.Matrix(v) for v in null_basis(ours, None)] == theirs.nullspace()
    side = min(ours.shape)
    assert determinant(ours[:side, :side]) == theirs[:side, :side].det()


@given(matrices, st.sampled_from([3, 5]))
def test_a_prime_modulus_agrees_with_galois(rows, p):
    matrix = np.array(rows) % p
    assert np.array_equal(reduced(matrix, p)[0], galois.GF(p)(matrix).row_reduce())
    basis = null_basis(matrix, p)
    assert len(basis) == len(galois.GF(p)(matrix).null_space())
    assert not any((matrix @ q % p).any() for q in basis)
