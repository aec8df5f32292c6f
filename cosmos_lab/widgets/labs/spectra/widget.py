"""The Spectra lab."""

from cosmos_lab.astrophysics.spectra import measuring, mysteries
from cosmos_lab.astrophysics.spectra.redshift import FARTHEST_REDSHIFT
from cosmos_lab.astrophysics.spectra.sdss import SURVEY_SPECTRA
from cosmos_lab.astrophysics.spectra.targets import TARGETS
from cosmos_lab.classroom.answers.numbers import read_number
from cosmos_lab.errors import CosmosError, one_of, quoted, real_number, whole_number
from cosmos_lab.widgets.core.base import Layout
from cosmos_lab.widgets.core.observable import observable
from cosmos_lab.widgets.core.payload import PayloadTrait
from cosmos_lab.widgets.labs.base import Lab, SliderStops, setting
from cosmos_lab.widgets.labs.spectra import screen

_FIRST_REDSHIFT = 0.1
_LAST_MYSTERY = 999
_FIRST_TO_MEASURE = "NGC 3073"
_MODEL_TOLERANCE = 0.015  # of a model quasar's stretch, which is a few pixels on the chart


class Spectra(Lab):
    """The spectra of the survey's four targets, a quasar to redshift, mysteries to classify, and
    real spectra whose redshifts can be measured.

    It opens on a `target` such as "red-giants", on the slider at a `redshift`, on a `mystery`,
    which is True or its number, or on a real spectrum to `measure`, such as "NGC 3073". Giving two
    of those is a `CosmosError`. `filters` starts with the camera's five filters drawn in. Each is
    also a trait, which follows the student's choices.
    """

    _catalogue = PayloadTrait()
    _verdict = PayloadTrait()

    def __init__(
        self,
        target: str | None = None,
        *,
        redshift: float | None = None,
        mystery: bool | int = False,
        measure: str | None = None,
        filters: bool = False,
        layout: Layout = None,
    ) -> None:
        asked = {
            "targets": target is not None,
            "redshift": redshift is not None,
            "mystery": mystery is not False,
            "measure": measure is not None,
        }
        view, *others = [name for name, wanted in asked.items() if wanted] or ["targets"]
        if others:
            raise CosmosError(
                "Spectra opens on one thing.",
                "Give a target, a redshift, a mystery or a spectrum to measure.",
            )
        self._number = 1
        self._guess: str | None = None
        self._marks: list[bool] = []
        self._turn_to_mystery(mystery)
        self._first_number = self._number
        super().__init__(
            {
                "view": view,
                "target": target,
                "redshift": redshift,
                "measure": measure,
                "filters": filters,
            },
            {"guess": self._take_guess, "next": self._next_mystery, "check": self._check_redshift},
            layout=layout,
        )
        self._stops = SliderStops(screen.REDSHIFTS, self.redshift)

    @setting
    def view(self, value: object) -> str:
        """The open tab: "targets", "redshift", "mystery" or "measure"."""
        return one_of(value, ("targets", "redshift", "mystery", "measure"), "view")

    @setting
    def target(self, value: object) -> str:
        """The target of the Targets tab, such as "red-giants". Setting one opens that tab."""
        return one_of("white-dwarfs" if value is None else value, TARGETS, "target")

    @target.setter
    def _set_target(self, value: object) -> None:
        self.apply_settings({"target": value, "view": self.view if value is None else "targets"})

    @setting
    def redshift(self, value: object) -> float:
        """The quasar's redshift, from 0 to 5.5. Setting one opens the Redshift tab."""
        value = _FIRST_REDSHIFT if value is None else value
        return real_number(value, 0, FARTHEST_REDSHIFT, "The redshift")

    @redshift.setter
    def _set_redshift(self, value: object) -> None:
        self.apply_settings({"redshift": value, "view": self.view if value is None else "redshift"})

    @setting
    def measure(self, value: object) -> str:
        """The real spectrum: "NGC 3073", "NGC 3522" or "SDSS J2202+1236".

        Setting one opens the Measure tab.
        """
        return one_of(_FIRST_TO_MEASURE if value is None else value, SURVEY_SPECTRA, "spectrum")

    @measure.setter
    def _set_measure(self, value: object) -> None:
        self.apply_settings({"measure": value, "view": self.view if value is None else "measure"})

    @setting
    def filters(self, value: object) -> bool:
        """Whether the curves of the five SDSS filters are drawn: True or False."""
        if not isinstance(value, bool):
            raise CosmosError(f"filters must be True or False, not {quoted(value)}.")
        return value

    @observable
    def mystery(self) -> bool | int:
        """The number of the mystery on show, from 1 to 999, or False while another tab is open.

        Setting a number or True opens the Mystery tab, and False leaves it for Targets.
        """
        return self.view == "mystery" and self._number

    @mystery.setter
    def _set_mystery(self, value: object) -> None:
        self._turn_to_mystery(value)
        if value is not False or self.mystery:
            self.apply_settings({"view": "targets" if value is False else "mystery"})

    def start_for_next_student(self) -> None:
        """The mysteries start again too."""
        super().start_for_next_student()
        self._number, self._guess, self._marks = self._first_number, None, []

    def _turn_to_mystery(self, value: object) -> None:
        if not isinstance(value, bool):
            number = whole_number(value, 1, _LAST_MYSTERY, "The mystery")
            if number != self._number:
                self._number, self._guess = number, None

    def _take_guess(self, target: str) -> None:
        """Only the first guess at a mystery counts."""
        if self._guess is None:
            self._guess = one_of(target, TARGETS, "target")
            self._marks.append(target == mysteries.mystery(self._number).answer)

    def _next_mystery(self) -> None:
        if self._guess is not None:
            self._turn_to_mystery(self._number % _LAST_MYSTERY + 1)

    def _check_redshift(
        self, about: str | float, typed: str, lab_nm: float, seen_nm: float
    ) -> None:
        """`about` is a real spectrum's name, or the redshift of the model quasar on show."""
        if isinstance(about, str):
            spectrum = SURVEY_SPECTRA[one_of(about, SURVEY_SPECTRA, "spectrum")]
            redshift, tolerance = spectrum.redshift, spectrum.tolerance
        else:
            redshift, tolerance = about, _MODEL_TOLERANCE * (1 + about)
        try:
            given = read_number(typed.strip().removeprefix("z"), expected=redshift)
        except CosmosError:
            is_right, words = False, "Work out the sum, and type z as one number, such as 0.25."
        else:
            reading = measuring.Reading(lab_nm, seen_nm)
            is_right, words = measuring.judge(given, reading, redshift, tolerance)
        self._verdict = screen.Verdict(about=about, typed=typed, is_right=is_right, words=words)

    def _draw(self) -> None:
        self._catalogue = screen.catalogue(self._stops.including(self.redshift))
        self._screen = screen.mystery(self._number, self._guess, self._marks)
