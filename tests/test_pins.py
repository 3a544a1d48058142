"""What make, conda, Binder and the browser edition install."""

import tomllib
import zipfile
from pathlib import Path

import pytest
import yaml
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tools import refresh_pins
from tools.refresh_pins import (
    BINDER_ENVIRONMENT,
    BINDER_PYTHON,
    BROWSER,
    ENVIRONMENT,
    PINS,
    SYSTEMS,
    browser_requirements,
    refresh,
)

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
EXTRAS = PROJECT["optional-dependencies"]
CONDA = yaml.safe_load((ROOT / ENVIRONMENT).read_text("utf-8"))
PINNED = (ROOT / PINS).read_text("utf-8").splitlines()[1:]
MARKERS = {
    "Linux": {"sys_platform": "linux", "platform_machine": "x86_64", "os_name": "posix"},
    "An Intel Mac": {"sys_platform": "darwin", "platform_machine": "x86_64", "os_name": "posix"},
    "An Apple-silicon Mac": {
        "sys_platform": "darwin",
        "platform_machine": "arm64",
        "os_name": "posix",
    },
    "Windows": {"sys_platform": "win32", "platform_machine": "AMD64", "os_name": "nt"},
}


def applying(lines, system, python):
    markers = {**MARKERS[system], "python_full_version": f"{python}.9", "python_version": python}
    return [r for r in map(Requirement, lines) if not r.marker or r.marker.evaluate(markers)]


def versions(lines, system, python):
    """The one version of each package that this system and Python get."""
    chosen = applying(lines, system, python)
    assert all([each.operator for each in r.specifier] == ["=="] for r in chosen)
    assert len({r.name for r in chosen}) == len(chosen)
    return {r.name: next(iter(r.specifier)).version for r in chosen}


def assert_met(ranges, pinned):
    for range_ in ranges:
        if range_.name != PROJECT["name"]:
            assert pinned[canonicalize_name(range_.name)] in range_.specifier, "run make pins"


@pytest.mark.parametrize(("system", "python"), [(s.name, p) for s in SYSTEMS for p in s.pythons])
def test_the_package_asks_for_ranges_and_each_has_a_pin(system, python):
    assert all(">=" in line for line in PROJECT["dependencies"])
    wanted = [line for lines in [PROJECT["dependencies"], *EXTRAS.values()] for line in lines]
    assert_met(applying(wanted, system, python), versions(PINNED, system, python))


@pytest.mark.parametrize("system", MARKERS)
def test_conda_has_the_same_pins_and_can_validate(system):
    python, pip, listed = CONDA["dependencies"]
    assert (python, pip) == (f"python={BINDER_PYTHON}", "pip")
    assert CONDA["channels"] == ["conda-forge", "nodefaults"]
    pinned = versions(listed["pip"], system, BINDER_PYTHON)
    wanted = [*PROJECT["dependencies"], *EXTRAS["binder"], "nbval", "nbclient"]
    assert_met(applying(wanted, system, BINDER_PYTHON), pinned)
    assert pinned.items() <= versions(PINNED, system, BINDER_PYTHON).items()


def test_an_intel_macs_older_releases_hold_no_other_system_back():
    held = [r for r in map(Requirement, PROJECT["dependencies"]) if r.marker]
    on_linux = versions(PINNED, "Linux", BINDER_PYTHON)
    assert held and not [r.name for r in held if on_linux[r.name] in r.specifier]


def test_binder_has_a_real_copy_of_the_environment():
    copy = ROOT / "binder/environment.yml"
    assert not copy.is_symlink() and copy.read_bytes() == (ROOT / ENVIRONMENT).read_bytes()


def test_the_browser_edition_follows_the_pins_except_where_it_is_held():
    today = (ROOT / BROWSER).read_text("utf-8")
    assert browser_requirements(today, (ROOT / PINS).read_text("utf-8")) == today
    pins = "a==2 ; python_full_version >= '3.12'\na==1.5 ; python_full_version < '3.12'\nb==2"
    assert browser_requirements("a==1\nb==1  # held\nc==1\n", pins) == "a==2\nb==1  # held\nc==1\n"


# A project whose only index is a folder of empty wheels.
SMALL_PROJECT = """
[project]
name = "course"
version = "1"
dependencies = ["fast-sums", "quick-text", "pure"]
optional-dependencies = {binder = []}

[tool.uv]
no-index = true
find-links = ["wheels"]
"""
PLATFORMS = ["manylinux_2_28_x86_64", "macosx_11_0_x86_64", "macosx_11_0_arm64", "win_amd64"]
WRITTEN_FILES = [PINS, ENVIRONMENT, BINDER_ENVIRONMENT, BROWSER]


def publish(root, name, version, platforms=("any",)):
    stem = f"{name.replace('-', '_')}-{version}"
    for platform in platforms:
        with zipfile.ZipFile(root / f"wheels/{stem}-py3-none-{platform}.whl", "w") as wheel:
            metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
            wheel.writestr(f"{stem}.dist-info/METADATA", metadata)


def written(root):
    return [(root / path).read_text("utf-8") for path in WRITTEN_FILES]


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.setenv("UV_NO_CACHE", "1")
    systems = [system._replace(pythons=system.pythons[:2]) for system in SYSTEMS]
    monkeypatch.setattr(refresh_pins, "SYSTEMS", systems)
    (tmp_path / "pyproject.toml").write_text(SMALL_PROJECT, "utf-8")
    (tmp_path / "wheels").mkdir()
    for path in WRITTEN_FILES:
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text("pure==1\n", "utf-8")
    publish(tmp_path, "fast-sums", 1, PLATFORMS)
    publish(tmp_path, "quick-text", 1, PLATFORMS)
    publish(tmp_path, "pure", 1)
    publish(tmp_path, "pure", 2)
    return tmp_path


@pytest.mark.parametrize(("keep", "pin"), [(False, "pure==2"), (True, "pure==1")])
def test_pins_move_to_the_newest_unless_they_are_kept(project, keep, pin):
    refresh(project, keep=keep)
    assert all(pin in text for text in written(project))
    assert "fast-sums==1" in written(project)[0]


@pytest.mark.parametrize(("system", "platform"), [*zip(MARKERS, PLATFORMS, strict=True)])
def test_each_missing_wheel_is_named_with_its_system_and_no_file_changes(project, system, platform):
    for name in ("fast-sums", "quick-text"):
        publish(project, name, 2, set(PLATFORMS) - {platform})
    with pytest.raises(SystemExit) as stopped:
        refresh(project, keep=False)
    assert sorted(line.partition(", so")[0] for line in stopped.value.code.splitlines()) == [
        f"{system} has no wheel of fast-sums for Python 3.11, 3.12",
        f"{system} has no wheel of quick-text for Python 3.11, 3.12",
    ]
    assert written(project) == ["pure==1\n"] * 4


def test_ranges_that_cannot_be_met_change_no_file(project):
    (project / "pyproject.toml").write_text(SMALL_PROJECT.replace("pure", "pure>2"), "utf-8")
    with pytest.raises(SystemExit, match="could not be worked out"):
        refresh(project, keep=False)
    assert written(project) == ["pure==1\n"] * 4
