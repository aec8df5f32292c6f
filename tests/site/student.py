"""Go through the course as a student and a teacher would. Pyodide imports this too."""

import base64
import json

import cosmos_lab as cl
from cosmos_lab.bundled import LESSONS
from cosmos_lab.classroom.work.record import record
from cosmos_lab.widgets.classroom.lesson.question import QuestionCard
from tests.classroom.gradebook.class_work import hand_in
from tests.course.student import right_answer
from tests.widgets.exported import EXPORTED_WIDGETS
from tests.widgets.page import Page


def finish_and_mark_every_lesson():
    """The gradebook's CSV and report."""
    book = Page(cl.Gradebook())
    for path in sorted(LESSONS.glob("*.ipynb")):
        data = base64.b64encode(hand_in(record(_finished(path))).encode()).decode()
        _do(book, "receive", slices=[{"name": f"{path.stem}.html", "at": 0, "data": data}])
    _do(book, "finish")
    return [_do(book, "download", what=what)["text"] for what in ("csv", "report")]


def use_every_tool():
    """Each one's static fallback, and Dark Time's downloads."""
    shown = [Page(kind()).widget._repr_mimebundle_()[0]["text/html"] for kind in EXPORTED_WIDGETS]
    dark, lab = Page(cl.DarkTime()), Page(cl.StrategyLab(seed=1))
    _do(lab, "start", games=1)
    _do(lab, "batch")
    return shown, [_do(dark, "csv", kind=kind)["text"] for kind in ("year", "months", "night")]


def refusals():
    """From everything that does need astropy or matplotlib."""
    desk = Page(cl.TeacherDesk())
    said = [desk.ask("print", kind="cards", town="", paper="a4", lesson="", job="1")]
    for call in (cl.DarkTime().figure, cl.DarkTime().table, cl.StrategyLab().run(1).table):
        try:
            call()
        except cl.CosmosError as refusal:
            said.append(str(refusal))
    return said


def _finished(path):
    cells = json.loads(path.read_bytes())["cells"]
    first, *middle = (
        "".join(cell["source"])
        for cell in cells
        if cell["cell_type"] == "code" and "go-further" not in cell["metadata"].get("tags", ())
    )
    exec(first, names := {})
    shown = [eval(source, names) for source in middle]
    session = names["lesson"]._session
    _do(Page(names["lesson"].start_card), "sign", names=["Ada"], town="Chicago")
    for widget in shown:
        page = Page(widget)
        for card in page.screen["cards"] if isinstance(widget, QuestionCard) else ():
            item = session.posed(session.spec.items[card["id"]])
            _do(page, "answer", question=item.id, given=right_answer(item))
        widget._repr_mimebundle_()
    return session.work


def _do(page, action, **details):
    refusal = page.ask(action, **details)
    assert refusal is None, refusal
    return page.replies[-1]["file"]
