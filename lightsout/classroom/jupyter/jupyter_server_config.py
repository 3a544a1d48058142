"""Puts "Download my work" and "Restore my work" on each notebook's toolbar."""

from lightsout.classroom.lab import EXTENSIONS

c = get_config()  # type: ignore[name-defined]  # noqa: F821
c.LabApp.extra_labextensions_path.append(str(EXTENSIONS))
c.ServerApp.jpserver_extensions.update({"lightsout.classroom.zips": True})
