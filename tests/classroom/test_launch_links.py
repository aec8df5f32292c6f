from itertools import product

import pytest

from cosmos_lab import CosmosError
from cosmos_lab.classroom.launch_links import launcher

BINDER = "https://mybinder.org/v2/gh/school/sky.lab"
HUB = "https://hub.school.example"


@pytest.mark.parametrize(
    ("address", "start"),
    [
        (" school/sky.lab\n", f"{BINDER}/HEAD?urlpath="),
        ("github.com/school/sky.lab/", f"{BINDER}/HEAD?urlpath="),
        ("https://www.GitHub.com/school/sky.lab.git", f"{BINDER}/HEAD?urlpath="),
        ("git@github.com:school/sky.lab.git", f"{BINDER}/HEAD?urlpath="),
        ("https://github.com/school/sky.lab?tab=readme#top", f"{BINDER}/HEAD?urlpath="),
        ("https://github.com/school/sky.lab/blob/y8/README.md", f"{BINDER}/y8?urlpath="),
        (f"{BINDER}/main?urlpath=lab/tree/other.ipynb", f"{BINDER}/main?urlpath="),
        ("binder.example/v2/gl/a%2Fb/HEAD", "https://binder.example/v2/gl/a%2Fb/HEAD?urlpath="),
        ("hub.school.example", f"{HUB}/hub/user-redirect/"),
        (f"{HUB}/jupyter/hub/home", f"{HUB}/jupyter/hub/user-redirect/"),
        ("https://me:word@hub.school.example/user/me/lab?token=x", f"{HUB}/hub/user-redirect/"),
        (f"{HUB}/user/me/lab/tree/lessons/teacher/teacher.ipynb", f"{HUB}/hub/user-redirect/"),
        ("http://science:8000", "http://science:8000/hub/user-redirect/"),
    ],
)
def test_links(address, start):
    made = launcher(address)
    assert made.lab("05_moon") == f"{start}lab/tree/lessons/05_moon.ipynb"
    assert made.no_code("05_moon") == f"{start}voila/render/lessons/05_moon.ipynb"


PAGES = [
    *("lab/tree", "lab/workspaces/auto-X/tree", "doc/tree", "voila/render"),
    *("notebooks", "tree", "edit", "files", "nbclassic/notebooks"),
]
FOLDERS = [
    *("", "lessons/", "year%208/lessons/", "Zo%C3%AB/", "teacher/lessons/", "lessons/astro/"),
    *("notebooks/tree/", "my-binder/v2/a/b/", "user/lab/hub/"),
]
FILES = [
    *("00_start_here.ipynb", "play/con_quest.ipynb", "play", "play/"),
    *("teacher/teacher.ipynb", "teacher/guide/05_moon_phases.md"),
]


@pytest.mark.parametrize(
    "session", ["user/me", "user/tree", "user/me/physics", "hub/user/me", "hub/user-redirect"]
)
@pytest.mark.parametrize("page", PAGES)
def test_an_open_file_shows_where_a_hub_keeps_the_lessons(session, page):
    for hub, folder, file in product([HUB, f"{HUB}/lab"], FOLDERS, FILES):
        made = launcher(f"{hub}/{session}/{page}/{folder}{file}?token=x#top")
        assert made.lab("x") == f"{hub}/hub/user-redirect/lab/tree/{folder}x.ipynb"


@pytest.mark.parametrize(
    ("rest", "folder"),
    [
        ("user/me/tree", "lessons/"),
        ("user/me/lab/workspaces/auto-X", "lessons/"),
        ("user/me/terminals/1", "lessons/"),
        ("user/me/tree/astro/", "astro/"),
        ("user/me/notebooks/astro/Mine.ipynb", "astro/"),
        ("user/me/notebooks/teacher/astro/Mine.ipynb", "teacher/astro/"),
        ("user/me/notebooks/lessons/old/Mine.ipynb", "lessons/"),
        ("user/me/notebooks/play/00_start_here.ipynb", "play/"),
        ("user/me/notebooks/year 8/play/drill.ipynb", "year%208/"),
        ("user/me/lab/tree/RTC%3Aastro/00_start_here.ipynb", "astro/"),
        ("hub/login?next=%2Fhub%2Fuser%2Fme%2Fnotebooks%2Fastro%2Fplay%2Fdrill.ipynb", "astro/"),
        ("hub/user-redirect/git-pull?repo=x&urlpath=lab%2Ftree%2Fsky%2Flessons", "sky/lessons/"),
    ],
)
def test_other_addresses_on_a_hub(rest, folder):
    made = launcher(f"{HUB}/{rest}")
    assert made.lab("x") == f"{HUB}/hub/user-redirect/lab/tree/{folder}x.ipynb"


