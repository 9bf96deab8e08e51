"""Each optional layer's part of the screen, under the option that turns it on."""

from collections.abc import Mapping

from game.ui.delve.extras import Extra
from game.ui.delve.guile import GuileExtra, TimerExtra
from game.ui.delve.perils.extra import EventsExtra, PerilsExtra, SecretDoorsExtra

_PERILS = PerilsExtra()
EXTRAS: dict[str, tuple[Extra, ...]] = {
    "guile": (GuileExtra(),),
    "timer": (TimerExtra(),),
    "events": (EventsExtra(), _PERILS),
    "secret_doors": (SecretDoorsExtra(), _PERILS),
}


def chosen(options: Mapping[str, object]) -> list[Extra]:
    return list(
        dict.fromkeys(extra for key, extras in EXTRAS.items() if options.get(key) for extra in extras)
    )
