"""Who gets in, and as whom."""

import pytest

from cosmos_lab.server import limits
from tests.server.pages import RefusedError, Student, Teacher, fetch, roster_file

ROSTER = 'Name,ID\n"García, José",7\nSam Lee,1\nSam Lee,2\nRobert Vance,4\n'


def test_the_first_to_type_a_name_has_it(teacher, join):
    assert join("Ada Quill").states == ["in"]
    assert teacher.row("Ada Quill")["presence"] == "here"


@pytest.mark.parametrize("typed", ["Zoë Ng", "zoe ng", " ZOË  NG ", "ZoëNg"])
def test_typing_anothers_name_neither_reads_nor_replaces_their_work(teacher, join, typed):
    zoe = join("Zoë Ng").answer("tell-a-friend", "My own idea.")
    teacher.ask("note", student=teacher.id_of("Zoë Ng"), text="A private note.")
    other = join(typed)

    with pytest.raises(RefusedError, match="Nobody on this page is in the class"):
        other.answer("tell-a-friend", "Rubbish.")
    zoe.answer("month", "29")

    assert other.states == ["waiting"]
    assert other.copies == []
    for secret in ("My own idea", "A private note", zoe.people[0]["private_code"]):
        assert secret not in "".join(other.heard)
    assert teacher.work_of("Zoë Ng").answers["tell-a-friend"].last == "My own idea."


def test_a_private_code_brings_the_work_to_another_computer(join):
    first = join("Ada").answer("month", "29")
    second = join("Ada")
    code = first.people[0]["private_code"]

    second.ask("prove", token=second.tokens[0], code=code.lower().replace(" ", "-"))

    assert second.states == ["in"]
    assert second.copies[-1].answers["month"].last == "29"
    second.answer("sunlit", "half")
    assert set(first.catch_up().copies[-1].answers) == {"month", "sunlit"}


def test_guessing_a_private_code_is_slowed_across_connections(teacher, join):
    code = join("Ada").people[0]["private_code"]
    for _ in range(10):
        guesser = join("Ada")
        with pytest.raises(RefusedError, match="not the private code"):
            guesser.ask("prove", token=guesser.tokens[0], code="BBBB BBBB")

    with pytest.raises(RefusedError, match="too many tries"):
        guesser.ask("prove", token=guesser.tokens[0], code=code)


def test_the_teacher_lets_in_only_the_screen_that_she_chooses(teacher, join):
    join("Ada").answer("month", "29")
    real, pretender = join("Ada"), join("Ada")
    knocks = teacher.screen["knocks"]
    assert sorted(it["number"] for it in knocks) == sorted(
        page.people[0]["number"] for page in (real, pretender)
    )

    teacher.ask("answer-knock", device=knocks[0]["device"], lets_in=True)
    teacher.ask("answer-knock", device=knocks[1]["device"], lets_in=False)

    let_in, refused = sorted((real, pretender), key=lambda page: page.states)
    assert (let_in.states, len(let_in.copies)) == (["in"], 1)
    assert (refused.copies, "did not let you in" in refused.people[0]["refusal"]) == ([], True)
    assert teacher.screen["knocks"] == []


def test_a_pairs_work_is_each_ones_and_stays_so_when_they_part(teacher, join):
    pair = join("Ada", "Bo").answer("month", "29")
    join("Ada", tokens=pair.tokens[:1]).answer("sunlit", "half")

    assert set(teacher.work_of("Ada").answers) == {"month", "sunlit"}
    assert set(teacher.work_of("Bo").answers) == {"month"}


def test_naming_a_partner_gives_nothing_of_theirs(teacher, join):
    join("Bo").answer("month", "29")
    pair = join("Ada", "Bo").answer("month", "7")

    assert (pair.states, pair.copies) == (["in", "waiting"], [])
    assert [teacher.work_of(name).answers["month"].last for name in ("Ada", "Bo")] == ["7", "29"]


def test_a_roster_takes_names_as_students_type_them(server):
    teacher = Teacher(server).start(roster=ROSTER)
    for typed in ("jose garcia", "Robert", "Sam Lee (2)", "Newcomer"):
        Student(server, teacher.class_id, typed)

    rows = teacher.catch_up().rows.values()
    assert {it["name"]: (it["roster_id"], it["presence"]) for it in rows} == {
        "José García": ("7", "here"),
        "Sam Lee": ("1", "never"),
        "Sam Lee (2)": ("2", "here"),
        "Robert Vance": ("4", "here"),
        "Newcomer": ("", "here"),
    }


def test_a_roster_added_later_adds_only_who_is_missing(teacher, join):
    join("Robert Vance").answer("month", "29")
    for _ in range(2):
        teacher.ask("roster", roster=roster_file(ROSTER))

    assert teacher.names == ["José García", "Robert Vance", "Sam Lee", "Sam Lee (2)"]
    assert teacher.row("Robert Vance")["roster_id"] == "4"
    assert "month" in teacher.work_of("Robert Vance").answers


def test_a_bad_roster_starts_no_class(server):
    teacher = Teacher(server)
    too_many = "Name\n" + "".join(f"Student {n}\n" for n in range(limits.MOST_STUDENTS + 1))
    for roster, words in (("Name\n", "no names"), (too_many, "201 students")):
        with pytest.raises(RefusedError, match=words):
            teacher.start(roster=roster)
    assert teacher.latest["server"]["classes"] == []


def test_a_locked_class_takes_no_new_name_and_hides_its_roster(server):
    teacher = Teacher(server).start(roster=ROSTER)
    ada = Student(server, teacher.class_id, "Ada")
    teacher.ask("lock", is_locked=True)
    late = [Student(server, teacher.class_id, name) for name in ("Bo", "Robert Vance")]

    assert [page.states for page in late] == [["refused"], ["refused"]]
    assert Student(server, teacher.class_id, "Ada", tokens=ada.tokens).states == ["in"]
    assert b"Robert" not in fetch(f"{teacher.screen['link']}/about")[2]
    teacher.ask("lock", is_locked=False)
    assert [page.states for page in late] == [["in"], ["in"]]


