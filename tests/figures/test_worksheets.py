import re

import ephem
import numpy as np
import pytest
from click.testing import CliRunner

from cosmos_lab import CosmosError, sky
from cosmos_lab.classroom import guides
from cosmos_lab.classroom.lessons.lesson_file import course, read_spec
from cosmos_lab.classroom.sky_questions import overhead
from cosmos_lab.classroom.sky_questions.almanac import constellations_up
from cosmos_lab.classroom.sky_questions.facts import FACTS
from cosmos_lab.cli import main
from cosmos_lab.figures.worksheets.booklet import booklet
from cosmos_lab.figures.worksheets.sky_references import REFERENCES
from tests.figures.printed import assert_text_fits, lines, panels, words
from tests.paths import EVERY_KIND

OWN_LESSON = str(EVERY_KIND)
SYDNEY = sky.place("Sydney")


def printed(lesson, site=SYDNEY):
    made = booklet([str(lesson)], site, "a4", 2027)
    return panels(made.sheets, "worksheet"), panels(made.keys, "key")


def read(pages):
    return " ".join(map(words, pages)).replace("\N{NO-BREAK SPACE}", " ")


def own(folder, *questions):
    tables = (f"[questions.q{number}]\n{each}" for number, each in enumerate(questions))
    (path := folder / "own.toml").write_text("\n".join(['title = "Own"', *tables]), "utf-8")
    return path


def observer(day_and_hour):
    when = sky.at(SYDNEY, day_and_hour).when
    seer = ephem.Observer()
    seer.lat, seer.lon, seer.pressure = str(SYDNEY.latitude), str(SYDNEY.longitude), 0
    seer.date = ephem.Date(when)
    return seer


def test_questions_are_on_the_sheet_and_answers_only_in_the_key():
    sheet, key = map(read, printed(OWN_LESSON))
    for item in read_spec(OWN_LESSON).items.values():
        if not item.sky:
            assert all(each in sheet for each in (item.text, *item.key.choices))
            for secret in filter(None, (item.explanation, *item.rubric)):
                assert secret in key
                assert secret not in sheet
    assert "1.5 hours, give or take 0.05 hours" in key
    assert re.search(r"[A-D]\. The Moon → [A-D]\. The Sun → [A-D]\. Neptune → [A-D]\. Vega", key)
    (letter,) = re.findall(r"([A-D])\. It faces away from the Sun", key)
    assert f"{letter}. It faces away from the Sun" in sheet
    assert "sky over Sydney" in sheet


def test_extras_are_labelled_and_a_starter_is_offered_on_paper_and_in_the_guide(tmp_path):
    core = 'kind = "number"\ntext = "How many?"\nanswer = 2'
    extra = (
        'kind = "written"\ntext = "Why?"\nextra = true\nstarter = "I think"\nrubric = ["A", "B"]'
    )
    sheet, key = map(read, printed(path := own(tmp_path, core, extra)))
    guide = guides.from_questions(read_spec(path))
    assert "Extra. Why? 2 You could start: I think …" in sheet
    assert (sheet.count("Extra."), key.count("Extra."), "Extra. Why?" in key) == (1, 1, True)
    for text in (key, guide):
        assert "out of 1 mark, for the core. Question 2 is extra, for 2 marks beside" in text
    assert "### Question 1\n" in guide
    assert "### Question 2 (written, extra)\n\nWhy?\n\n**Offered as a start:** I think …" in guide


def test_a_plot_has_its_axes_and_the_question_is_worded_for_paper():
    sheet, key = map(read, printed(12))
    assert "32,000 16,000 8,000 4,000 2,000" in sheet
    assert "True brightness, in Suns" in sheet
    assert "Press" not in sheet + key


def test_the_keys_ring_is_where_pyephem_puts_the_star(tmp_path):
    (sheet,), key = printed(own(tmp_path, 'sky = "find-star"\ntext = "{date}: {target}?"'))
    day, name = lines(sheet)[[":" in line for line in lines(sheet)].index(True)][:-1].split(": ")
    (letter,) = re.findall(rf"([A-F])\. {name}", read(key))
    (star := ephem.star(name)).compute(observer(f"{day} 21:00"))
    horizon, *rings = (each for each in sheet.patches if hasattr(each, "radius"))
    reach = horizon.radius * np.tan(np.pi / 4 - star.alt / 2)
    expected = np.array(horizon.center) - reach * np.array([np.sin(star.az), np.cos(star.az)])
    assert rings["ABCDEF".index(letter)].center == pytest.approx(expected, abs=0.2)
    assert letter in lines(sheet)


