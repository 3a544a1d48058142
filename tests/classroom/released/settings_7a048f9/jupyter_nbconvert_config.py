"""Lets nbconvert print the course's pictures. Installing the package puts this in etc/jupyter."""

from lightsout.classroom.latex import preprocessors

c = get_config()  # type: ignore[name-defined]  # noqa: F821
c.LatexExporter.default_preprocessors = preprocessors()
