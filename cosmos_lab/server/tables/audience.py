"""Which table each student's page is shown, and telling it what it may know."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from typing import NamedTuple, Protocol, get_args

from cosmos_lab.server.roll import Roll
from cosmos_lab.server.tables.game_table import GameTable
from cosmos_lab.server.tables.modes import LOBBIES
from cosmos_lab.server.tables.parties import party_of
from cosmos_lab.server.tables.table import AnyTable
from cosmos_lab.widgets.games.tables.news import LobbyMessage, OpenTable, Place, TableMessage


class TablePage(Protocol):
    """A student's."""

    lesson: str
    students: set[str]

    def send(self, message: Mapping[str, object]) -> None: ...


class Sitting(NamedTuple):
    table: AnyTable
    seat: int

    def members_on(self, page: TablePage) -> list[str]:
        return [it for it in self.table.seats[self.seat].members if it in page.students]


class Audience:
    def __init__(self, roll: Roll, send: Callable[[TablePage, Mapping[str, object]], None]) -> None:
        self._roll, self._send = roll, send
        self._pages: dict[TablePage, dict[Place, Sitting]] = {}
        self._lobbies: dict[TablePage, LobbyMessage] = {}  # as each was last told

    def sittings_of(self, page: TablePage) -> Collection[Sitting]:
        return self._pages.get(page, {}).values()

    def follow(self, page: TablePage) -> None:
        """One that has closed has no students."""
        if page.students:
            self._pages.setdefault(page, {})
        elif page in self._pages:
            self._show(page, {})
            del self._pages[page]
            self._lobbies.pop(page, None)

    def seat(self, tables: Collection[AnyTable]) -> None:
        """Work out afresh where each page is, and so who is at each table."""
        # A game that is in play comes last, and so is shown in the place of any that is over.
        in_order = sorted(tables, key=lambda it: it.stage != "over")
        found = {
            page: {it.table.place: it for it in self._sittings(page, in_order)}
            for page in self._pages
        }
        for table in tables:
            sittings = ((page, at) for page, places in found.items() for at in places.values())
            table.set_here(
                {
                    (at.seat, it)
                    for page, at in sittings
                    if at.table is table
                    for it in at.members_on(page)
                }
            )
        for page, places in found.items():
            self._show(page, places)

    def tell(self, table: AnyTable) -> None:
        """Each page whose seat has something new."""
        for page, places in self._pages.items():
            if (at := places.get(table.place)) and at.table is table and at.seat in table.stale:
                news = table.news(at.seat, at.members_on(page))
                self._send(page, TableMessage(type="table", place=table.place, table=news))

    def tell_lobbies(self, tables: Collection[AnyTable]) -> None:
        lobbies = {
            lesson: LobbyMessage(
                type="lobby",
                activity=home.activity,
                tables=list(_with_room(it for it in tables if it.home == home)),
            )
            for lesson, home in LOBBIES.items()
        }
        for page in self._pages:
            if (lobby := lobbies.get(page.lesson)) and lobby != self._lobbies.get(page):
                self._lobbies[page] = lobby
                self._send(page, lobby)

    def _sittings(self, page: TablePage, tables: Collection[AnyTable]) -> Iterator[Sitting]:
        for table in tables:
            is_elsewhere = table.place == "game" and table.home.lesson != page.lesson
            if is_elsewhere or table.is_put_away or table.has_failed:
                continue
            is_open = table.takes_everyone and table.stage == "playing"
            if is_open and table.seat_of(page.students) is None:
                table.admit(party_of(self._roll, page.students))
            seat = table.seat_of(page.students)
            if seat is not None and not page.students <= table.gone:
                _add_partners(page, Sitting(table, seat), tables)
                yield Sitting(table, seat)

    def _show(self, page: TablePage, places: dict[Place, Sitting]) -> None:
        before, self._pages[page] = self._pages[page], places
        for place in get_args(Place):
            if (at := places.get(place)) and at != before.get(place):
                at.table.touch(at.seat, stores=False)
            elif place in before and not at:
                self._send(page, TableMessage(type="table", place=place, table=None))


def _add_partners(page: TablePage, at: Sitting, tables: Iterable[AnyTable]) -> None:
    """Whoever has joined a page since it sat down shares its seat, unless they have their own."""
    in_play = [it for it in tables if it.home == at.table.home and not it.is_recorded]
    for member in sorted(page.students) if at.table in in_play else ():
        if all(it.seat_of([member]) is None for it in in_play):
            at.table.seats[at.seat].members.append(member)


def _with_room(tables: Iterable[AnyTable]) -> Iterator[OpenTable]:
    for table in tables:
        if isinstance(table, GameTable) and table.has_room and table.here:
            bot = table.seat_on_offer
            yield OpenTable(
                id=table.id,
                about=table.about,
                people=[table.seats[seat].name for seat in table.people],
                takes_over="" if bot is None else table.seats[bot].name,
            )
