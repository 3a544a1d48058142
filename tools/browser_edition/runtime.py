"""The Python that runs in the browser: Pyodide, and wheels cut down to what a kernel uses."""

import hashlib
import io
import json
import shutil
import subprocess
import sys
from importlib.metadata import Distribution
from pathlib import Path
from pkgutil import iter_modules
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from hatchling.builders.wheel import WheelBuilder
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from lightsout.course.catalogue import SETTINGS
from lightsout.course.lesson import outline

from .mirror import copy_matplotlib, needed_by
from .packs import write_pack

HERE = Path(__file__).parent
PYODIDE = "314.0.8"
PLATFORM = ["--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14"]
# Pyodide's own distribution, for matplotlib and whatever else a learner imports.
DISTRIBUTION = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE}/full"

CORE = {
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "pyodide.asm.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
}
KERNEL_WHEELS = ["ipykernel", "piplite", "pyodide_kernel"]  # inside the kernel's own wheel
# What the kernel would otherwise install one by one, and then the course.
STARTING = ["micropip", "piplite", "ipykernel", "comm", "pyodide-kernel", "ipython"]
STARTING += ["lightsout-notebooks"]
SCRIPTS_ONLY = ["jupyterlite-pyodide-kernel", "jupyterlab-widgets"]
# A lesson that uses galois imports it.
NOT_NEEDED_BY = {"lightsout-notebooks": {"galois"}}
UNUSED = [
    *("*/*.data", "**/tests", "**/*.pyi", "**/*.a", "**/*.h"),
    *(
        "*/numpy/_core/_*_tests.*",
        "*/numpy/_core/_simd.*",
        "*/numpy/_core/_operand_flag*",
        "*/wcwidth/table_grapheme_overrides/_known_*",  # for terminals
        "*/lark/tools",
        "*/lark/grammars",
        "*/lark/__pyinstaller",
        "*/anywidget/labextension",
        "*/anywidget/nbextension",
    ),
    *("*/lightsout/classroom", "*/lightsout/cli"),
    *("*/lightsout/teaching/rosters", "*/lightsout/teaching/worksheets"),
    *("*/lightsout/teaching/downloads", "*/lightsout/teaching/progress"),
]
LEXERS = {"__init__", "_mapping", "python", "diff", "special"}  # of pygments's 260
# IPython imports its terminal, and with it 150 modules, for a function that a notebook never calls.
EMBED = "from .terminal.embed import embed\n"
EMBED_LATER = f"def embed(**options):\n    {EMBED}    return embed(**options)\n"


