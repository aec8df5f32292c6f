"""Paint the Milky Way's five outlines and the Magellanic Clouds into one small, soft picture."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

FINENESS = 4  # samples along each side of a one-degree pixel
CLOUDS = ("LMC", "SMC")
CLOUD_PEAK = 0.6  # of the Milky Way's brightest: an impression, and not a measurement


def picture(outlines: list[dict[str, Any]], galaxies: list[dict[str, Any]]) -> NDArray[np.uint8]:
    levels = np.sum([inside(outline) for outline in outlines], axis=0)
    pixels = levels.reshape(180, FINENESS, 360, FINENESS).mean(axis=(1, 3))
    for axis in (0, 1):
        pixels = (np.roll(pixels, 1, axis) + 2 * pixels + np.roll(pixels, -1, axis)) / 4
    clouds = sum(cloud(galaxy) for galaxy in galaxies if galaxy["id"] in CLOUDS)
    return np.asarray(np.round(255 * pixels / len(outlines) + 255 * clouds), dtype=np.uint8)


def cloud(galaxy: dict[str, Any]) -> NDArray[np.float64]:
    """A round glow, which has faded to a tenth at the galaxy's mean radius."""
    length, width = (float(minutes) / 60 for minutes in galaxy["properties"]["dim"].split("x"))
    its_ra, its_dec = np.radians(galaxy["geometry"]["coordinates"])
    ra, dec = np.radians(np.meshgrid(np.arange(360) + 0.5, np.arange(180) - 89.5))
    cosine = np.sin(dec) * np.sin(its_dec) + np.cos(dec) * np.cos(its_dec) * np.cos(ra - its_ra)
    radii = np.degrees(np.arccos(cosine)) / (np.sqrt(length * width) / 2)
    return np.asarray(CLOUD_PEAK * 0.1 ** (radii**2))


def inside(outline: dict[str, Any]) -> NDArray[np.bool_]:
    """Going north from the south pole, which is outside, each edge leads in or out."""
    rings = [np.array(ring) for polygon in outline["geometry"]["coordinates"] for ring in polygon]
    ra, dec = np.concatenate([ring[:-1] for ring in rings]).T
    next_ra, next_dec = np.concatenate([ring[1:] for ring in rings]).T
    declinations = (np.arange(180 * FINENESS) + 0.5) / FINENESS - 90
    columns = []
    # The odd offset keeps every meridian clear of the outlines' corners.
    for meridian in (np.arange(360 * FINENESS) + 0.5001) / FINENESS:
        start, end = ((angle - meridian + 180) % 360 - 180 for angle in (ra, next_ra))
        crosses = (start * end < 0) & (np.abs(start - end) < 180)
        along = start[crosses] / (start - end)[crosses]
        edges = np.sort(dec[crosses] + along * (next_dec - dec)[crosses])
        columns.append(np.searchsorted(edges, declinations) % 2 == 1)
    return np.array(columns).T
