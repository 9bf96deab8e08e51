"""Where the program's own files and the player's files are."""

from pathlib import Path

from platformdirs import PlatformDirs

_PACKAGE = Path(__file__).parent
# A wheel holds assets/ and saves/ inside the package; a checkout holds them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent
ASSETS = _ROOT / "assets"
EXAMPLE_PACKS = ASSETS / "packs"
SAMPLES = _ROOT / "saves"
SAMPLE_NAMES = {
    "delve": "A Delve.dungeon",
    "castle": "The Castle.dungeon",
    "guild": "A Guild Campaign.dungeon",
    "table": "A Table Map.dungeon",
}

_USER = PlatformDirs("undercroft", appauthor=False)
_elsewhere: Path | None = None


def keep_all_in(folder: Path) -> None:
    """For tests and tools, which must leave the player's files alone."""
    global _elsewhere
    _elsewhere = folder


def is_sample(path: Path) -> bool:
    return path.name in SAMPLE_NAMES.values() and path.resolve().parent == SAMPLES.resolve()


def saves() -> Path:
    return (_elsewhere or _USER.user_data_path) / "saves"


def packs() -> Path:
    """It holds a folder for each of the player's packs."""
    return (_elsewhere or _USER.user_data_path) / "packs"


def my_tiles() -> Path:
    """The pack that the tile editor keeps."""
    return packs() / "my-tiles"


def workshop() -> Path:
    """The pack that the Workshop keeps."""
    return packs() / "workshop"


def switches() -> Path:
    """Which packs are on."""
    return settings().with_name("packs.json")


def settings() -> Path:
    return (_elsewhere or _USER.user_config_path) / "settings.json"


def cache() -> Path:
    return (_elsewhere or _USER.user_cache_path) / "library"


def error_log() -> Path:
    return (_elsewhere or _USER.user_log_path) / "errors.log"
