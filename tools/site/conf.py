"""Sphinx's settings for the site."""

import sys
from html import escape
from pathlib import Path

from lightsout.course.catalogue import installed_course
from lightsout.drawing.palette import CSS_VARIABLES

sys.path.append(str(Path(__file__).parent))

project = html_title = escape(installed_course().title)  # the theme would take it for HTML
author = escape(installed_course().author)
extensions = ["myst_nb", "sphinx-mathjax-offline", "sphinx.ext.githubpages", "searching"]

nb_execution_mode = "off"
myst_enable_extensions = ["dollarmath"]
myst_heading_anchors = 3
smartquotes = False
# A teacher may skip a level of heading, or quote code that does not parse.
suppress_warnings = ["myst.header", "misc.highlighting_failure"]

html_theme = "furo"
html_theme_options = {"light_css_variables": CSS_VARIABLES}  # the dark theme inherits them
html_static_path = ["static"]
html_css_files = ["site.css"]
html_js_files = ["site.js"]
html_use_index = html_copy_source = html_show_copyright = html_show_sphinx = False
