"""Sphinx's settings for the site."""

project = html_title = "Lights Out notebooks"
extensions = ["myst_nb", "sphinx-mathjax-offline"]

nb_execution_mode = "off"
myst_enable_extensions = ["dollarmath"]
myst_heading_anchors = 3
smartquotes = False

html_theme = "furo"
html_static_path = ["static"]
html_css_files = ["site.css"]
html_copy_source = html_show_copyright = html_show_sphinx = False
