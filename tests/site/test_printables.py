import re

import pytest

import cosmos_lab as cl
from cosmos_lab.site.printables import Pdf, every_pdf, write_printables
from tests.widgets.page import Page

SHEET = [Pdf("worksheets", "letter", "00_start_here")]
PATH = "letter/worksheets-00_start_here.pdf"


@pytest.mark.full
def test_a_pdf_is_drawn_once_for_each_place(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("COSMOS_LAB_CACHE", str(tmp_path / "cache"))
    drawn, files = [], []
    for number, town in enumerate(["Quito", "Quito", "Oslo"]):
        write_printables(tmp_path / str(number), cl.sky.place(town), SHEET)
        drawn.append("Drawing" in capsys.readouterr().err)
        files.append((tmp_path / str(number) / PATH).read_bytes())
    assert drawn == [True, False, True]
    assert files[0] == files[1] != files[2]
    assert re.search(rb"/MediaBox \[ 0 0 612 792 \]", files[0])


def test_on_the_site_the_desk_offers_exactly_the_pdfs_that_are_built(monkeypatch):
    monkeypatch.setenv("COSMOS_LAB_SITE", "https://school.example/sky/")
    monkeypatch.setenv("COSMOS_LAB_SITE_PLACE", "Quito")
    desk, offered = Page(cl.TeacherDesk()), set()
    for kind in ("worksheets", "planisphere", "cards", "conquest"):
        for paper in ("a4", "letter"):
            for lesson in ["", *(each["id"] for each in desk.screen["lessons"])]:
                assert not desk.ask("print", kind=kind, town="", paper=paper, lesson=lesson, job="")
                offered.add(desk.replies[-2]["address"])
                assert ("Quito" in desk.replies[-2]["advice"]) == (kind != "cards")
    folder = "https://school.example/sky/teacher/print/"
    assert offered == {folder + pdf.path.as_posix() for pdf in every_pdf()}
