"""Anything that someone might look for in the sky, and a line about what it is."""

import tomllib
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, partial
from importlib.resources import files

import numpy as np
from skyfield.api import Star

from cosmos_lab.errors import CosmosError
from cosmos_lab.sky.catalogue import objects
from cosmos_lab.sky.catalogue.bodies import Body, body, not_found, sky_key
from cosmos_lab.sky.catalogue.constellations import figure_at, label_direction, middle_of
from cosmos_lab.sky.catalogue.objects import Asterism, Figure, NamedObject
from cosmos_lab.sky.catalogue.points import Target, point_at
from cosmos_lab.sky.vectors import unit_vectors
from cosmos_lab.words import listed

TOWN_PATCH_MAGNITUDE = 2.0  # of the faintest cluster or nebula that the eye can find in a town

_BRIGHT_STARS = 500
_CLEAR_LEAD = 0.1  # magnitudes: many stars vary by this much

# Each colour runs up to this B−V.
_STAR_COLOURS = {
    "blue-white": 0.02,
    "white": 0.3,
    "yellow-white": 0.65,
    "yellow": 0.95,
    "orange": 1.45,
    "orange-red": np.inf,
}
# Each way of seeing runs up to this magnitude.
_STAR_VISIBILITY = {
    "It is one of the brightest in the sky": 1.5,
    "It shows even from a city": 3.0,
    "It shows from a small town": 4.5,
    "It needs a dark sky": np.inf,
}
_PATCH_VISIBILITY = {
    "It shows to the eye, even from a town": TOWN_PATCH_MAGNITUDE,
    "The eye alone can see it from a dark place": 4.6,
    "Look with binoculars, from a dark place": 8.0,
    "It needs a telescope": np.inf,
}


@dataclass(frozen=True)
class Sight:
    """A searchable thing and its description. A pattern's `body` is the point at its middle."""

    body: Body
    # "sun", "moon", "planet", "star", "point", "messier", "deep-sky", "constellation" or "asterism"
    kind: str
    title: str
    about: str
    stars: tuple[tuple[float, float], ...] = ()  # of a pattern: right ascensions and declinations
    nickname: str = ""  # of a Messier object, such as "Pleiades"
    asked_as: str = ""  # which of its names was looked for, if it has several

    @property
    def label(self) -> str:
        """What to call it on screen: "Pleiades" for whoever asked for that, and not "M45"."""
        return self.asked_as or self.body.name

    @property
    def fixed_place(self) -> list[float] | None:
        """Right ascension and declination in degrees, unless it moves among the stars."""
        if not isinstance(star := self.body.target, Star):
            return None
        return [15 * float(star.ra.hours), float(star.dec.degrees)]

    @property
    def everyday_name(self) -> str:
        return self.nickname or self.body.name


def sight(name: Target) -> Sight:
    if point := point_at(name):
        home = figure_at(15 * point.star.ra.hours, point.star.dec.degrees).name
        return Sight(Body(*point), "point", point.name, f"A point in {home}, on a J2000 chart.")
    if found := _index().get(sky_key(name)):
        return found()
    if refusal := _notes()["not-here"].get(sky_key(name)):
        raise CosmosError(refusal)
    examples = "a constellation such as 'Orion', a star such as 'Vega', or a Messier object"
    raise not_found(name, sight_names(), examples)


def constellation_at(ra_deg: float, dec_deg: float) -> Sight:
    return _constellation(figure_at(ra_deg, dec_deg))


def meaning_of(figure: Figure) -> str:
    """What a constellation stands for, such as "Swan"."""
    return _notes()["constellations"][figure.abbreviation]


def sight_names() -> list[str]:
    """Every name that a search field should suggest."""
    return [name for names, _ in _entries() for name in names]


@cache
def _entries() -> list[tuple[list[str], Callable[[], Sight]]]:
    entries: list[tuple[list[str], Callable[[], Sight]]] = []
    entries += [([name], partial(_solar_system_body, name)) for name in _notes()["solar-system"]]
    entries += [([each.name], partial(_constellation, each)) for each in objects.figures()]
    entries += [(each.names, partial(_asterism, each)) for each in objects.asterisms()]
    for describe, members in (
        (_star, objects.named_stars()),
        (_messier, objects.messier_objects()),
        (_patch, objects.beyond_messier()),
    ):
        entries += [([name], partial(describe, it, name)) for it in members for name in it.names]
    return entries


