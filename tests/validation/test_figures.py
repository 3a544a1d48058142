"""Any kind of matplotlib figure is read back: its readout changes with its data, and only then."""

import io
from datetime import date

import numpy as np
import pytest
from matplotlib.figure import Figure
from matplotlib.patches import Circle, FancyArrowPatch

from lightsout.plots.readout import readout

X = np.arange(3.0)
GRID = np.add.outer(X, X**2)
DRAWINGS = {
    "bar": lambda ax, n: ax.bar(X, [n, 5, 6]),
    "stacked bar": lambda ax, n: ax.bar(X, [9 - n, 1, 1], bottom=[n, 0, 0]),
    "barh": lambda ax, n: ax.barh(X, [n, 5, 6]),
    "category": lambda ax, n: ax.bar(["a", f"b{n}"], [1, 2]),
    "hist": lambda ax, n: ax.hist([1, 2, n, 9]),
    "step hist": lambda ax, n: ax.hist([1, 2, n, 9], histtype="step"),
    "dates": lambda ax, n: ax.plot([date(2026, 1, 1), date(2026, 1, n)], [1, 2]),
    "long line": lambda ax, n: ax.plot([*range(5000), n]),
    "tiny, on a log scale": lambda ax, n: ax.semilogy([1, n * 1e-20]),
    "scatter": lambda ax, n: ax.scatter(X, [1, n, 9]),
    "scatter sizes": lambda ax, n: ax.scatter(X, X, s=[1, n, 9]),
    "scatter values": lambda ax, n: ax.scatter(X, X, c=[1, n, 9]),
    "errorbar": lambda ax, n: ax.errorbar(X, X, yerr=n),
    "stem": lambda ax, n: ax.stem([1, n]),
    "boxplot": lambda ax, n: ax.boxplot([1, n, 9]),
    "violin": lambda ax, n: ax.violinplot([1, n, 9]),
    "pie": lambda ax, n: ax.pie([1, n]),
    "fill": lambda ax, n: ax.fill_between(X, [1, n, 9]),
    "imshow": lambda ax, n: ax.figure.colorbar(ax.imshow([[1, n, 9]])),
    "colour image": lambda ax, n: ax.imshow([[[0, n / 9, 1]]]),
    "mesh": lambda ax, n: ax.pcolormesh([[1, n, 9]]),
    "smooth mesh": lambda ax, n: ax.pcolormesh([[1, n], [9, 2]], shading="gouraud"),
    "hexbin": lambda ax, n: ax.hexbin([1, n, 9], X, gridsize=4),
    "contour": lambda ax, n: ax.clabel(ax.contour(GRID * n)),
    "filled contour": lambda ax, n: ax.contourf(GRID * n),
    "quiver": lambda ax, n: ax.quiver(0, 0, n, 1),
    "streamplot": lambda ax, n: ax.streamplot(X, X, GRID + n, GRID.T + 1, density=0.2),
    "arrow": lambda ax, n: ax.arrow(0, 0, n, 1),
    "fancy arrow": lambda ax, n: ax.add_patch(FancyArrowPatch((0, 0), (n / 9, 1))),
    "annotation": lambda ax, n: ax.annotate("", (1, 1), (n / 9, 0), arrowprops={}),
    "circle": lambda ax, n: ax.add_patch(Circle((0, 0), n)),
    "axhline": lambda ax, n: ax.axhline(n),
    "axvspan": lambda ax, n: ax.axvspan(1, n),
    "axline": lambda ax, n: ax.axline((0, 0), slope=n),
    "table": lambda ax, n: ax.table([[1, n]]),
    "suptitle": lambda ax, n: ax.figure.suptitle(f"Rank {n}"),
    "inset": lambda ax, n: ax.inset_axes((0, 0, 0.5, 0.5)).plot([1, n]),
    "twin": lambda ax, n: ax.twinx().plot([1, n]),
    "polar": lambda ax, n: ax.figure.add_subplot(projection="polar").plot([1, n]),
    "3d line": lambda ax, n: in_space(ax).plot(X, X, n * X),
    "3d dots": lambda ax, n: in_space(ax).scatter(X, X, [1, n, 9]),
    "3d arrow": lambda ax, n: in_space(ax).quiver(0, 0, 0, 1, 1, n),
    "3d surface": lambda ax, n: in_space(ax).plot_surface(GRID, GRID.T, GRID * n),
    "3d bars": lambda ax, n: in_space(ax).bar3d(X, X, 0, 1, 1, [1, n, 9]),
}


def in_space(axes):
    return axes.figure.add_subplot(projection="3d")


def drawn(kind, number, dots_per_inch=20):
    DRAWINGS[kind]((figure := Figure()).subplots(), number)
    figure.savefig(io.BytesIO(), format="raw", dpi=dots_per_inch)
    return readout(figure)


@pytest.mark.parametrize("kind", DRAWINGS)
def test_a_readout_follows_the_data_and_not_the_screen(kind):
    assert drawn(kind, 4) == drawn(kind, 4, dots_per_inch=37) != drawn(kind, 7)


def test_rounding_error_is_no_change():
    assert drawn("scatter", 1e-16) == drawn("scatter", -0.0)
