"""Con-Quest's board: whole on one sheet, and large on six that are joined."""

from string import ascii_uppercase

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from cosmos_lab.conquest.board import SPACES
from cosmos_lab.figures.conquest.star_chart import TRACK_RADIUS
from cosmos_lab.figures.conquest.star_map import BANDS, FIGURE_INK, draw_map, star_areas
from cosmos_lab.figures.conquest.symbols import INKS, draw_symbol
from cosmos_lab.figures.page.layout import (
    DISPLAY,
    INK,
    ITALIC,
    LINE,
    PAGE_HEIGHT,
    PAGE_WIDTH,
    SERIF,
    SOFT,
    blank_page,
    block,
    disc,
    full_panel,
    label,
    panel,
    paragraph,
)

ACROSS, DOWN = 3, 2
TILE_WIDTH, TILE_HEIGHT = 174, 260  # as tall as a printer reaches on Letter
LARGE_SCALE = (TILE_HEIGHT - 1) / TRACK_RADIUS

_MARGIN = 3.5  # round a tile, for its marks
_TAGLINE = "The northern sky, in 32 territories"
_DEEDS = {
    "start": "Reach it or pass it to begin a new lap.",
    "constellation": "A question on the star patterns.",
    "interstellar": "A question on stars and galaxies.",
    "solar-system": "A question on the Sun’s family.",
    "nebular": "Luck, good or bad, or a Star Party.",
    "conquest": "You may attack.",
}


def small_board(paper: str) -> Figure:
    page = blank_page(paper)
    sheet, radius = full_panel(page, "small board"), PAGE_WIDTH / 2
    top = -radius - 18
    sheet.set(xlim=(-radius, radius), ylim=(top + PAGE_HEIGHT, top))
    draw_map(sheet, (radius - 0.3) / TRACK_RADIUS)
    _draw_title(sheet, (-radius, top), 30)
    _draw_track_key(sheet, (-radius, radius + 7))
    _draw_map_key(sheet, (radius - 80, radius + 7))
    return page


def tiles(paper: str, credit: str) -> list[Figure]:
    return [_tile(paper, credit, row, place) for row in range(DOWN) for place in range(ACROSS)]


def draw_large_board(page: Axes, credit: str) -> None:
    """The pole is at the origin."""
    edge = TILE_HEIGHT - 5
    draw_map(page, LARGE_SCALE)
    _draw_title(page, (-edge, -edge), 64)
    paragraph(page, (edge, -edge + 2), 90, credit, 10, ITALIC, ha="right", color=SOFT)
    _draw_track_key(page, (-edge, edge - 40))
    _draw_map_key(page, (edge - 80, edge - 40))
    _draw_join_marks(page)


def _tile(paper: str, credit: str, row: int, place: int) -> Figure:
    page = blank_page(paper)
    tile = panel(page, (-TILE_WIDTH / 2, -TILE_HEIGHT / 2, TILE_WIDTH, TILE_HEIGHT), "tile")
    left, top = TILE_WIDTH * (place - ACROSS / 2), TILE_HEIGHT * (row - DOWN / 2)
    tile.set(xlim=(left, left + TILE_WIDTH), ylim=(top + TILE_HEIGHT, top))
    draw_large_board(tile, credit)
    for text in tile.texts:
        text.set_clip_on(True)
    _draw_margin(page, row, place)
    return page


def _draw_margin(page: Figure, row: int, place: int) -> None:
    """A sheet is cut along its left and top, and glued to the margins of those before it."""
    width, height = TILE_WIDTH + 2 * _MARGIN, TILE_HEIGHT + 2 * _MARGIN
    margin = panel(page, (-width / 2, -height / 2, width, height), "tile margin")
    number, inset = ACROSS * row + place, _MARGIN / 2
    letter, cut = ascii_uppercase[number], _MARGIN - 0.1
    if place:
        margin.vlines(cut, 0, height, INK, "dashed", lw=0.5)
        label(margin, (inset - 0.3, height / 2), "Cut along the dashes", 6.5, rotation=90)
    if row:
        margin.hlines(cut, 0, width, INK, "dashed", lw=0.5)
        label(margin, (width / 2, inset - 0.3), "Cut along the dashes", 6.5)
    if place < ACROSS - 1:
        advice = f"Sheet {letter}: glue sheet {ascii_uppercase[number + 1]} over this margin"
        label(margin, (width - inset, height / 2), advice, 6.5, rotation=90)
    else:
        label(margin, (width - inset, height / 2), f"Sheet {letter}", 6.5, rotation=90)
    if row < DOWN - 1:
        advice = f"Glue sheet {ascii_uppercase[number + ACROSS]} over this margin"
        label(margin, (width / 2, height - inset), advice, 6.5)


def _draw_join_marks(page: Axes) -> None:
    """Each is a ring that a join cuts in two, placed clear of the territories' names."""
    upright = [TILE_WIDTH * (place - ACROSS / 2) for place in range(1, ACROSS)]
    centres = [(x, y) for x in upright for y in (-254, -200, 0, 200, 254)]
    for x, y in [*centres, (-219, 0), (219, 0)]:
        disc(page, (x, y), 2, "white", ec=SOFT, lw=0.5, zorder=3.5, gid="join mark")
        for slope in (-1, 1):
            page.plot([x - 2, x + 2], [y - 2 * slope, y + 2 * slope], SOFT, lw=0.5, zorder=3.5)


def _draw_title(page: Axes, at: tuple[float, float], size: float) -> None:
    x, y = at
    label(page, (x, y + 0.3 * size), "Con-Quest", size, DISPLAY, ha="left", va="baseline")
    under = (x, y + 0.52 * size)
    label(page, under, _TAGLINE, 0.33 * size, ITALIC, ha="left", va="baseline", color=SOFT)


def _draw_track_key(page: Axes, at: tuple[float, float]) -> None:
    x, top = at
    for row, (space, deed) in enumerate(_DEEDS.items()):
        y = top + 3 + 6.8 * row
        draw_symbol(page, space, (x + 3, y), 2.5)
        label(page, (x + 8, y), SPACES[space], 10, DISPLAY, ha="left", color=INKS[space])
        label(page, (x + 31, y), deed, 9.5, SERIF, ha="left")


def _draw_map_key(page: Axes, at: tuple[float, float]) -> None:
    x, top = at
    notes = (
        "A territory’s border",
        "Its stick figure, which is not a border",
        "A constellation that is not in the game",
        "Stars, from bright to faint",
    )
    rows = top + 3 + 6.8 * np.arange(len(notes))
    for y, note in zip(rows, notes, strict=True):
        label(page, (x + 20, y), note, 9.5, SERIF, ha="left")
    block(page, (x, rows[0] - 1.6, 16, 1.6), BANDS[0], radius=0)
    block(page, (x, rows[0], 16, 1.6), BANDS[3], radius=0)
    page.hlines(rows[:3], x, x + 16, [INK, FIGURE_INK, LINE], lw=[1.1, 0.8, 0.6])
    dots = [(x + 16 * end, y, 3) for y in rows[1:3] for end in (0.03, 0.97)]
    dots += [(x + 1.5 + 3.4 * step, rows[3], step) for step in range(5)]
    across, down, magnitudes = np.transpose(dots)
    page.scatter(across, down, star_areas(magnitudes, 0.45), INK, linewidths=0, zorder=3)
    note = (
        "Face Polaris, at the pole, and the whole sky turns counterclockwise round it once a day."
    )
    paragraph(page, (x, rows[-1] + 4.6), 80, note, 9.5, ITALIC, color=SOFT)
