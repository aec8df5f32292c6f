"""What NightSky, MoonPhases and DarkTime have in common: a place and time that they can share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date, datetime, timedelta
from typing import TypedDict, TypeVar
from weakref import WeakSet

import traitlets

from cosmos_lab.errors import CosmosError, quoted
from cosmos_lab.sky import Place, View
from cosmos_lab.sky.ephemeris import fetch_years
from cosmos_lab.sky.moon import moon_at
from cosmos_lab.sky.place_and_time import PlaceAndTime, TimeRule, this_evening
from cosmos_lab.sky.places import lookup
from cosmos_lab.sky.places.location import coordinates_text, short_name
from cosmos_lab.sky.places.lookup import MOST_NAMESAKES, Where
from cosmos_lab.sky.time import clock
from cosmos_lab.sky.time.clock import MINUTES_A_DAY, When
from cosmos_lab.sky.time.dates import date_text
from cosmos_lab.widgets.core import static_fallback
from cosmos_lab.widgets.core.base import Actions, Layout, Widget
from cosmos_lab.widgets.core.observable import observable
from cosmos_lab.widgets.core.slots import slot_for

T = TypeVar("T")


class PlaceHeading(TypedDict):
    place: str
    details: str
    note: str
    namesakes: list[str]


class MoonWords(TypedDict):
    """The Moon at one instant, as every view describes it."""

    phase: str
    percent: int  # lit


class Heading(PlaceHeading):
    date: str
    moon: MoonWords


class LinkGroup:
    """The views that were joined with `link=`, and the one place and time that they share."""

    def __init__(self, place_and_time: PlaceAndTime) -> None:
        self.place_and_time = place_and_time
        self.views: WeakSet[SkyView] = WeakSet()


class SkyView(Widget):
    """The base of the three sky views. controller.js is the page's end of it."""

    _instant = traitlets.Float().tag(sync=True)  # minutes since 1970 began at Greenwich
    _heading = traitlets.Any().tag(sync=True)
    _by_night = True  # whether a date names a night, or a day on the calendar

    def __init__(
        self,
        place: Where | None,
        when: "When | None",
        link: "SkyView | None",
        actions: Actions,
        start: TimeRule = this_evening,
        *,
        layout: Layout = None,
    ) -> None:
        if link is None:
            place_and_time = PlaceAndTime.starting(
                lookup.DEFAULT_PLACE if place is None else place, start
            )
        elif isinstance(link, SkyView):
            place_and_time = (
                link.place_and_time if place is None else link.place_and_time.moved_to(place)
            )
        else:
            raise CosmosError(
                f"link must be a NightSky, a MoonPhases or a DarkTime, not {quoted(link)}."
            )
        place_and_time = (
            place_and_time if when is None else place_and_time.at(when, by_night=self._by_night)
        )
        by_night, self.has_own_place = self._by_night, place is not None
        shared: Actions = {
            "place": lambda where: self._move_to(self.place_and_time.moved_to(where)),
            "date": lambda text: self._move_to(
                self.place_and_time.as_typed(text, by_night=by_night)
            ),
            "step": lambda days: self._move_to(
                self.place_and_time.stepped(days, by_night=by_night)
            ),
            "tonight": lambda: self._move_to(self.place_and_time.at(None)),
            "turn": lambda instant: self._move_to(
                self.place_and_time.turned_to(instant / MINUTES_A_DAY)
            ),
        }
        self._slot = slot_for("sky", type(self).__name__)
        self.link_group: LinkGroup = link.link_group if link else LinkGroup(place_and_time)
        self._sources: dict[str, tuple[object, ...]] = {}
        super().__init__({**shared, **actions}, layout=layout)
        with self.changing():
            self.link_group.views.add(self)
            self._move_to(place_and_time)

    @observable
    def place(self) -> Place:
        """Where the sky is seen from. Set it with a `Place`, or text that `sky.place` takes.

        A date and hour that were chosen read the same on the new place's clock. "Tonight" and the
        planisphere's red marks are worked out again. Linked views move too.
        """
        return self.place_and_time.site

    @place.setter
    def _set_place(self, where: Where) -> None:
        if not is_same_place(where, self.place):
            self._move_to(self.place_and_time.moved_to(where))

    @observable
    def when(self) -> datetime:
        """The moment on show, as an aware datetime on the place's clock.

        Set it with anything that `sky.at` takes, from 1950 to 2050. A date alone is that evening,
        and None is tonight. While time is dragged or played, it changes when the movement pauses.
        """
        return self.place_and_time.when

    @when.setter
    def _set_when(self, when: "When | None") -> None:
        if not (isinstance(when, datetime) and _clock_key(when) == _clock_key(self.when)):
            self._move_to(self.place_and_time.at(when, by_night=self._by_night))

    @when.compared_by
    def _when_key(self) -> object:
        return _clock_key(self.when)

    @property
    def place_and_time(self) -> PlaceAndTime:
        """`place` and `when` as the one immutable value that linked views share. Internal."""
        return self.link_group.place_and_time

    @property
    def _date(self) -> date:
        """What the date field shows."""
        return self.place_and_time.date_shown(by_night=self._by_night)

    @property
    def _year(self) -> int:
        """The first night begins, and the last one ends, just outside the tables' years."""
        return min(max(self._date.year, clock.FIRST_YEAR), clock.LAST_YEAR)

    def static_fallback(self) -> static_fallback.StaticFallback:
        """A picture of this sky, for where widgets cannot run."""
        return static_fallback.of_sky(View(self.place, self.when))

    def set_student_place(self, site: Place) -> None:
        """Move this view and its linked views. A lesson calls this inside `changing`."""
        self._move_to(self.place_and_time.moved_to(site))

    def set_class_sky(self, view: View) -> None:
        """Move this view and its linked views. A lesson calls this inside `changing`."""
        self._move_to(self.place_and_time.moved_to(view.place).at(view.when))

    def _move_to(self, place_and_time: PlaceAndTime) -> None:
        # Before moving, so that with no network no view is left on a date that it cannot draw.
        if (year := place_and_time.date_shown(by_night=self._by_night).year) != self._date.year:
            fetch_years(year - 2, year + 2)  # `planet_tracks` reaches a few days into these
        self.link_group.place_and_time = place_and_time

    @contextmanager
    def changing(self) -> Iterator[None]:
        """As `Widget.changing`. If the place or time moves, linked views redraw and notify too."""
        with self._lock:
            before = self.place_and_time
            try:
                with super().changing():
                    yield
            finally:  # an observer that raises must not leave the other views behind
                if self.place_and_time is not before:
                    others = [view for view in self.link_group.views if view is not self]
                    for view in others:
                        view.redraw()
                    for view in others:
                        view.notify_observers()

    def _draw(self) -> None:
        self._instant = round(clock.unix_days(self.when) * MINUTES_A_DAY, 3)
        self._heading = self._current_heading()

    def _current_heading(self) -> Heading:
        moon = moon_at(clock.unix_days(self.when))
        return {
            **place_heading(self.place, self.place_and_time.namesakes),
            "date": date_text(self._date),
            "moon": {"phase": moon.phase, "percent": round(100 * moon.illuminated)},
        }

    def _update_if_stale(self, trait: str, build: Callable[..., object], *sources: object) -> None:
        """Set a trait to `build(*sources)`, unless that is what it holds already."""
        if self._sources.get(trait) != sources:
            setattr(self, trait, build(*sources))
            self._sources[trait] = sources


def place_heading(site: Place, namesakes: tuple[Place, ...]) -> PlaceHeading:
    _, _, area = site.name.partition(", ")
    details = [area, coordinates_text(site), site.timezone.replace("_", " ")]
    return {
        "place": short_name(site),
        "details": " · ".join(filter(None, details)),
        "note": site.note,
        "namesakes": [other.name for other in namesakes[:MOST_NAMESAKES]],
    }


def is_same_place(where: object, site: Place | None) -> bool:
    """Whether `where` is that `Place`, down to its note, which `==` leaves out."""
    return isinstance(where, Place) and site is not None and vars(where) == vars(site)


def none_if_blank(value: T) -> T | None:
    """An empty text field means no choice, in the page and in a linked `ipywidgets.Text`."""
    return None if isinstance(value, str) and not value.strip() else value


def _clock_key(when: datetime) -> tuple[datetime, timedelta | None]:
    """`==` confuses the two hours of a repeated hour, and one instant's readings on two clocks."""
    return when.replace(tzinfo=None), when.utcoffset()
