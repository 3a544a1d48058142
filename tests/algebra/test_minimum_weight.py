import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lightsout.algebra import minimum_weight, walsh_hadamard
from lightsout.algebra.bits import coset
from lightsout.algebra.elimination import Span


@settings(max_examples=200)
@given(
    st.integers(0, 2**30 - 1)
    | st.sets(st.integers(0, 29), max_size=3).map(lambda s: sum(2**i for i in s)),
    st.lists(st.integers(0, 2**30 - 1), max_size=12),
    st.sampled_from([1, 16, 2**9, 2**11, 2**12]),
    st.booleans(),
)
def test_a_search_stays_in_the_coset_and_proves_only_what_is_true(start, vectors, effort, hide):
    basis = Span(vectors).basis
    members = list(coset(start, basis))
    start = members[-1] if hide else start
    with (
        pytest.MonkeyPatch.context() as patch
    ):  # so that small cases take several blocks and slices
        patch.setattr(minimum_weight, "BLOCK", 9)
        patch.setattr(walsh_hadamard, "SLICE", 16)
        best, proved, _ = minimum_weight.last(
            minimum_weight.lightest(start, basis, len(basis), 30, effort)
        )
    assert best in members and best.bit_count() <= start.bit_count()
    assert proved or len(members) > effort or not start
    assert not proved or best.bit_count() == min(map(int.bit_count, members))
