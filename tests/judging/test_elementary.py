"""Elementary matrices: how an answer may be named, and what each slip is told."""

import numpy as np
import pytest

from lightsout.judging.kinds.elementary import doing, relating, undoing
from lightsout.notation.answers.operations import read_operations

ADD, TWO = (read_operations(text, 2, None) for text in ["R2 - 3R1", "R2 - 3R1, R1 = 2R1"])
FROM_A_TO_B = relating(np.array([[1, 2], [3, 4]], object), ADD[0])


@pytest.mark.parametrize(
    ("question", "answers"),
    [
        (doing(TWO, 2), ["2 0; -3 1", "E = [[2, 0], [-3, 1]]", "E2E1 = 2 0; -3 1"]),
        (undoing(TWO, 2), ["E^-1 = 1/2 0; 3/2 1", "E⁻¹ = 1/2 [1 0; 3 2]", "0.5 0; 1.5 1"]),
        (FROM_A_TO_B, ["E = 1 0; -3 1", "E = BA^-1 = 1 0; -3 1"]),
    ],
)
def test_a_matrix_can_be_written_as_people_write_it(question, answers):
    for answer in answers:
        assert (feedback := question.check(answer)), (answer, feedback)


@pytest.mark.parametrize(
    ("question", "answer", "words"),
    [
        (doing(ADD, 2), "1 -3; 0 1", "transpose"),
        (doing(ADD, 2), "1 0; 3 1", "undoes"),
        (doing(ADD, 2), "1 0; -3 0", "puts −3R1 in row 2"),
        (doing(ADD, 2), "1 0; 0 0", "puts 0 in row 2"),
        (doing(TWO, 2), "2 0; -6 1", "wrong order"),
        (undoing(ADD, 2), "1 0; -3 1", "E itself"),
        (undoing(TWO, 2), "1/2 0; 3 1", "last operation first"),
        (FROM_A_TO_B, "1 0; 3 1", "takes B to A"),
        (FROM_A_TO_B, "1 -3; 0 1", "transpose"),
        (FROM_A_TO_B, "1 0; -2 1", "row 2 of EA is (1, 0), but B has (0, −2)"),
    ],
)
def test_a_wrong_matrix_is_told_why(question, answer, words):
    assert not (feedback := question.check(answer)) and words in feedback.message