def test_a_corrected_spelling_is_the_same_student(teacher, join):
    ada = join("Ada Qill").answer("month", "29")
    join("Bo")

    assert join("Ada Quill", earlier_token=ada.tokens[0]).states == ["in"]
    assert join("Bo", earlier_token=ada.tokens[0]).states == ["waiting"]

    assert teacher.names == ["Ada Quill", "Bo"]
    assert ("month" in teacher.work_of("Ada Quill").answers, teacher.work_of("Bo")) == (True, None)


def test_correcting_a_name_to_another_on_the_roster_is_not_the_first_student(server):
    teacher = Teacher(server).start(roster="Name\nMaria Garcia\nMario Garcia\nRobert Vance\n")
    wrong, typo = (Student(server, teacher.class_id, it) for it in ("Maria Garcia", "Robt Vanse"))
    typo.answer("sunlit", "half")

    mario = Student(server, teacher.class_id, "Mario Garcia", earlier_token=wrong.tokens[0])
    mario.answer("month", "29")
    Student(server, teacher.class_id, "Robert Vance", earlier_token=typo.tokens[0])

    assert (mario.people[0]["name"], teacher.work_of("Maria Garcia")) == ("Mario Garcia", None)
    assert teacher.names == ["Maria Garcia", "Mario Garcia", "Robert Vance"]
    assert "sunlit" in teacher.work_of("Robert Vance").answers


def test_signing_a_student_out_shuts_out_whoever_took_their_name_first(teacher, join):
    first, real = join("Bo"), join("Bo")
    code, before = first.people[0]["private_code"], teacher.class_file()

    teacher.ask("sign-out", student=teacher.id_of("Bo"))
    (knock,) = (it for it in teacher.screen["knocks"] if it["number"] == real.people[0]["number"])
    teacher.ask("answer-knock", device=knock["device"], lets_in=True)
    teacher.restore(before)
    real.answer("tell-a-friend", "My own idea.")

    assert (first.states, real.states, first.copies) == (["waiting"], ["in"], [])
    with pytest.raises(RefusedError, match="not the private code"):
        first.ask("prove", token=first.tokens[0], code=code)


def test_a_renamed_student_keeps_the_teachers_name_for_them(teacher, join):
    student = join("xX_cool_Xx")
    join("Bo")
    with pytest.raises(RefusedError, match="already a bo"):
        teacher.ask("rename", student=teacher.id_of("xX_cool_Xx"), name="bo")
    teacher.ask("rename", student=teacher.id_of("xX_cool_Xx"), name="Ada")

    join("xX_cool_Xx", tokens=student.tokens).answer("month", "29")

    assert teacher.names == ["Ada", "Bo"]
    assert "month" in teacher.work_of("Ada").answers


def test_merging_joins_the_work_and_both_computers(teacher, join):
    bobby, robert = join("Bobby").answer("month", "29"), join("Robert").answer("sunlit", "half")

    teacher.ask("merge", student=teacher.id_of("Bobby"), into=teacher.id_of("Robert"))
    bobby.answer("eclipse", "full-moon")

    assert teacher.names == ["Robert"]
    assert set(robert.catch_up().copies[-1].answers) == {"month", "sunlit", "eclipse"}


def test_a_roster_name_that_was_picked_by_mistake_is_free_again_after_a_merge(server):
    teacher = Teacher(server).start(roster=ROSTER)
    Student(server, teacher.class_id, "José García").answer("month", "29")
    jose = Student(server, teacher.class_id, "José García")

    teacher.ask("merge", student=teacher.id_of("José García"), into=teacher.id_of("Robert Vance"))

    assert (jose.states, jose.copies, teacher.row("José García")["roster_id"]) == (["in"], [], "7")
    assert "month" in teacher.work_of("Robert Vance").answers


def test_a_token_left_under_a_name_that_is_now_anothers_lets_nobody_in(server):
    teacher = Teacher(server).start(roster=ROSTER)
    robert = Student(server, teacher.class_id, "José García").answer("month", "29")
    teacher.ask("merge", student=teacher.id_of("José García"), into=teacher.id_of("Robert Vance"))

    jose = Student(server, teacher.class_id, "José García", tokens=robert.tokens)

    assert (jose.states, jose.copies) == (["refused"], [])
    assert [(it["name"], it["state"]) for it in robert.people] == [("Robert Vance", "in")]


def test_a_namesake_of_someone_on_the_roster_joins_by_adding_a_middle_name(server):
    teacher = Teacher(server).start(roster="Name\nSam Lee\n")
    pages = [Student(server, teacher.class_id, name) for name in ("Sam A Lee", "Sam J Lee")]
    assert [page.people[0]["name"] for page in pages] == ["Sam Lee", "Sam J Lee"]


def test_a_removed_student_is_out_and_stays_out(teacher, join):
    ada = join("Ada").answer("month", "29")

    teacher.ask("remove", student=teacher.id_of("Ada"))

    assert (ada.states, join("Ada", tokens=ada.tokens).states) == (["refused"], ["refused"])
    with pytest.raises(RefusedError):
        ada.answer("month", "30")
    assert (teacher.names, join("Ada").catch_up().copies) == ([], [])


def test_a_full_class_says_so(join, monkeypatch):
    monkeypatch.setattr("cosmos_lab.server.roll.MOST_STUDENTS", 2)
    *_, third = join("Ada", "Bo", "Cy").people
    assert "at most 2 students" in third["refusal"]
