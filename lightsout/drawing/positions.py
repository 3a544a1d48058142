"""Where a board's squares and their labels go on the page."""

import math
from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from ..notation import Array
from ..notation.names import MOST_DISCS, Layout, column_name

ROW_HEIGHT = math.sqrt(3) / 2  # between rows of hexagons one unit apart
DISCS_IN_A_ROW = 8
LONGEST_SIDE = 50
SIDES = np.array(
    [(0, -1), (0, 1), (-1, 0), (1, 0), (-0.7, -0.7), (0.7, -0.7), (-0.7, 0.7), (0.7, 0.7)]
)
UP, LEFT = SIDES[0], SIDES[2]


def is_drawable(layout: Layout) -> bool:
    """Whether it is small enough to show square by square."""
    return max(layout.shape) <= (MOST_DISCS if layout.tile == "disc" else LONGEST_SIDE)


@lru_cache(maxsize=16)
def centres(layout: Layout) -> Array:
    """The (x, y) of each centre, in tile widths, with the least x and y at 0.5."""
    row, col = np.divmod(np.arange(layout.size), layout.shape[-1])
    if layout.tile == "square":
        spots = np.column_stack([col, row])
    elif layout.tile == "hexagon":
        spots = np.column_stack([col + row / 2, row * ROW_HEIGHT])
    elif layout.edges:
        spots = _spread(layout.size, layout.edges)
    else:
        spots = np.column_stack(np.divmod(col, DISCS_IN_A_ROW))[:, ::-1] * [1.2, 1.7]
    return np.asarray(np.round(spots - spots.min(axis=0) + 0.5, 2))


def labels(layout: Layout) -> list[tuple[int, Array, str]]:
    """Each label as: the place that it is next to, its direction from there, and its text."""
    if layout.tile == "disc":
        return [(i, _clear_side(layout, i), name) for i, name in enumerate(layout.disc_names)]
    cols = layout.shape[-1]
    letters = [(col, UP, column_name(col)) for col in range(cols)]
    return letters + [(i, LEFT, str(i // cols + 1)) for i in range(0, layout.size, cols)]


def _clear_side(layout: Layout, node: int) -> Array:
    """Of the directions in which a node's name could go, the first that keeps off its edges."""
    others = [a + b - node for a, b in layout.edges if node in (a, b)]
    if not others:
        return np.asarray(UP)
    spots = centres(layout)
    edges = spots[others] - spots[node]
    sides = SIDES if len(layout.disc_names[node]) < 4 else SIDES[:2]
    nearness = (sides @ edges.T / (np.linalg.norm(edges, axis=1) + 1e-9)).max(axis=1)
    return np.asarray(sides[np.maximum(nearness.round(3), 0.6).argmin()])


def _spread(count: int, edges: Iterable[tuple[int, int]]) -> Array:
    """Place nodes so that distances on the page follow those in the graph (stress majorization)."""
    distances = np.where(np.eye(count), 0, np.inf)
    for a, b in edges:
        distances[a, b] = distances[b, a] = 1
    turns = np.argsort(_depth_first(distances == 1))
    for via in range(count):  # shortest paths, by Floyd and Warshall's algorithm
        distances = np.minimum(distances, distances[:, [via]] + distances[via])
    # Nodes with no path between them go a little further apart than any others.
    distances[np.isinf(distances)] = distances[np.isfinite(distances)].max() + 0.5

    # A point is a complex number. Start on a slightly uneven circle. On a perfect one, rounding
    # errors would break the ties, and another machine would draw another picture.
    radii = (1 + 0.1 * np.sin(turns + 1)) * count / 4
    points = radii * np.exp(2j * np.pi * turns / count)
    weights = (distances + np.diag([np.inf] * count)) ** -2  # near nodes count for more
    for _ in range(300):
        # Each node moves half way to the mean of the places where the others would have it.
        apart = points[:, None] - points
        wanted = points + distances * apart / (abs(apart) + 1e-9)
        mean = (weights * wanted).sum(axis=1) / weights.sum(axis=1)
        points = (points + mean) / 2

    points = _turned_level(points - points.mean())
    nearest = (abs(points[:, None] - points) + 9 * np.eye(count)).min()
    scale = float(np.clip(1.6 / nearest, 1.9, 4))  # so that no two discs touch
    return np.column_stack([points.real, points.imag]) * scale


def _depth_first(is_edge: Array) -> list[int]:
    """The nodes, in an order that keeps neighbours together."""
    order = []
    stack = list(reversed(range(len(is_edge))))
    while stack:
        node = stack.pop()
        if node not in order:
            order.append(node)
            stack += np.flatnonzero(is_edge[node])[::-1].tolist()
    return order


def _turned_level(points: Array) -> Array:
    """Centred points, turned so that their long axis, if they have one, runs across the page."""
    moment = (points**2).sum()  # its angle is twice that of the long axis
    if abs(moment) <= 0.1 * (abs(points) ** 2).sum():
        return points
    nudged = moment * np.exp(0.001j)  # so that an upright axis turns the same way on any machine
    return np.asarray(points * np.exp(-0.5j * np.angle(nudged)))
