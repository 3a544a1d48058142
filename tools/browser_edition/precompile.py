"""Import what a lesson imports, and save the bytecode of each module that this loads.

Compiling is most of Python's start in a browser. Only Pyodide's own Python can do it beforehand.
"""

import py_compile
import sys
from glob import glob
from importlib import import_module
from importlib.util import cache_from_source
from pathlib import Path
from sysconfig import get_path
from zipfile import ZipFile

IMPORTS = [
    "piplite",
    "pyodide_kernel",
    "kernel_startup",
    "lightsout.widgets",
    "lightsout.exercises",
]
IMPORTS += ["lightsout.course.checking", "lightsout.course.map", "lightsout.plots"]
IMPORTS += ["lightsout.course.readiness"]
# The map names every skill, and these are the slowest to compile.
IMPORTS += ["lightsout.course.skills.claims", "lightsout.course.skills.formulas"]
IMPORTS += ["galois", "lark"]
# A learner may read these in a traceback, or with ??. Elsewhere bytecode replaces the source.
KEEP_SOURCE = {"lightsout", "galois"}
KEEP_DOCSTRINGS = {*KEEP_SOURCE, "numpy", "IPython", "ipywidgets"}


def precompile(source: Path, name: Path, installed_in: str) -> None:
    package = name.parts[0]
    py_compile.compile(
        str(source),
        cache_from_source(source) if package in KEEP_SOURCE else f"{source}c",
        f"{installed_in}/{name}",
        doraise=True,
        optimize=0 if package in KEEP_DOCSTRINGS else 2,
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
    if package not in KEEP_SOURCE:
        source.unlink()


library = next(folder for folder in sys.path if folder.endswith(".zip"))
ZipFile(library).extractall("/build/library")
sys.path += sorted(glob("/build/unpacked/*"))
for module in IMPORTS:
    import_module(module)
    sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__  # which the kernel takes over

files = {getattr(module, "__file__", None) or "" for module in list(sys.modules.values())}
for file in (Path(file) for file in files if file.endswith(".py")):
    if file.is_relative_to(library):
        name = file.relative_to(library)
        precompile(Path("/build/library", name), name, library)
    elif file.is_relative_to("/build/unpacked"):
        precompile(file, Path(*file.parts[4:]), get_path("purelib"))
