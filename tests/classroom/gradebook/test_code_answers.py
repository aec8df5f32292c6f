from dataclasses import replace

from cosmos_lab.classroom.gradebook.giving_back import feedback_pages
from cosmos_lab.classroom.gradebook.report import report_html
from tests.classroom.gradebook.class_work import book_of, tried, work

LAB, QUESTION = "python_1_mars_loop", "backward-time"  # 81 days


def test_the_value_is_judged_again_and_the_code_is_shown_but_never_run(tmp_path):
    trace = tmp_path / "ran"
    code = f"if 1 < 2:\n    open({str(trace)!r}, 'w')"
    book = book_of(
        tmp_path,
        work("Ada", lesson=LAB, answers={QUESTION: tried(["3 d", "old"], ["1944 h", code])}),
        work("Bo", lesson=LAB, answers={QUESTION: tried([code, "<script>81 * u.d</script>"])}),
        replace(work("Cy", lesson=LAB), drafts={QUESTION: ["81 d", "never_checked()"]}),
    )
    outcomes = {each.names[0]: each.results[QUESTION].outcome for each in book.submissions}
    assert outcomes == {"Ada": "later", "Bo": "wrong", "Cy": "right"}
    report, own = report_html(book), dict(feedback_pages.pages(book))["Ada feedback.html"]
    assert "<b>1944 h</b> · Right on a later try" in report
    assert "<pre>never_checked()</pre>" in report
    assert "<script" not in report
    for page in (report, own):
        assert "<pre>if 1 &lt; 2:\n    open(" in page
    assert not trace.exists()


def test_a_class_that_wrote_no_code_has_no_such_section(tmp_path):
    assert 'id="code"' not in report_html(book_of(tmp_path, work("Ada")))
