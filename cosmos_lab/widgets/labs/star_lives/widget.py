"""The Star Lives lab."""

from cosmos_lab.astrophysics.stars import sun_life
from cosmos_lab.astrophysics.stars.measured import SUN, catalogue
from cosmos_lab.errors import CosmosError, one_of, quoted, real_number, whole_number
from cosmos_lab.widgets.core.base import Layout
from cosmos_lab.widgets.core.payload import PayloadTrait
from cosmos_lab.widgets.core.persistent import PersistentWidget, Report
from cosmos_lab.widgets.core.static_fallback import StaticFallback
from cosmos_lab.widgets.labs.base import Lab, setting
from cosmos_lab.widgets.labs.star_lives import save, screen


class StarLives(Lab, PersistentWidget):
    """Real stars on a chart of colour and true brightness, and a model of the Sun's life.

    The arguments are where the controls start: the `view`, the `sample` of stars, the `star` that
    is picked, and the Sun's `age`. Each is also a trait, which follows its control. An unknown
    star, or a value out of its range, is a `CosmosError`. A lesson keeps the stars that have been
    `plotted` with the student's work.
    """

    kind = "star-lives"
    is_required = False
    _chart = PayloadTrait()

    def __init__(
        self,
        view: str = "plot",
        *,
        sample: str = "all",
        star: str = SUN.name,
        age: float = sun_life.TODAY,
        layout: Layout = None,
    ) -> None:
        settings = {"view": view, "sample": sample, "star": star, "age": age, "plotted": 0}
        super().__init__(settings, {"pick": self._pick}, layout=layout)
        self.settings_digest = self.view  # so that a lesson can have one for each tab

    @setting
    def view(self, value: object) -> str:
        """The open tab: "plot" for eight stars to place, "stars" for all of them, or "sun"."""
        return one_of(value, ("plot", "stars", "sun"), "view")

    @setting
    def sample(self, value: object) -> str:
        """Which stars the tab "stars" shows: "all", the "nearest", or the "brightest" to see."""
        return one_of(value, screen.SAMPLES, "sample")

    @setting
    def star(self, value: object) -> str:
        """The one that is picked, such as "The Sun", "Sirius" or "HIP 57367"."""
        wanted = value.strip().casefold().replace("'", "’") if isinstance(value, str) else None
        if wanted == SUN.name.casefold():  # which needs no catalogue, so a hidden lab fetches none
            return SUN.name
        for name in catalogue().names:
            if name.casefold() == wanted:
                return name
        raise CosmosError(
            f"The chart has no star called {quoted(value)}.",
            "It has only stars whose distances are well measured. Try Sirius or Arcturus.",
        )

    @setting
    def age(self, value: object) -> float:
        """Of the model Sun, in billions of years from 0 to 15. Today is 4.6."""
        return real_number(value, 0, sun_life.OLDEST, "The age in billions of years")

    @setting
    def plotted(self, value: object) -> int:
        """How many of the eight stars on the tab "plot" are in place."""
        return whole_number(value, 0, len(screen.TO_PLOT), "The number of stars plotted")

    def open_save(self, text: str) -> None:
        self.apply_settings({"plotted": save.load(text)})
        self._save = save.dump(self.plotted)

    def clear_save(self) -> None:
        self.apply_settings({"plotted": 0})
        self._save = ""

    def report(self) -> Report | None:
        if not self._save:
            return None
        state = "done" if self.plotted == len(screen.TO_PLOT) else "begun"
        return Report(
            state, ("Star Lives", f"{self.plotted} of {len(screen.TO_PLOT)} stars plotted.")
        )

    def static_fallback(self) -> StaticFallback:
        """A sentence, for where widgets cannot run."""
        return StaticFallback(
            "Plot real stars by colour and brightness, and follow the Sun’s life."
        )

    def _pick(self, index: object) -> None:
        names = catalogue().names
        self.apply_settings(
            {"star": names[whole_number(index, 0, len(names) - 1, "A star’s place")]}
        )

    def _draw_constants(self) -> None:
        self._chart = screen.chart()

    def _draw(self) -> None:
        self._screen = screen.card(catalogue().named(self.star))
        if self.plotted or self._save:  # starting again is kept too
            self._save = save.dump(self.plotted)