@cache
def _index() -> dict[str, Callable[[], Sight]]:
    """A constellation also answers to "UMa" and "Great Bear", unless something else is so named."""
    index = {sky_key(name): found for names, found in _entries() for name in names}
    for figure in objects.figures():
        for name in (figure.abbreviation, meaning_of(figure), figure.name.removesuffix(" Caput")):
            index.setdefault(sky_key(name), partial(_constellation, figure))
    return index


def _solar_system_body(name: str) -> Sight:
    kind = name.lower() if name in ("Sun", "Moon") else "planet"
    return Sight(body(name), kind, name, _notes()["solar-system"][name])


def _star(star: NamedObject, name: str) -> Sight:
    stars = objects.stars()
    closeness = unit_vectors(star.ra_deg, star.dec_deg) @ objects.star_directions()
    colour = _first_up_to(stars.colour_index[np.argmax(closeness)], _STAR_COLOURS)
    about = f"A star in {_home_of(star)} that looks {colour}. {_how_bright(star, _STAR_VISIBILITY)}"
    return Sight(body(star.names[0]), "star", _title(star, name), about, asked_as=name)


def _messier(patch: NamedObject, name: str) -> Sight:
    return replace(_patch(patch, name), kind="messier", nickname=patch.names[:2][-1])


def _patch(patch: NamedObject, name: str) -> Sight:
    first_name = patch.names[0]
    what = _notes()["what-it-is"].get(first_name) or _notes()["deep-sky"][patch.kind]
    advice = _notes()["spread-out"].get(first_name)
    how = {advice: np.inf} if advice else _PATCH_VISIBILITY
    about = f"{what}. It is in {_home_of(patch)}. {_how_bright(patch, how)}"
    return Sight(body(first_name), "deep-sky", _title(patch, name), about, asked_as=name)


def _title(found: NamedObject, name: str) -> str:
    """The name that was asked for, and then its chief other name."""
    return " · ".join([name, *(other for other in found.names if other != name)][:2])


def _constellation(figure: Figure) -> Sight:
    about = f"The {meaning_of(figure)}, one of the 88 constellations."
    if star := _brightest_named_stars().get(figure.name):
        about += f" Its brightest star is {star}."
    centre = fixed_point(figure.name, *label_direction(figure))
    return Sight(centre, "constellation", figure.name, about, _stars_of(figure.lines))


def _asterism(pattern: Asterism) -> Sight:
    homes = dict.fromkeys(figure_at(*point).name for line in pattern.lines for point in line)
    about = f"An asterism: a well-known pattern, made from stars of {listed(homes)}."
    centre = fixed_point(pattern.names[0], *middle_of(pattern.lines))
    return Sight(centre, "asterism", pattern.names[0], about, _stars_of(pattern.lines))


def _stars_of(lines: list[objects.Line]) -> tuple[tuple[float, float], ...]:
    return tuple((ra, dec) for line in lines for ra, dec in line)


def fixed_point(name: str, ra_deg: float, dec_deg: float) -> Body:
    return Body(name, Star(ra_hours=ra_deg / 15, dec_degrees=dec_deg))


def _home_of(found: NamedObject) -> str:
    return figure_at(found.ra_deg, found.dec_deg).name


def _how_bright(found: NamedObject, visibility: dict[str, float]) -> str:
    magnitude = f"{found.magnitude:z.1f}".replace("-", "−")
    return f"{_first_up_to(found.magnitude, visibility)} (magnitude {magnitude})."


def _first_up_to(value: float, limits: dict[str, float]) -> str:
    return next(words for words, limit in limits.items() if value <= limit)


@cache
def _brightest_named_stars() -> dict[str, str]:
    """For each constellation whose brightest star has a name, and clearly outshines the next."""
    names = {(star.ra_deg, star.dec_deg): star.names[0] for star in objects.named_stars()}
    ranked: dict[str, list[tuple[float, str | None]]] = {}
    for ra, dec, magnitude, _ in list(zip(*objects.stars(), strict=True))[:_BRIGHT_STARS]:
        ranked.setdefault(figure_at(ra, dec).name, []).append((magnitude, names.get((ra, dec))))
    return {
        home: name
        for home, ((magnitude, name), *rest) in ranked.items()
        if name and not any(other < magnitude + _CLEAR_LEAD for other, _ in rest)
    }


@cache
def _notes() -> dict[str, dict[str, str]]:
    return tomllib.loads(files(__package__).joinpath("sights.toml").read_text("utf-8"))
