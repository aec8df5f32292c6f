"""A widget with a save, which its notebook or its lesson keeps as it changes."""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, ClassVar, NamedTuple, Self

import traitlets

from cosmos_lab.widgets.core.base import Actions, Layout, Widget
from cosmos_lab.widgets.core.slots import slot_for
from cosmos_lab.words import counted, listed


class Report(NamedTuple):
    """What a hand-in says of it. The first of the `lines` is a title."""

    state: str  # "begun", "done", or "over" if nothing more can change
    lines: tuple[str, ...]
    moves: object = None  # if a save can change with none made, as when a clock runs

    @classmethod
    def of_game(cls, title: str, game: Any, reached: str, scored_in: str, *notes: str) -> Self:
        scores = zip(game.players, game.scores(), strict=True)
        standing = listed(f"{name} {counted(score, scored_in)}" for name, score in scores)
        state, stage = ("over", "Finished") if game.over else ("begun", f"In {reached}")
        return cls(state, (title, f"{stage}: {standing}.", *notes), (game.seed, game.moves))


class PersistentWidget(Widget):
    """Its `_draw` sets `_save`. Outside a lesson, persistent.js is the other end."""

    kind: ClassVar[str]
    is_required: ClassVar[bool] = True  # whether a lesson's last card counts it as still to do
    _save = traitlets.Unicode().tag(sync=True)  # the page has it, so Save works without Python
    _set_aside = traitlets.Unicode().tag(sync=True)

    def __init__(self, actions: Actions, settings: object = None, *, layout: Layout = None) -> None:
        """Running a cell again brings back its game, unless its `settings` have been edited."""
        self._is_fresh = True
        self.on_new_save: Callable[[], None] = lambda: None
        self.settings_digest = hashlib.sha256(repr(settings).encode()).hexdigest()[:8]
        self._slot = slot_for(self.kind, self.settings_digest)
        super().__init__({"open": self.open_save, "resume": self._resume, **actions}, layout=layout)

    @contextmanager
    def changing(self) -> Iterator[None]:
        """The new screen is sent first, so that a click never waits for its move to be kept."""
        with self._lock:
            before = self._save
            with super().changing():
                yield
            if self._save != before:
                self.on_new_save()

    @property
    def save_text(self) -> str:
        """The save as of the last change, which `open_save` takes back. Empty if there is none."""
        return self._save

    def offer_set_aside(self, text: str) -> None:
        """The save of the unfinished game whose place a table's result has taken, or nothing."""
        self._set_aside = text

    def open_save(self, text: str) -> None:
        """Take up a save, or refuse it and change nothing."""
        raise NotImplementedError

    def clear_save(self) -> None:
        """Forget the save, for the next student."""
        raise NotImplementedError

    def report(self) -> Report | None:
        """None until there is something worth keeping."""
        raise NotImplementedError

    def _resume(self, text: str | None) -> None:
        """After a reload the page offers its copy again, but by then Python's is the newer."""
        if self._is_fresh and self._slot and text:
            self.open_save(text)
        self._is_fresh = False
