"""Adds the course's toolbar buttons, and lets each folder of lessons keep a record of progress."""

import os

from lightsout.classroom.lab import EXTENSIONS

os.environ.setdefault("LIGHTSOUT_RECORD", "on")  # for the kernels

c = get_config()  # type: ignore[name-defined]  # noqa: F821
c.LabApp.extra_labextensions_path.append(str(EXTENSIONS))
c.ServerApp.jpserver_extensions.update(
    {"lightsout.classroom.zips": True, "lightsout.classroom.arrivals": True}
)
# The File menu's export does not read nbconvert's own settings.
c.LatexExporter.default_preprocessors.prepend(["lightsout.classroom.latex.prepare"])
