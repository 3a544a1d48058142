"""A package in the form that is quickest to install in a browser.

Pyodide unzips a wheel in Python, and links each library in it, used or not. A pack is one stream,
which the browser inflates while Python starts. Its first line lists each folder with the names and
sizes of its files, in JSON, and their contents follow. packs.js reads it.
"""

import gzip
import json
from collections import defaultdict
from hashlib import sha256
from pathlib import Path


def write_pack(tree: Path, folder: Path) -> str:
    """Pack the files below `tree`. Returns the pack's path within `folder`."""
    files = defaultdict(list)
    for path in sorted(filter(Path.is_file, tree.rglob("*"))):
        files[path.parent.relative_to(tree).as_posix()].append(path)
    index = [[name, [[p.name, p.stat().st_size] for p in paths]] for name, paths in files.items()]
    contents = [path.read_bytes() for paths in files.values() for path in paths]
    pack = gzip.compress(b"".join([json.dumps(index).encode(), b"\n", *contents]), mtime=0)
    # Named by its content, like a wheel. Not .gz, which some servers have the browser inflate.
    name = f"packs/{sha256(pack).hexdigest()[:12]}.bin"
    (folder / "packs").mkdir(exist_ok=True)
    (folder / name).write_bytes(pack)
    return name