@pytest.mark.full
def test_the_almanac_is_enough_to_work_out_the_keys_answer(tmp_path):
    sheet, key = map(read, printed(own(tmp_path, 'sky = "night-hours"\ntext = "How long?"')))
    sets, rises = (int(h) + int(m) / 60 for h, m in re.findall(r"(\d+):(\d\d) [ap]m", sheet))
    assert float(re.search(r"([\d.]+) hours", key)[1]) == pytest.approx(12 - sets + rises, abs=0.1)


def test_the_moon_is_drawn_as_lit_as_pyephem_says_and_on_the_southern_side(tmp_path):
    (sheet,), _ = printed(own(tmp_path, 'sky = "moon-phase"\ntext = "Which phase?"'))
    days = [line for line in lines(sheet) if re.fullmatch(r"\d+ \w+ 202\d", line)]
    before, lit, after = (ephem.Moon(observer(f"{day} 21:00")).moon_phase for day in days)
    x, y = sheet.collections[-2].get_paths()[0].vertices.T
    dark = abs(x @ np.roll(y, 1) - y @ np.roll(x, 1)) / 2
    moon = [each for each in sheet.patches if hasattr(each, "radius")][1]
    assert 1 - dark / (np.pi * moon.radius**2) == pytest.approx(lit, abs=0.02)
    assert (x.mean() > moon.center[0]) == (after > before)


@pytest.mark.parametrize("day", ["2027-01-05", "2027-04-20", "2027-08-11"])
def test_a_chart_names_whatever_has_wholly_risen_and_nothing_that_is_wholly_down(day):
    view = sky.at(SYDNEY, f"{day} 01:00")
    low, high = overhead.constellation_heights(view)
    names = np.array(overhead.CONSTELLATIONS)
    assert set(names[low > 0]) <= set(constellations_up(view)) <= set(names[high > 0])


def test_every_sky_question_has_something_in_place_of_the_screen():
    assert set(REFERENCES) == set(FACTS)


@pytest.mark.full
@pytest.mark.parametrize("town", ["Tromsø", "Singapore", "Sydney"])
def test_every_sky_question_prints(tmp_path, town):
    lesson = own(tmp_path, *(f'sky = "{fact}"\ntext = "About {fact}."' for fact in FACTS))
    sheet, key = map(read, printed(lesson, sky.place(town)))
    assert all(f"About {fact}." in sheet for fact in FACTS)
    assert key.count("Answer:") == len(FACTS)


@pytest.mark.full
@pytest.mark.parametrize("lesson", course())
def test_nothing_overlaps_or_runs_off_the_page(lesson):
    sheets, keys = printed(lesson, sky.place("Chicago"))
    for page in sheets + keys:
        assert_text_fits(page, -0.5)


@pytest.mark.full
def test_a_question_longer_than_a_page_runs_on(tmp_path):
    long = f'kind = "written"\ntext = "{"WWWWWWW " * 600}costs $1 or $2"'
    sheets, _ = printed(own(tmp_path, long))
    assert read(sheets).count("WWWWWWW") == 600
    assert all(text.get_position()[1] < 252 for page in sheets for text in page.texts)


def test_a_letter_that_would_print_as_a_box_is_refused(tmp_path):
    with pytest.raises(CosmosError, match="has no '月'"):
        printed(own(tmp_path, 'kind = "written"\ntext = "What is 月?"'))


def test_the_command(tmp_path):
    def run(lesson):
        options = ["--place", "Tromsø", "--lesson", lesson, "-o", str(tmp_path / "out.pdf")]
        return CliRunner().invoke(main, ["print", "worksheets", *options])

    assert "no lesson called '99'" in run("99").output
    assert not list(tmp_path.iterdir())
    assert "The key starts on page 2." in run("0").output
    assert len(re.findall(rb"/Type /Page\b", (tmp_path / "out.pdf").read_bytes())) == 2
