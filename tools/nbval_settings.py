"""A pytest plugin that gives nbval its settings, from whatever folder pytest is run in."""

import os
from pathlib import Path

import pytest


def pytest_configure(config: pytest.Config) -> None:
    # Saved outputs are those of a learner who has done nothing.
    os.environ["LIGHTSOUT_RECORD"] = "off"
    config.option.nbval_sanitize_with = str(Path(__file__).with_name("nbval.cfg"))
