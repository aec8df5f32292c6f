"""The units that students type: everyday words, and astropy's symbols such as km/s."""

import re

from cosmos_lab.classroom.answers import unit_sizes
from cosmos_lab.errors import CosmosError, quoted

SPELLINGS = {
    "s": "sec second",
    "min": "minute",
    "h": "hr hour",
    "d": "day",
    "wk": "week",
    "yr": "y year",
    "deg": "° degree",
    "arcmin": "' arcminute",
    "arcsec": "\" '' arcsecond",
    "%": "percent",
    "nm": "nanometre nanometer",
    "Angstrom": "å angstrom",
    "um": "μm micron micrometre micrometer",
    "mm": "millimetre millimeter",
    "cm": "centimetre centimeter",
    "m": "metre meter",
    "km": "kilometre kilometer",
    "mi": "mile",
    "AU": "astronomicalunit",
    "lyr": "ly lightyear",
    "pc": "parsec",
    "K": "kelvin",
    "deg_C": "°c celsius",
    "deg_F": "°f fahrenheit",
    "": "x time",
}
_NAMES = {
    word: name for name, words in SPELLINGS.items() for word in (name.lower(), *words.split())
}
SYMBOL = r"[a-zA-Z]{1,12}"
_RATIO = re.compile(rf"({SYMBOL})(?:\^(\d))?(?:/({SYMBOL})(?:\^(\d))?)?", re.ASCII)


def name_of(typed: str) -> str:
    """astropy's name for a unit, or a plain word for whatever else is being counted."""
    word = re.sub(r"[\s-]", "", typed.lower())
    singular = word.removesuffix("s") if len(word) > 2 else word
    return _NAMES.get(word, _NAMES.get(singular, singular))


def singular(unit: str) -> str:
    """For a quantity of 1: "minute" for "minutes". A symbol such as "ms" is unchanged."""
    word = re.sub(r"[\s-]", "", unit.lower())
    return unit[:-1] if len(word) > 3 and word.endswith("s") and word[:-1] in _NAMES else unit


def convert(value: float, typed: str, wanted: str) -> float:
    """A number with no unit is in the one that was asked for."""
    if not typed or name_of(typed) == name_of(wanted):
        return value
    have, want = _unit(typed), _unit(wanted)
    if have and want:
        if (converted := unit_sizes.converted(value, have, want)) is not None:
            return converted
        if (have, want.powers) == (_unit("m"), {"s": 1}):
            raise CosmosError("Do you mean minutes? Type min: m is for metres.")
    advice = f"Give the answer in {wanted}." if wanted else "Type just the number."
    raise CosmosError(f"The unit {quoted(typed)} does not fit this question. {advice}")


def _unit(typed: str) -> unit_sizes.Unit | None:
    if (name := name_of(typed)) in SPELLINGS:
        return unit_sizes.product([(name, 1)])
    if not (found := _RATIO.fullmatch(typed.replace(" ", ""))):
        return None
    over, over_power, under, under_power = found.groups()
    return unit_sizes.product([(over, int(over_power or 1)), (under or "", -int(under_power or 1))])
