"""Copies of one piece of work, changed on several computers, whose clocks disagree."""

import json
from dataclasses import replace
from datetime import date
from functools import reduce
from itertools import permutations

from hypothesis import given, settings
from hypothesis import strategies as st

from cosmos_lab.classroom.work.merging import merged
from cosmos_lab.classroom.work.model import Activity, OwnGame, Setting, Work
from cosmos_lab.classroom.work.record import record, work_from
from cosmos_lab.sky import Place

PLACES = [Place(0, 0, "UTC"), Place(50, 10, "UTC")]
SKIES = [Setting(place, date(2027, 1, 1)) for place in PLACES]
QUESTIONS, WORDS = st.sampled_from(["a", "b", "sky"]), st.sampled_from(["x", "y", "z ", ["x", "y"]])
COMPUTERS, CLOCKS = st.integers(0, 2), st.integers(1, 9)


def answer(question, raw, in_test, sky):
    setting = sky if question == "sky" else None
    return lambda work, at: work.answering(question, raw, in_test, setting, at, work.edition)


def finish(question):
    return lambda work, at: work.finishing(question, at) if question in work.answers else work


def draft(question, raw):
    return lambda work, at: work.drafting(question, raw, at)


def play(save, state):
    return lambda work, at: work.doing(
        "game", Activity("game", f"{state} {save}", state, (), at=at)
    )


def get_result(save):
    return lambda work, at: work.doing(
        "game", Activity("game", f"table {save}", "over", (), at=at, set_aside=OwnGame())
    )


def sign(name, place):
    return lambda work, at: work.named((name,), at).placed(place, at)


CHANGES = st.one_of(
    st.builds(answer, QUESTIONS, WORDS, st.booleans(), st.sampled_from(SKIES)),
    st.builds(draft, QUESTIONS | st.sampled_from(["@names", "@town"]), WORDS | st.none()),
    st.builds(finish, st.sampled_from("ab")),
    st.builds(play, st.integers(0, 9), st.sampled_from(["begun", "over"])),
    st.builds(get_result, st.integers(0, 9)),
    st.builds(sign, st.sampled_from(["Ada", "Ada L"]), st.sampled_from(PLACES)),
)


@st.composite
def copies(draw):
    """Three, each of which was changed, and now and then took in another."""
    works = [Work("lesson", draw(st.sampled_from("pq"))) for _ in range(3)]
    works = [replace(work, edition=draw(st.integers(1, 2))) for work in works]
    for _ in range(draw(st.integers(0, 25))):
        here = draw(COMPUTERS)
        if draw(st.integers(0, 4)):
            works[here] = draw(CHANGES)(works[here], works[here].stamp(draw(CLOCKS)))
        else:
            works[here] = merged(works[here], works[draw(COMPUTERS)])
    return works


@given(copies())
@settings(max_examples=300)
def test_any_order_gives_the_same(works):
    results = [reduce(merged, order) for order in permutations(works)]
    results += [merged(one, merged(two, three)) for one, two, three in permutations(works)]
    assert all(result == results[0] for result in results)


@given(copies(), st.lists(COMPUTERS, max_size=6))
def test_any_repetition_gives_the_same(works, again):
    whole = reduce(merged, works)
    assert reduce(merged, [works[number] for number in again], whole) == whole
    assert all(merged(work, work) == work for work in works)


@given(copies(), CHANGES, CLOCKS)
def test_a_change_outlasts_every_copy_that_it_knew_of_whatever_its_clock(works, change, clock):
    whole = reduce(merged, works)
    changed = change(whole, whole.stamp(clock))
    assert reduce(merged, works, changed) == changed


