"""What a class server is given, by its command or by Jupyter's configuration."""

from dataclasses import dataclass, field
from pathlib import Path

import platformdirs

from cosmos_lab.bundled import LESSONS


def default_data() -> Path:
    return platformdirs.user_data_path("cosmos-lab", appauthor=False) / "classes"


@dataclass(frozen=True)
class Settings:
    data: Path = field(default_factory=default_data)
    lessons: Path = LESSONS
    site: str = ""  # a built site's folder, or a published one's address
    address: str = ""  # by which students reach the server, if the teacher's page cannot tell
    is_temporary: bool = False  # as on Binder, which deletes its disk

    @property
    def published_site(self) -> str:
        return f"{self.site.rstrip('/')}/" if self.site.startswith(("http://", "https://")) else ""

    @property
    def site_folder(self) -> Path | None:
        return Path(self.site) if self.site and not self.published_site else None

    def site_for(self, class_site: str, root: str) -> str:
        """Where a class opens its lessons, or nothing. `root` is the server's own address."""
        return class_site or self.published_site or (f"{root}site/" if self.site_folder else "")
