"""Settings for every test: the package's doctests, tests/ and the notebooks."""

import os
from collections.abc import Generator

import pytest

collect_ignore = ["tests/classroom/released"]  # settings, which only Jupyter can run


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport() -> Generator[None, pytest.TestReport, pytest.TestReport]:
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"A skipped test is a failure in CI. {report.longrepr}"
    return report
