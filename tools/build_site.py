"""Build the site: the course as pages to read, and in run/ as notebooks that run in the browser."""

import argparse
import os
import re
import shutil
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools.browser_edition import build_edition
from tools.browser_edition.runtime import DISTRIBUTION
from tools.reading_pages import Site, build_pages

NO_NPM = "There is no npm here, so run/, where the lessons run in the browser, was left out."
IN_SOME_BUILDS = [
    "run",
    "docs",
    "README.html",
    "CHANGELOG.html",
    "_downloads",
    "_images",
    "_sources",
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("folder", type=Path, help="where the site goes; an earlier build there is replaced")
    add("--no-solutions", action="store_true", help="leave out the solutions and the manual")
    add("--pages-only", action="store_true", help="leave out run/, which needs npm and a network")
    add(
        "--repository",
        metavar="URL",
        type=web_address,
        default=actions_repository(),
        help="for the Binder and clone links; GitHub Actions supplies it",
    )
    add(
        "--pyodide-distribution",
        metavar="URL",
        type=web_address,
        default=DISTRIBUTION,
        help="where matplotlib and other packages come from (default: %(default)s)",
    )
    options = parser.parse_args()
    try:
        build(options)
    except (ValueError, OSError) as error:
        sys.exit(str(error))


def build(options: argparse.Namespace) -> None:
    folder: Path = options.folder
    is_site = (folder / "searchindex.js").exists()
    if folder.exists() and not is_site and any(folder.glob("[!.]*")):
        raise ValueError(f"{folder} holds something other than the site: name an empty folder.")
    runs = not options.pages_only and bool(shutil.which("npm"))
    site = Site(not options.no_solutions, runs, options.repository)
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor() as pool:
        built = Path(scratch)
        settings = {"solutions": site.solutions, "distribution": options.pyodide_distribution}
        edition = pool.submit(build_edition, built / "run", **settings) if runs else None
        build_pages(built, site)
        remark = edition.result() if edition else "" if options.pages_only else NO_NPM
        # What an earlier build left could be a solution. Anything else, such as CNAME, stays.
        for name in {*IN_SOME_BUILDS, *(path.name for path in built.iterdir())} if is_site else ():
            remove(folder / name)
        folder.mkdir(parents=True, exist_ok=True)
        for path in built.iterdir():
            shutil.move(path, folder / path.name)
    print(f"Built the site in {folder}: make serve shows it.")
    if remark:
        print(remark)


def remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


def actions_repository() -> str | None:
    if name := os.environ.get("GITHUB_REPOSITORY"):
        return f"{os.environ.get('GITHUB_SERVER_URL', 'https://github.com')}/{name}"
    return None


def web_address(text: str) -> str:
    if not re.fullmatch(r"https?://[\w.:-]+(/[\w.~@%+-]*)*", text):
        raise argparse.ArgumentTypeError(f"{text} is no plain web address: start it with https://")
    return text.rstrip("/").removesuffix(".git")


if __name__ == "__main__":
    main()
