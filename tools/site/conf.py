"""Sphinx's settings for the site. tools/reading_pages/ gathers the sources."""

from html import escape

from lightsout.course.catalogue import installed_course

project = html_title = escape(installed_course().title)  # the theme would take it for HTML
author = escape(installed_course().author)
extensions = ["myst_nb", "sphinx-mathjax-offline", "sphinx.ext.githubpages"]

nb_execution_mode = "off"
myst_enable_extensions = ["dollarmath"]
myst_heading_anchors = 3
smartquotes = False
# A teacher may skip a level of heading, or quote code that does not parse. The order of the pages
# comes from the course, and not from a toctree.
suppress_warnings = ["myst.header", "misc.highlighting_failure", "toc.not_included"]
# lesson.css colours the code, from the palette.
pygments_style = pygments_dark_style = "sphinx.pygments_styles.NoneStyle"

html_theme = "furo"
templates_path = ["templates"]
html_favicon = "static/favicon.svg"
html_static_path = ["static"]
html_css_files = ["palette.css", "blocks.css", "site.css", "lesson.css"]
html_js_files = ["site.js", "scrolling.js"]
html_use_index = html_copy_source = html_show_copyright = html_show_sphinx = False
