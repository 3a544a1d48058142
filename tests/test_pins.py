"""What make, conda, Binder and the browser edition install."""

import tomllib
from pathlib import Path

import pytest
import yaml
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tools.refresh_pins import BINDER_PYTHON, BROWSER, ENVIRONMENT, PINS, browser_requirements

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
EXTRAS = PROJECT["optional-dependencies"]
CONDA = yaml.safe_load(ENVIRONMENT.read_text("utf-8"))
PINNED = PINS.read_text("utf-8").splitlines()[1:]


def versions(lines, python):
    """The one version of each package that this Python gets."""
    markers = {"python_full_version": f"{python}.9", "python_version": python}
    chosen = [r for r in map(Requirement, lines) if not r.marker or r.marker.evaluate(markers)]
    assert all([each.operator for each in r.specifier] == ["=="] for r in chosen)
    return {r.name: next(iter(r.specifier)).version for r in chosen}


def assert_met(wanted, pinned):
    for range_ in map(Requirement, wanted):
        if range_.name != PROJECT["name"]:
            assert pinned[canonicalize_name(range_.name)] in range_.specifier, "run make pins"


@pytest.mark.parametrize("python", ["3.11", "3.12", "3.13"])
def test_the_package_asks_for_ranges_and_each_has_a_pin(python):
    assert all(">=" in line for line in PROJECT["dependencies"])
    wanted = [line for lines in [PROJECT["dependencies"], *EXTRAS.values()] for line in lines]
    assert_met(wanted, versions(PINNED, python))


def test_conda_has_the_same_pins_and_can_validate():
    python, pip, listed = CONDA["dependencies"]
    assert (python, pip) == (f"python={BINDER_PYTHON}", "pip")
    assert CONDA["channels"] == ["conda-forge", "nodefaults"]
    pinned = versions(listed["pip"], BINDER_PYTHON)
    assert_met([*PROJECT["dependencies"], *EXTRAS["binder"], "nbval"], pinned)
    assert pinned.items() <= versions(PINNED, BINDER_PYTHON).items()


def test_binder_has_a_real_copy_of_the_environment():
    copy = ROOT / "binder/environment.yml"
    assert not copy.is_symlink() and copy.read_bytes() == ENVIRONMENT.read_bytes()


def test_the_browser_edition_follows_the_pins_except_where_it_is_held():
    today = BROWSER.read_text("utf-8")
    assert browser_requirements(today, PINS.read_text("utf-8")) == today
    pins = "a==2 ; python_full_version >= '3.12'\na==1.5 ; python_full_version < '3.12'\nb==2"
    assert browser_requirements("a==1\nb==1  # held\nc==1\n", pins) == "a==2\nb==1  # held\nc==1\n"
