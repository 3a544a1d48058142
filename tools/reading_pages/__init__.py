"""The course as static pages, from the notebooks' saved outputs. Nothing is run.

Sphinx's settings, the templates, the styles and the scripts are in tools/site/.
"""

from .building import build_pages
from .site import Site

__all__ = ["Site", "build_pages"]
