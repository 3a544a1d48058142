"""A pytest plugin that gives nbval its settings, from whatever folder pytest is run in."""

import os
from pathlib import Path

import pytest


def pytest_configure(config: pytest.Config) -> None:
    os.environ["LIGHTSOUT_RECORD"] = (
        "off"  # saved outputs are those of a learner who has done nothing
    )
    config.option.nbval_sanitize_with = str(Path(__file__).with_name("nbval.cfg"))