class Runtime:
    """Fetches everything into a scratch folder, and then writes what the site serves."""

    def __init__(self, scratch: Path) -> None:
        self.scratch, self.unpacked = scratch, scratch / "unpacked"
        self.modules = scratch / "node_modules"
        options = ["--no-save", "--no-audit", "--ignore-scripts", "--prefer-offline"]
        run("npm", "install", "--prefix", scratch, *options, f"pyodide@{PYODIDE}")
        wheels = scratch / "wheels"
        options = ["--quiet", "--no-deps", "--only-binary=:all:", *PLATFORM, "--dest", wheels]
        run(sys.executable, "-m", "pip", "download", *options, "-r", HERE / "requirements.txt")
        next(WheelBuilder(str(HERE.parents[1])).build(directory=str(wheels), versions=["standard"]))
        for wheel in wheels.glob("*.whl"):
            shutil.unpack_archive(wheel, self.unpacked / wheel.name, "zip")
        for name in KERNEL_WHEELS:
            [wheel] = self.unpacked.glob(f"*/*.data/**/{name}-*.whl")
            shutil.unpack_archive(wheel, self.unpacked / wheel.name, "zip")
        self.extensions = scratch / "labextensions"
        for folder in self.unpacked.glob("*/*.data/data/share/jupyter/labextensions"):
            shutil.copytree(folder, self.extensions, dirs_exist_ok=True)

    def write(self, folder: Path, distribution: str, charts: Path) -> str:
        """Returns what a teacher should know, if anything."""
        self._trim()
        [kernel] = self.unpacked.glob("pyodide_kernel-*")
        for module in [*HERE.glob("kernel/*.py"), *charts.glob("*.json")]:
            shutil.copy(module, kernel)
        run("node", HERE / "precompile.mjs", self.scratch)

        shutil.copytree(charts / "charts", folder / "charts")
        for script in HERE.glob("*.js"):
            shutil.copy(script, folder)
        for name, served_as in CORE.items():
            shutil.copy(self.modules / "pyodide" / name, folder / served_as)
        (folder / "python_stdlib.zip").write_bytes(_zipped(self.scratch / "library"))
        lock = json.loads((self.modules / "pyodide/pyodide-lock.json").read_bytes())
        for package in lock["packages"].values():
            package["file_name"] = f"{distribution}/{package['file_name']}"
        trees = {
            canonicalize_name(t.name.split("-")[0]): t for t in sorted(self.unpacked.iterdir())
        }
        served = set(trees) - set(SCRIPTS_ONLY)
        for name in sorted(served):
            needs = _requirements(trees[name]) & served - NOT_NEEDED_BY.get(name, set())
            lock["packages"][name] = _write_wheel(trees[name], folder) | {
                "name": name,
                "depends": sorted(needs),
            }
        for name in set().union(*(needed_by(each, lock["packages"]) for each in STARTING)):
            lock["packages"][name]["pack"] = write_pack(trees[name], folder)
        remark = copy_matplotlib(lock["packages"], distribution, folder)
        (folder / "pyodide-lock.json").write_text(json.dumps(lock), "utf-8")
        return remark

    def _trim(self) -> None:
        # The map reads the lessons in the package, which must hold no solutions.
        for path in list(self.unpacked.glob("*/lightsout/lessons/**/*.*")):
            if path.suffix == ".ipynb":
                path.write_bytes(outline(path))
            elif not (path.name == SETTINGS or path.match("lesson_*.py")):
                path.unlink()
        for path in self.unpacked.glob("lightsout*/*.dist-info/METADATA"):  # it ends in the README
            path.write_bytes(path.read_bytes().partition(b"\n\n")[0] + b"\n")
        [ipython] = self.unpacked.glob("*/IPython/__init__.py")
        source = ipython.read_text("utf-8").replace(f"\n{EMBED}", f"\n{EMBED_LATER}")
        ipython.write_text(source, "utf-8")
        lexers = [p for p in self.unpacked.glob("*/pygments/lexers/*") if p.stem not in LEXERS]
        for path in [*lexers, *(p for pattern in UNUSED for p in self.unpacked.glob(pattern))]:
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink(missing_ok=True)


def run(program: str, *arguments: Any, cwd: Path | None = None) -> None:
    """Quietly, unless it fails."""
    command = [shutil.which(program) or program, *map(str, arguments)]
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise ValueError(
            f"{done.stderr}\nThe browser edition could not be built, as the lines above explain: "
            "check the network, or leave it out with --pages-only."
        )


def _requirements(tree: Path) -> set[str]:
    listed = map(Requirement, Distribution.at(next(tree.glob("*.dist-info"))).requires or [])
    return {canonicalize_name(each.name) for each in listed if "extra" not in str(each.marker)}


def _zipped(tree: Path) -> bytes:
    """With no dates in it, so that the same files give the same bytes."""
    with ZipFile(packed := io.BytesIO(), "w") as archive:
        for path in sorted(filter(Path.is_file, tree.rglob("*"))):
            entry = ZipInfo(path.relative_to(tree).as_posix())
            archive.writestr(entry, path.read_bytes(), ZIP_DEFLATED, 9)
    return packed.getvalue()


def _write_wheel(tree: Path, folder: Path) -> dict[str, Any]:
    """Write a wheel, and describe it for Pyodide's lock file."""
    digest = hashlib.sha256(wheel := _zipped(tree)).hexdigest()
    # Named by its content, so that no browser runs a cached copy of an older one.
    file_name = f"{digest[:12]}/{tree.name}"
    (folder / digest[:12]).mkdir()
    (folder / file_name).write_bytes(wheel)
    return {
        "version": tree.name.split("-")[1],
        "file_name": file_name,
        "sha256": digest,
        "imports": sorted(module.name for module in iter_modules([str(tree)])),
        "install_dir": "site",
        "package_type": "package",
    }