@pytest.mark.parametrize(
    "address",
    [
        "github.com/school/sky.lab/blob/main/y8/play/drill.ipynb",
        f"{BINDER}/main?urlpath=notebooks%2Fy8%2F00_start_here.ipynb",
        f"{BINDER}/main?labpath=y8%2Fteacher%2Fteacher.ipynb",
    ],
)
def test_a_repository_may_keep_the_lessons_elsewhere(address):
    assert launcher(address).lab("x") == f"{BINDER}/main?urlpath=lab/tree/y8/x.ipynb"


def test_a_server_that_is_no_hub_is_linked_to_directly():
    made = launcher("http://science:8866/voila/render/play/drill.ipynb")
    assert made.no_code("x") == "http://science:8866/voila/render/x.ipynb"
    assert "not a JupyterHub" in made.note


@pytest.mark.parametrize(
    ("address", "reason"),
    [
        ("", "Paste your GitHub"),
        ("my school", "not a web address"),
        ("cosmos", "not a web address"),
        ("javascript:alert(1)", "not a web address"),
        ("https://[", "not a web address"),
        ("x" * 501, "over 500"),
        ("github.com/school", "names no repository"),
        ("https://mybinder.org/", "names no repository"),
        ("OWNER/REPOSITORY", "your own copy"),
        ("https://hub.mybinder.org/user/school-sky-1a2b/lab", "your own Binder session"),
        ("localhost:8888/lab", "this computer only"),
    ],
)
def test_refusals(address, reason):
    with pytest.raises(CosmosError, match=reason):
        launcher(address)


SITE_PAGES = [
    *("index.html", "05_moon_phases.html#step-3", "play/drill.html", "teacher/"),
    *("teacher/teacher.html", "teacher/guide/05_moon_phases.html"),
    "lab/lab/index.html?path=play%2Fdrill.ipynb",
]


@pytest.mark.parametrize(
    "root",
    [
        *("https://school.github.io/sky/", "https://school.github.io/", "http://science:8000/"),
        *("https://school.example/files/year%208/", "https://school.example/~me/hub/"),
    ],
)
def test_any_page_of_a_published_site_shows_its_root(root):
    for page in SITE_PAGES:
        made = launcher(root + page)
        assert made.no_code("05_moon") == f"{root}05_moon.html"
        assert made.lab("05_moon") == f"{root}lab/lab/index.html?path=05_moon.ipynb"


@pytest.mark.parametrize(
    ("address", "root"),
    [
        ("school.github.io/sky", "https://school.github.io/sky/"),
        ("school.github.io/sky/lab/", "https://school.github.io/sky/"),
        ("school.github.io/lab", "https://school.github.io/lab/"),
        ("school.example/play/05_moon_phases.html", "https://school.example/play/"),
        ("school.example/year 8/index.html", "https://school.example/year%208/"),
    ],
)
def test_other_addresses_of_a_site(address, root):
    assert launcher(address).no_code("x") == f"{root}x.html"


def test_a_page_of_html_on_a_hub_is_no_site():
    made = launcher(f"{HUB}/user/me/files/lessons/report.html")
    assert made.lab("x") == f"{HUB}/hub/user-redirect/lab/tree/lessons/x.ipynb"


@pytest.mark.parametrize(
    ("address", "site"),
    [
        ("School/sky.lab", "https://school.github.io/sky.lab/"),
        (f"{BINDER}/main", "https://school.github.io/sky.lab/"),
        ("school/school.github.io", "https://school.github.io/"),
        ("binder.example/v2/gl/a%2Fb/HEAD", None),
    ],
)
def test_where_github_pages_would_have_a_repository(address, site):
    assert launcher(address).pages_site == site


@pytest.mark.parametrize(
    ("address", "link"),
    [
        ("school/sky", "https://mybinder.org/v2/gh/school/sky/HEAD?urlpath=class/sign-in"),
        ("hub.example.org/hub/home", "https://hub.example.org/hub/user-redirect/class/sign-in"),
    ],
)
def test_a_teachers_own_link_to_her_live_classes(address, link):
    assert launcher(address).live_class == link
