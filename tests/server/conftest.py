import pytest

from tests.server.pages import Student, Teacher
from tests.server.running import PUBLISHED, InThread


@pytest.fixture
def server(tmp_path):
    with InThread(tmp_path / "data", site=PUBLISHED) as running:
        yield running


@pytest.fixture
def teacher(server):
    """With one class open, on the lesson about the Moon."""
    return Teacher(server).start()


@pytest.fixture
def join(server, teacher):
    """Sit down at a new computer, in that class."""
    class_id = teacher.class_id
    return lambda *names, **options: Student(server, class_id, *names, **options)
