import pytest

import lightsout as lo


@pytest.mark.parametrize("factor", [0, -1, 200, "2", None, True, float("nan")])
def test_zoom_refuses_what_is_no_sensible_size(factor):
    with pytest.raises(ValueError, match=r"give a number from 0\.5 to 4"):
        lo.widgets.zoom(factor)
