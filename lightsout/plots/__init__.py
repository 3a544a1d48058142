"""The course's charts. Each takes numbers that a lesson has computed, and only draws them."""

from .charts import bars, nullity_by_size, nullity_map, rank_by_size, timings
from .plot import Plot

__all__ = ["Plot", "bars", "nullity_by_size", "nullity_map", "rank_by_size", "timings"]


def __dir__() -> list[str]:
    return __all__
