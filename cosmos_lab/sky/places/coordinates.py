"""Read a latitude and longitude as a map site or an atlas prints them."""

import re

from cosmos_lab.arithmetic import plain_sum
from cosmos_lab.errors import CosmosError, quoted

_SPELLINGS = [
    (r"[−–—]", "-"),
    (r"\b(?:LAT(?:ITUDE)?|LO?NG?(?:ITUDE)?)\b[.:=]?|[()\[\]@]", " "),
    (r"(?<![A-Z])(N)ORTH|(?<![A-Z])(S)OUTH|(?<![A-Z])(E)AST|(?<![A-Z])(W)EST", r"\1\2\3\4"),
    (r"DEG(?:REES?)?|[°º˚]", "°"),
    (r"[′’‘´″”“\"]", "'"),
]
_NUMBER = r"(?:\d+(?:\.\d*)?|\.\d+)"
_ANGLE = re.compile(rf"([+-]?)\s*({_NUMBER}(?:[°':\s]+{_NUMBER}){{0,2}})[°'\s]*")
_SEPARATORS = " ,;/"


def read_coordinates(text: str) -> tuple[float, float] | None:
    """Latitude and longitude in degrees, or None if `text` is a name and not coordinates."""
    plain = text.upper()
    for pattern, spelling in _SPELLINGS:
        plain = re.sub(pattern, spelling, plain)
    if not re.search(r"\d", plain) or re.search(r"[^\d\sNSEW°'.:,;/+-]", plain):
        return None
    plain = _with_decimal_points(" ".join(plain.split()))
    try:
        if re.search("[NSEW]", plain):
            return _read_lettered(plain)
        first, second = _read_signed(plain)
    except ValueError:
        raise CosmosError(
            f"I cannot read {quoted(text)} as coordinates. Give a town's name, or a latitude and "
            "a longitude such as '41.88 N, 87.63 W' or '41.88, -87.63'."
        ) from None
    longitude_first = re.match(r"\W*(?:LON|LNG)", text.upper())
    return (second, first) if longitude_first else (first, second)


def _with_decimal_points(text: str) -> str:
    """Much of the world writes 51,5 for 51.5. A lone comma is the one between the two angles."""
    commas = len(re.findall(r"\d,\d", text))
    if "." not in text and (commas == 2 or re.search("[NSEW;]", text)):
        return re.sub(r"(?<=\d),(?=\d)", ".", text)
    return text


def _read_signed(text: str) -> list[float]:
    parts = re.split(r"[,;/]", text.strip(_SEPARATORS))
    if len(parts) == 1:
        parts = re.split(r" (?=[+-]?[\d.]+°)" if "°" in text else " ", text)
    return [_degrees(part) for part in parts]


def _read_lettered(text: str) -> tuple[float, float]:
    """Each angle has its hemisphere's letter, before or after it. Either angle may come first."""
    letters = re.findall("[NSEW]", text)
    angles = [part.strip(_SEPARATORS) for part in re.split("[NSEW]", text)]
    found = dict(zip(letters, filter(None, angles), strict=True))
    (north_south,) = found.keys() & {"N", "S"}
    (east_west,) = found.keys() & {"E", "W"}
    if len(letters) > 2 or "-" in text:
        raise ValueError("a minus sign beside a letter could mean either hemisphere")
    latitude, longitude = _degrees(found[north_south]), _degrees(found[east_west])
    return (
        -latitude if north_south == "S" else latitude,
        -longitude if east_west == "W" else longitude,
    )


def _degrees(text: str) -> float:
    """One angle, as degrees with or without minutes and seconds."""
    match = _ANGLE.fullmatch(text.strip())
    if not match:
        raise ValueError("not an angle")
    parts = [float(number) for number in re.findall(_NUMBER, match[2])]
    if any(part >= 60 for part in parts[1:]) or any(part % 1 for part in parts[:-1]):
        raise ValueError("not degrees, minutes and seconds")
    size = plain_sum(part / 60**rank for rank, part in enumerate(parts))
    return -size if match[1] == "-" else size
