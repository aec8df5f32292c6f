"""Empty axes on a worksheet, for a student to plot on."""

import numpy as np
from matplotlib.axes import Axes

from cosmos_lab.classroom.lessons.on_paper import Graph
from cosmos_lab.figures.page.layout import INK, LINE, label
from cosmos_lab.figures.worksheets.pagination import Strip

_LEFT, _WIDTH, _HEIGHT = 35, 126, 63


def empty_graph(graph: Graph) -> Strip:
    def draw(page: Axes, top: float) -> None:
        xs = np.linspace(_LEFT, _LEFT + _WIDTH, len(graph.across_marks))
        ys = np.linspace(top + 4 + _HEIGHT, top + 4, len(graph.up_marks))
        page.vlines(xs, ys[0], ys[-1], LINE, lw=0.5)
        page.hlines(ys, xs[0], xs[-1], LINE, lw=0.5)
        page.plot(xs[[0, 0, -1]], ys[[-1, 0, 0]], color=INK, lw=0.8)
        for x, mark in zip(xs, graph.across_marks, strict=True):
            label(page, (x, ys[0] + 3.2), mark, 8)
        for y, mark in zip(ys, graph.up_marks, strict=True):
            label(page, (_LEFT - 1.5, y), mark, 8, ha="right")
        label(page, (xs.mean(), ys[0] + 8), graph.across, 9)
        label(page, (_LEFT - 17, ys.mean()), graph.up, 9, rotation=90)

    return Strip(_HEIGHT + 16, draw)
