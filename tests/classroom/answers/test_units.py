"""The first release converted with astropy. Every answer must still come to the same number."""

import json
import random
import re
import string
import subprocess
import sys
import warnings
from functools import cache
from itertools import product

import astropy
import pytest
from astropy import units as u

from cosmos_lab import CosmosError
from cosmos_lab.classroom.answers.unit_sizes import TABLE
from cosmos_lab.classroom.answers.units import SPELLINGS, convert, name_of
from scripts.unit_sizes import table_text

STORED = json.loads(TABLE.read_bytes())
KINDS = [list(kind["sizes"]) for kind in STORED["kinds"]]
WORDS = [*SPELLINGS, *(word for words in SPELLINGS.values() for word in words.split())]

same_astropy = pytest.mark.skipif(
    astropy.__version__ != STORED["astropy"],
    reason=f"The table is astropy {STORED['astropy']}'s, and others have other names and constants",
)


@pytest.fixture(autouse=True)
def imperial_units():
    with warnings.catch_warnings(action="ignore"), u.imperial.enable():
        yield


@cache
def astropy_unit(typed):
    symbols = r"[a-zA-Z]{1,12}(?:\^\d)?(?:/[a-zA-Z]{1,12}(?:\^\d)?)?"
    name = name_of(typed)
    if name not in SPELLINGS and not re.fullmatch(symbols, name := typed.replace(" ", "")):
        return None
    unit = u.Unit(name, parse_strict="silent")
    return None if isinstance(unit, u.UnrecognizedUnit) else unit


def by_astropy(value, typed, wanted):
    if not typed or name_of(typed) == name_of(wanted):
        return value
    have, want = astropy_unit(typed), astropy_unit(wanted)
    if have is None or want is None:
        return "does not fit"
    try:
        return float(have.to(want, value, u.temperature()))
    except u.UnitsError:
        return "minutes" if (have, want.physical_type) == ("m", "time") else "does not fit"


def by_us(value, typed, wanted):
    try:
        return convert(value, typed, wanted)
    except CosmosError as refusal:
        return "minutes" if str(refusal).startswith("Do you mean min") else "does not fit"


def assert_same(pairs):
    """To the last bit."""
    chance = random.Random(1)
    for pair in pairs:
        value = round(chance.uniform(-500, 500), 2)
        assert by_us(value, *pair) == by_astropy(value, *pair), (value, pair)


def test_every_everyday_word_converts_to_every_other_as_in_astropy():
    assert_same(product(WORDS, WORDS))


@same_astropy
def test_the_table_is_not_stale():
    assert TABLE.read_text("utf-8") == table_text(), "Run: python -m scripts.unit_sizes"


@same_astropy
def test_every_name_that_astropy_knows_converts_as_it_does_there():
    chance, alike = random.Random(2), {}
    for name, unit in sorted(u.get_current_unit_registry().registry.items()):
        base = unit.decompose()
        alike.setdefault((*base.bases, *base.powers), []).append(name)
    for names in alike.values():
        assert_same((name, chance.choice(others)) for name in names for others in (names, WORDS))


@same_astropy
def test_temperatures_convert_as_in_astropy():
    scales = ["K", "mK", "kK", "MK", "°C", "Celsius", "°F", "Fahrenheit", "Ra", "Rankine", "K^1"]
    assert_same(product(scales, scales))


@same_astropy
def test_ratios_and_powers_convert_as_in_astropy():
    chance = random.Random(3)
    everyday = [["km", "m", "mi", "pc", "Mpc", "AU"], ["s", "h", "yr", "min"], ["kg", "g", "lb"]]
    for kinds in [everyday, KINDS] * 1000:
        over, under = chance.choice(kinds), chance.choice(kinds)
        a, b = chance.choices(["", "", "^0", "^1", "^2", "^3"], k=2)
        one, two = (f"{chance.choice(over)}{a} / {chance.choice(under)}{b}" for _ in range(2))
        assert_same([(one, two), (one, chance.choice(WORDS)), (one, two.partition("/")[0])])
    assert_same([("m/s", "h"), ("m^2/m", "h"), ("m", "s^2/s"), ("J/s", "W"), ("cm^3", "l")])


@same_astropy
def test_nothing_else_is_taken_for_a_unit():
    chance = random.Random(4)
    typed = ["".join(chance.choices(string.ascii_letters, k=1 + n % 3)) for n in range(150)]
    typed += [
        "mag",
        "dex",
        "dB",
        "ABmag",
        "STmag",
        "nan",
        "inf",
        "sqrt",
        "km/",
        "/s",
        "m^",
        "m/s/s",
    ]
    assert_same(product(typed, ["", "m", "s", "mag", "mmag", "dex"]))


@pytest.mark.parametrize("typed", ["Ypc^9", "ym^9/Ypc^7"])
def test_a_size_that_no_float_can_hold_is_refused(typed):
    with pytest.raises(CosmosError, match="does not fit"):
        convert(1, typed, typed.replace("Y", "Z"))


def test_it_needs_no_astropy():
    code = """
import sys
sys.modules["astropy"] = None
from cosmos_lab.classroom.answers.numbers import read_number
assert read_number("90 min", "hours") == 1.5
"""
    subprocess.run([sys.executable, "-c", code], check=True)
