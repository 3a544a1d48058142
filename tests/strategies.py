import galois
import numpy as np
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

import lightsout as lo

GF2 = galois.GF(2)
EXAMPLE = ".X..X/.XXX./XX.X./....X/..XX."

SINGULAR = [(1, 2), (1, 5), (2, 3), (3, 5), (4, 4), (5, 5), (7, 5), (6, 8)]
shapes = st.tuples(st.integers(1, 7), st.integers(1, 7)) | st.sampled_from(SINGULAR)


def bits(shape):
    return arrays(np.int64, shape, elements=st.integers(0, 1), fill=st.nothing())


boards = shapes.flatmap(bits)
solvable_boards = boards.map(lambda presses: np.array(lo.press(0 * presses, presses)))


def rank(rows):
    return np.linalg.matrix_rank(GF2(np.array(rows))) if len(rows) else 0
