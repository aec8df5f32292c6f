import pytest

from cosmos_lab.classroom.gradebook.attribution.matching import Matcher
from cosmos_lab.classroom.gradebook.roster import read_roster
from cosmos_lab.classroom.work.names import is_same_name

ROSTER = """Last name,First name,Middle name,Preferred name,Also known as,ID
García,José,,,,garcia
王,小明,,,,wang
王,小红,,,,wang2
YILMAZ,İPEK,,,,yilmaz
Kowalski,Łukasz,,,,kowalski
Müller,Jürgen,,,,muller
Sørensen,Søren,,,,sorensen
Nguyễn,Đức Anh,,,,nguyen
Ковалёв,Пётр,,,,kovalev
ΠΑΠΑΣ,ΝΙΚΟΣ,,,,papas
김,민준,,,,kim
शर्मा,राम,,,,ram
O’Brien-Smith,Mary Jane,,,,obrien
Zhang,Xiaoling,,,,zhang
Hooke,Robert,,Bob,,hooke
Boyle,Robert,,Bob,,boyle
Lee,Samuel,,Sam,,samuel
Lee,Samantha,,Sam,,samantha
Park,Jo,Ann,,,jo-ann
Park,Jo,Beth,,,jo-beth
Fox,Al,,,Al Fox,al
Fox,Al,,,Big Al,big-al
Stone,Christopher,,Kit,,stone
Marlowe,Kit,,,,marlowe
Van Dyke,Katherine,,Katie,,van-dyke
Wulan,.,,,,wulan
"""
MATCHER = Matcher(read_roster(("roster.csv", ROSTER.encode())))

TYPED = {
    "garcia": ["Jose Garcia", "Garcia, Jose", "GARCIA JOSE", "Jose\u0301 Luis García", "Jose G."],
    "wang": ["王小明", "王 小明", "小明王", "王\u3000小明"],
    "yilmaz": ["\u0130pek Y\u0131lmaz", "ipek yilmaz", "Ipek Yilmaz"],
    "kowalski": ["Lukasz Kowalski"],
    "muller": ["Jurgen Muller", "Juergen Mueller"],
    "sorensen": ["Soren Sorensen", "Soeren Soerensen"],
    "nguyen": ["Nguyen Duc Anh", "Anh Nguyen"],
    "kovalev": ["Петр Ковалев"],
    "papas": ["Νίκος Παπάς"],
    "kim": ["김민준"],
    "ram": ["राम शर्मा"],
    "obrien": ["Mary O'Brien", "mary-jane obrien smith", "Mary Smith"],
    "zhang": ["Zhang Xiao Ling"],
    "hooke": ["Bob Hooke", "Hooke, Bob", "Robert (Bob) Hooke", "Bob H"],
    "boyle": ["Bob Boyle"],
    "samuel": ["Samuel Lee"],
    "jo-ann": ["Jo Ann Park", "Jo A. Park"],
    "al": ["Al Fox"],
    "big-al": ["big al"],
    "stone": ["Kit Stone"],
    "van-dyke": ["Katie Van Dyke", "Katie Vandyke"],
    "wulan": ["Wulan"],
}


@pytest.mark.parametrize(("typed", "id"), [(name, id) for id in TYPED for name in TYPED[id]])
def test_a_name_that_fits_just_one_student_is_theirs(typed, id):
    assert MATCHER.match(typed).student.id == id


@pytest.mark.parametrize(
    ("typed", "ids"),
    [
        ("Sam Lee", ["samuel", "samantha"]),
        ("S. Lee", ["samuel", "samantha"]),
        ("Bob", ["hooke", "boyle"]),
        ("Kit", ["stone", "marlowe"]),
        ("Jo Park", ["jo-ann", "jo-beth"]),
        ("王", ["wang", "wang2"]),
        ("Robert Hooke and Jose Garcia", ["garcia", "hooke"]),
    ],
)
def test_there_is_no_guess_between_two(typed, ids):
    match = MATCHER.match(typed)
    assert (match.student, [each.id for each in match.best]) == (None, ids)


@pytest.mark.parametrize(
    "typed",
    ["Maria Garcia", "Garcia", "Bob Marley", "王大明", "रीमा शर्मा", "J G", "Josef Garcia", "?"],
)
def test_someone_else_is_not_taken_for_a_student(typed):
    assert MATCHER.match(typed).student is None


def test_a_vowel_sign_is_a_letter_and_not_an_accent():
    assert not is_same_name("राम", "रीमा")