@given(st.lists(st.tuples(COMPUTERS, st.sampled_from(["draft", "answer", "game"]), QUESTIONS)))
@settings(max_examples=200)
def test_nothing_newer_is_lost(steps):
    """Against a diary of what was done, on computers that never hear from one another."""
    works, written, answered, saves = [Work("lesson", "p")] * 3, {}, {}, []
    for at, (here, kind, question) in enumerate(steps, 1):
        words = f"words {at}"
        if kind == "game":
            works[here] = play(at, "begun")(works[here], at)
            saves.append(f"begun {at}")
            continue
        written[question] = words
        if kind == "answer":
            works[here] = works[here].answering(question, words, False, None, at)
            answered.setdefault(question, []).append(words)
        else:
            works[here] = works[here].drafting(question, words, at)
    whole = reduce(merged, works)
    assert {name: each.last for name, each in whole.answers.items()} | whole.drafts == written
    assert {name: (each.first, each.last) for name, each in whole.answers.items()} == {
        name: (tries[0], tries[-1]) for name, tries in answered.items()
    }
    assert [each.save for each in whole.activities.values()] == saves[-1:]


@given(copies())
def test_a_record_keeps_all_that_merging_needs(works):
    assert [work_from(json.loads(json.dumps(record(work)))) for work in works] == works


def test_a_finished_game_outlasts_a_newer_one_from_another_tab():
    blank = Work("lesson")
    game = merged(play(1, "over")(blank, 10), play(2, "begun")(blank, 20)).activities["game"]
    assert (game.save, [old.save for old in game.earlier]) == ("begun 2", ["over 1"])


def test_a_tables_result_sets_aside_the_newest_unfinished_game_of_any_copy():
    begun = play(1, "begun")(Work("lesson"), 10)
    on_the_server = get_result(2)(get_result(1)(begun, 30), 40)
    assert on_the_server.activities["game"].set_aside.save == "begun 1"
    for state, kept in (("begun", "begun 2"), ("over", "")):
        offline = play(2, state)(begun, 20)
        game = merged(offline, on_the_server).activities["game"]
        assert (game.save, game.set_aside.save) == ("table 2", kept)
    carried_on = play(1, "begun")(on_the_server, 50)
    assert merged(carried_on, on_the_server).activities["game"].set_aside is None


def test_each_try_keeps_the_edition_that_it_was_asked_in():
    old = Work("lesson").answering("a", "old words", False, None, 1)
    new = Work("lesson", edition=2).answering("a", "new-id", False, None, 2, 2)
    both = merged(old, new).answers["a"]
    assert (both.first, both.first_edition) == ("old words", 1)
    assert (both.last, both.edition) == ("new-id", 2)


def first_release(revision, minute, **parts):
    top = {"format": "cosmos-lab-work", "version": 1, "lesson": "lesson", "id": "p"}
    changed = f"2027-01-05T09:{minute:02}:00.000Z"
    return work_from(top | {"names": ["Ada"], "revision": revision, "changed": changed} | parts)


def tried(*tries):
    return {"first": tries[0], "last": tries[-1], "tries": len(tries)}


def test_the_first_releases_half_sentence_gives_way_to_the_whole_one():
    finished = first_release(2, 10, answers={"why": tried("Tonight is dark")})
    stale = first_release(3, 20, answers={"other": tried("x")}, drafts={"why": "Tonight is"})
    for both in (merged(finished, stale), merged(stale, finished)):
        assert (both.answers["why"].last, both.drafts) == ("Tonight is dark", {})
        assert both.answers["other"].last == "x"


def test_the_first_releases_copies_keep_the_further_answer_and_a_later_draft():
    ahead = first_release(9, 5, answers={"a": tried("x"), "b": tried("new")}, drafts={"b": "newer"})
    behind = first_release(4, 30, answers={"a": tried("y", "z"), "b": tried("old")})
    both = merged(ahead, behind)
    assert [both.answers[name][:3] for name in "ab"] == [("y", "z", 2), ("new", "new", 1)]
    assert both.drafts == {"b": "newer"}
    changed = both.answering("b", "newest", False, None, both.stamp(0))
    assert merged(changed, ahead) == changed
