import json
import shutil

import pytest

from cosmos_lab.classroom.class_file import read_class
from cosmos_lab.classroom.gradebook import checks, gathering
from cosmos_lab.classroom.gradebook.editing import Editor
from cosmos_lab.classroom.gradebook.giving_back import platforms
from cosmos_lab.classroom.gradebook.giving_back.returning import pages_for_class, without_a_page
from cosmos_lab.classroom.gradebook.model import GradebookModel
from cosmos_lab.classroom.gradebook.roster import read_export
from cosmos_lab.server import returned
from cosmos_lab.server.database import FILE_NAME, Database
from tests.classroom.gradebook.class_work import book_of
from tests.paths import SAMPLES
from tests.server.pages import RefusedError


def states(student):
    student.catch_up()
    news = [it for it in map(json.loads, student.heard) if it.get("type") == "class"]
    return [person["returned"] for person in news[-1]["people"]]


def pages_heard(student):
    return [it["html"] for it in map(json.loads, student.catch_up().heard) if "html" in it]


def test_a_page_reaches_only_its_student_and_only_when_they_ask(teacher, join):
    pair, cy, stranger = join("Ada Quill", "Bo Vance"), join("Cy Young"), join("Bo Vance")
    teacher.ask("return", student=teacher.id_of("Bo Vance"), page="For Bo")
    assert [states(each) for each in (pair, cy, stranger)] == [["none", "new"], ["none"], ["none"]]
    assert pages_heard(pair) == []
    for other, reason in ((pair, "not returned"), (cy, "not returned"), (stranger, "not in the")):
        with pytest.raises(RefusedError, match=reason):
            other.ask("read-returned", person=0, is_wanted=True)
    with pytest.raises(RefusedError, match="may not"):
        cy.ask("return", student=teacher.id_of("Bo Vance"), page="Forged")
    pair.ask("read-returned", person=1, is_wanted=True)
    assert [pages_heard(each) for each in (pair, cy, stranger)] == [["For Bo"], [], []]
    for page, state in (("For Bo", "seen"), ("Marked again", "new")):
        teacher.ask("return", student=teacher.id_of("Bo Vance"), page=page)
        assert states(pair) == ["none", state]


def test_a_page_has_a_limit(teacher, join, monkeypatch):
    monkeypatch.setattr(returned, "LARGEST_RETURNED", 5)
    join("Ada Quill")
    with pytest.raises(RefusedError, match="too large"):
        teacher.ask("return", student=teacher.id_of("Ada Quill"), page="Too long")


def test_pages_outlast_the_server_and_go_with_their_student_or_class(tmp_path):
    pages = returned.ReturnedPages(database := Database(tmp_path), "c")
    for student in "abc":
        pages.give(student, f"For {student}")
    pages.read("b")
    pages.delete("c")
    database.commit()
    database.close()
    pages = returned.ReturnedPages(database := Database(tmp_path), "c")
    assert list(map(pages.state_of, "abc")) == ["new", "seen", "none"]
    database.delete_class("c")
    database.commit()
    assert database.returned("c") == []
    database.close()


def test_a_stored_page_opens(tmp_path):
    shutil.copy(SAMPLES / "classes-v3.sqlite", tmp_path / FILE_NAME)
    class_id = next((database := Database(tmp_path)).classes())[1]["id"]
    ((student, _),) = database.returned(class_id)
    assert returned.ReturnedPages(database, class_id).read(student) == "<p>Well done</p>"
    database.close()


def test_namesakes_in_two_classes_each_get_their_own_page(tmp_path):
    first = json.loads((SAMPLES / "class-v1.json").read_text("utf-8"))
    second = json.loads(json.dumps(first))
    second["class"] |= {"id": "ab" * 8, "name": "Another period"}
    for row in second["work"]:
        row["record"] |= {"id": f"other-{row['record']['id']}", "joined_ids": []}
    files = {"1.json": json.dumps(first), "2.json": json.dumps(second)}
    book = book_of(tmp_path, files=files)
    assert len(book.sections) == 2
    for live in map(read_class, (text.encode() for text in files.values())):
        pages = pages_for_class(book, live)
        assert pages.keys() == {member.id for member, _ in live.work}
        for member, _ in live.work:
            assert f"<bdi>{member.name}</bdi>" in pages[member.id]
            assert f"Your marked work · {live.info.name}<" in pages[member.id]


@pytest.mark.parametrize("is_roster_first", [True, False])
def test_a_name_that_her_roster_lacks_is_settled_before_it_is_imported_or_returned(is_roster_first):
    rows = 'Student,ID,Section\n"Quill, Ada",1,A\n"Vance, Bo",2,A\n"Wu, Mei",3,A\n'
    book, roster = GradebookModel(), [read_export(("grades.csv", rows.encode()))]
    book.use_rosters(roster * is_roster_first)
    book.add_files(gathering.files_under([SAMPLES / "class-v1.json"]))
    if not is_roster_first:
        book.use_rosters(roster)
        book.mark_all()
    (live,) = book.live_classes.values()
    ada, _, zoe = live.members
    (text,) = platforms.import_files(book, "canvas").values()
    assert "Zoë" not in text
    assert (list(pages_for_class(book, live)), without_a_page(book)) == ([ada.id], ["Zoë Ng"])

    (doubt,) = (each for each in checks.checks(book) if each.kind == "whose")
    Editor(book).decide(checks.belongs_to(doubt.owner_keys, book.students[2].ref))
    pages = pages_for_class(book, live)
    assert "<bdi>Mei Wu</bdi>" in pages[zoe.id]
    assert "Quill" not in pages[zoe.id]
    assert without_a_page(book) == []


def test_work_that_is_given_to_a_classmate_does_not_bring_its_sender_that_page(tmp_path):
    book = book_of(tmp_path, files={"class.json": (SAMPLES / "class-v1.json").read_bytes()})
    (live,), (_, bo, zoe) = book.live_classes.values(), book.students
    key = checks.owner_key(book, zoe, live.info.lesson)
    Editor(book).decide(checks.belongs_to([key], bo.ref))
    assert list(pages_for_class(book, live)) == [live.members[0].id]
    assert without_a_page(book) == ["Zoë Ng"]
