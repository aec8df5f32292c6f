"""The 32 northern constellations that students learn, their borders and their brightest stars."""

import json
from functools import cache

import numpy as np

from cosmos_lab.bundled import sky_data
from cosmos_lab.sky.catalogue import objects
from cosmos_lab.sky.catalogue.constellations import figure_at
from cosmos_lab.sky.vectors import unit_vectors

_FAINTEST_LANDMARK = 2.1
_LANDMARKS_APART = np.cos(np.radians(9))


@cache
def figures() -> dict[str, objects.Figure]:
    """Those that lie mostly north of the celestial equator, in order of abbreviation."""
    every = {figure.abbreviation: figure for figure in objects.figures()}
    return {abbreviation: every[abbreviation] for abbreviation in neighbours()}


@cache
def neighbours() -> dict[str, tuple[str, ...]]:
    """Neighbours share a stretch of boundary. To touch at a corner is not enough."""
    stored = json.loads(sky_data("northern.json").read_bytes())  # by ephemeris/northern.py
    return {name: tuple(others) for name, others in stored.items()}


@cache
def landmarks() -> dict[str, tuple[objects.NamedObject, str]]:
    """Bright stars by name, each with its constellation. Of two close together, the brighter."""
    found: dict[str, tuple[objects.NamedObject, str]] = {}
    taken = np.zeros((0, 3))
    for star in objects.named_stars():
        if star.magnitude > _FAINTEST_LANDMARK:
            continue
        direction = unit_vectors(star.ra_deg, star.dec_deg)
        home = figure_at(star.ra_deg, star.dec_deg).abbreviation
        if home in figures() and np.all(taken @ direction < _LANDMARKS_APART):
            found[star.names[0]] = star, home
            taken = np.vstack([taken, direction])
    return found
