"""What the pages may link to, and what they leave out."""

import re
from dataclasses import dataclass
from html import escape
from pathlib import Path
from urllib.parse import quote


@dataclass(frozen=True)
class Site:
    solutions: bool  # without them there is no manual either, since it tells how to get them
    runs: bool  # whether the browser edition stands beside the pages
    repository: str | None

    def run_link(self, lesson: Path, words: str, cell: str = "") -> str:
        """For a lesson's page. site.js follows `data-otherwise` if it is opened from a folder."""
        otherwise = "../index.html#run-the-notebooks"
        address = f"../{self.run_address(lesson)}{cell and '#cell-id='}{escape(cell)}"
        link = f'href="{address if self.runs else otherwise}" data-otherwise="{otherwise}"'
        return f'<a class="run" {link}>{words}</a>'

    @staticmethod
    def run_address(lesson: Path) -> str:
        return f"run/notebooks/index.html?path={quote(lesson.name)}"

    def binder(self, lesson: Path) -> str | None:
        """Binder's copy has the solutions, so a site without them does not lead there."""
        found = re.fullmatch(r"https://github\.com/([^/]+/[^/]+)", self.repository or "")
        if found and self.solutions:
            launch = f"https://mybinder.org/v2/gh/{found[1]}/HEAD"
            return f"{launch}?urlpath=lab/tree/notebooks/{quote(lesson.name)}"
        return None
