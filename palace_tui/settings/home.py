"""The folders that palace keeps its files in."""

import os
from pathlib import Path
from typing import NamedTuple


class Home(NamedTuple):
    """Where one learner's progress, settings and cache are."""

    data: Path
    config: Path
    """The settings file."""
    cache: Path
    """A folder in which anything may be deleted."""

    @property
    def progress(self) -> Path:
        return self.data / "progress.db"

    @property
    def sync(self) -> Path:
        """The folder for what this machine remembers of the sync folder."""
        return self.data / "sync"

    @property
    def unsaved_text(self) -> Path:
        """The file that holds what is being typed in the editor, until that is saved."""
        return self.data / "unsaved-text.txt"


def find_home(folder: str | os.PathLike[str] | None = None) -> Home:
    """Return the home in `folder`, or else in PALACE_HOME, or else in this system's usual folders."""
    if chosen := folder or os.environ.get("PALACE_HOME"):
        root = Path(chosen).expanduser().absolute()
        return Home(root, root / "config.toml", root / "cache")

    # It takes about 10 ms to import, which `palace status` is spared when PALACE_HOME is set.
    from platformdirs import PlatformDirs

    dirs = PlatformDirs("palace", appauthor=False)
    return Home(dirs.user_data_path, dirs.user_config_path / "config.toml", dirs.user_cache_path)
