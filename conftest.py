"""Settings for every test: the package's doctests, tests/ and the notebooks."""

import os
from collections.abc import Generator
from pathlib import Path

import pytest

from lightsout.storage import record
from tools.house import TITLE, has_house_rules

os.environ[record.SWITCH] = "off"  # or a maintainer's own progress would change the results

HOUSE_RULES = Path(__file__).parent / "tests/house"
YOUR_OWN = (
    f"This test is of the course “{TITLE}” itself. For an edition of your own, which it need not "
    "fit, put another title in notebooks/course.toml."
)

collect_ignore = ["tests/classroom/released"]  # settings, which only Jupyter can run
if not has_house_rules():
    collect_ignore += ["tests/house", "tests/browser"]


def pytest_report_header() -> str:
    return f"house rules: {'on' if has_house_rules() else 'off, in an edition with its own title'}"


def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    if not has_house_rules():
        ours = [item for item in items if item.get_closest_marker("house")]
        config.hook.pytest_deselected(items=ours)
        items[:] = [item for item in items if item not in ours]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(
    item: pytest.Item,
) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"A skipped test is a failure in CI. {report.longrepr}"
    if report.failed and (
        item.path.is_relative_to(HOUSE_RULES) or item.get_closest_marker("house")
    ):
        report.sections.append(("A house rule", YOUR_OWN))
    return report
