from datetime import UTC, datetime

from cosmos_lab import sky
from cosmos_lab.sky.event.calendar_file import calendar_file
from tests.sky import oracle

MADE = datetime(2027, 1, 1, tzinfo=UTC)


def lines_for(site, start="2029-06-24", end="2029-06-27"):
    return calendar_file(site, sky.events(site, start, end), MADE).split("\r\n")


def test_an_eclipse_is_entered_from_its_start_to_its_end_in_utc():
    lines = lines_for(sky.place("Chicago"))
    at = lines.index("SUMMARY:Total eclipse of the Moon")
    # NASA has it in the full shadow from 01:32 to 05:12 UT.
    for line, name, by_nasa in zip(
        lines[at - 2 : at], ("DTSTART", "DTEND"), ("01:32", "05:12"), strict=True
    ):
        entered = datetime.strptime(line, f"{name}:%Y%m%dT%H%M%S%z")
        assert abs(entered - datetime.fromisoformat(f"2029-06-26 {by_nasa}Z")).total_seconds() < 60
    assert (lines[0], lines[-2:]) == ("BEGIN:VCALENDAR", ["END:VCALENDAR", ""])


def test_an_eclipse_that_is_under_way_at_sunrise_is_entered_from_then():
    site = sky.place("New York")
    lines = lines_for(site, "2021-06-10", "2021-06-11")
    start = lines[lines.index("SUMMARY:Partial eclipse of the Sun") - 2]
    observer = oracle.observer_at(site, datetime(2021, 6, 10, 6, tzinfo=UTC))
    observer.horizon = "-0:34"
    sunrise = oracle.local(observer.next_rising(oracle.body("Sun")), site)
    assert abs(datetime.strptime(start, "DTSTART:%Y%m%dT%H%M%S%z") - sunrise).total_seconds() < 60


def test_a_name_stays_text_and_long_lines_are_folded_between_letters():
    name = "ø" * 60 + ", a;b\\\r\nEND:VEVENT"
    lines = lines_for(sky.Place(42, -88, "America/Chicago", name=name))
    assert max(len(line.encode()) for line in lines) <= 75
    unfolded = "\n".join(lines).replace("\n ", "").splitlines()
    assert "LOCATION:" + "ø" * 60 + r"\, a\;b\\ END:VEVENT" in unfolded
    assert unfolded.count("END:VEVENT") == unfolded.count("BEGIN:VEVENT")


def test_an_event_keeps_its_id_from_one_file_to_the_next():
    few, many = (
        [line for line in lines_for(sky.place("Chicago"), start) if line.startswith("UID")]
        for start in ("2029-06-24", "2029-01-01")
    )
    assert set(few) < set(many)
    assert len(set(many)) == len(many)
