"""Each optional layer's part of the screen, under the option that turns it on."""

from collections.abc import Mapping

from game.ui.delve.extras import Extra
from game.ui.delve.guile import GuileExtra, TimerExtra

EXTRAS: dict[str, Extra] = {"guile": GuileExtra(), "timer": TimerExtra()}


def chosen(options: Mapping[str, object]) -> list[Extra]:
    return [extra for option, extra in EXTRAS.items() if options.get(option)]
