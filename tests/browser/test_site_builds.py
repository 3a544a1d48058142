"""What a teacher can ask of `make site`."""

import hashlib
import json
import os
import re
import shutil
from copy import deepcopy
from zipfile import ZipFile

import nbformat
import pytest

from lightsout.classroom.lessons import lessons
from tools.browser_edition.mirror import copy_matplotlib
from tools.build_site import NO_NPM

from ..course.lessons import tags
from .edition import build_site, host

pytestmark = pytest.mark.long
ON_GITHUB = os.environ | {"GITHUB_REPOSITORY": "a-school/lights"}


def test_with_no_npm_the_pages_are_built_and_link_to_their_repository(tmp_path):
    built = build_site(tmp_path, env=ON_GITHUB | {"PATH": ""})
    assert built.returncode == 0 and built.stdout.splitlines()[-1] == NO_NPM
    home, lesson = (
        (tmp_path / name).read_text("utf-8") for name in ("index.html", "notebooks/01_rules.html")
    )
    assert not (tmp_path / "run").exists() and "run/notebooks" not in home + lesson
    assert 'href="https://github.com/a-school/lights"' in home
    assert (
        "mybinder.org/v2/gh/a-school/lights/HEAD?urlpath=lab/tree/notebooks/01_rules.ipynb"
        in lesson
    )


def test_with_no_known_repository_those_links_are_left_out(site):
    for name in ("index.html", "notebooks/01_rules.html"):
        text = (site / name).read_text("utf-8")
        assert "mybinder" not in text and ">clone<" not in text


def test_a_build_without_solutions_leaves_none_behind(site, tmp_path):
    shutil.copytree(site, tmp_path, dirs_exist_ok=True)
    (tmp_path / "CNAME").write_text("example.org")
    words = b"So two solutions with the same top row are the same solution"  # in lesson 2

    def holders():
        files = filter(lambda path: path.is_file(), tmp_path.rglob("*"))
        return [path for path in files if words in path.read_bytes()]

    assert len(holders()) == 3  # the page, its download, and the browser edition's copy
    assert (tmp_path / "README.html").exists()
    built = build_site(tmp_path, "--no-solutions", env=ON_GITHUB)
    assert built.returncode == 0, built.stderr
    assert not holders() and (tmp_path / "CNAME").exists()
    copies = [path for lesson in lessons() for path in tmp_path.rglob(lesson.name)]
    assert len(copies) == 2 * len(lessons())
    kinds = {tag for path in copies for cell in nbformat.read(path, 4).cells for tag in tags(cell)}
    assert "hint" in kinds and "solution" not in kinds
    [wheel] = tmp_path.glob("run/pyodide/*/lightsout*.whl")
    packed = {name: ZipFile(wheel).read(name) for name in ZipFile(wheel).namelist()}
    assert not any(words in content for content in packed.values())
    outlines = [json.loads(content) for name, content in packed.items() if name.endswith(".ipynb")]
    kinds = {
        tag for each in outlines for c in each["cells"] for tag in c["metadata"].get("tags", [])
    }
    assert "exercise" in kinds and "solution" not in kinds  # the map reads these outlines
    pages = [*tmp_path.glob("*.html"), *tmp_path.glob("notebooks/*.html")]
    assert {path.name for path in tmp_path.glob("*.html")} == {"index.html", "search.html"}
    assert not (tmp_path / "docs").exists()
    for path in [*pages, tmp_path / "searchindex.js"]:
        ways = "a-school|mybinder|git clone|make lab|README|docs/|For teachers|--no-solutions"
        assert not re.search(ways, path.read_text("utf-8")), path.name
    assert not any(b"make lab" in packed[name] for name in packed if name.endswith("METADATA"))


@pytest.mark.parametrize("fault", [None, "could not be fetched", "is not the file"])
def test_matplotlib_is_copied_whole_and_checked_or_not_at_all(tmp_path, monkeypatch, fault):
    monkeypatch.setenv("no_proxy", "*")
    needs = {"matplotlib": ["numpy", "dateutil"], "dateutil": ["six"], "six": [], "sympy": []}
    (site := tmp_path / "site").mkdir()
    with host(tmp_path) as distribution:
        address = distribution.url("full")
        packages = {
            name: {
                "file_name": f"{address}/{name}.whl",
                "sha256": hashlib.sha256(name.encode()).hexdigest(),
                "depends": depends,
            }
            for name, depends in needs.items()
        } | {"numpy": {"file_name": "ours/numpy.whl", "depends": []}}
        distribution.replaced = {f"full/{name}.whl": name.encode() for name in needs}
        if fault == "is not the file":
            distribution.replaced["full/six.whl"] = b"Blocked by your school"
        elif fault:
            del distribution.replaced["full/six.whl"]
        before = deepcopy(packages)
        remark = copy_matplotlib(packages, address, site)
    if fault:
        assert f"six.whl {fault}" in remark and packages == before and not os.listdir(site)
    else:
        copied = {name for name in packages if packages[name] != before[name]}
        assert not remark and copied == {"matplotlib", "dateutil", "six"}
        assert all((site / packages[name]["file_name"]).read_text() == name for name in copied)


def test_a_folder_of_other_things_is_refused(tmp_path):
    (tmp_path / "docs").mkdir()
    built = build_site(tmp_path)
    assert built.returncode == 1 and built.stderr.endswith("name an empty folder.\n")
    assert os.listdir(tmp_path) == ["docs"]
