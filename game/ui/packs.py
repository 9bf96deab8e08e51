"""The Packs tab of a set-up page: what each pack does, its switch and its faults."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from pygame import Rect

from game import folders
from game.content import installed, pictures
from game.content.faults import PackError
from game.content.installed import Installed
from game.content.schema import GUILD_SECTIONS
from game.render import art
from game.render.colours import DIM, EDGE, GOLD, INK, RED, TABLE, Rgb
from game.rules.telling import first_few, plural
from game.session.reviewing import Review, review
from game.ui.app import App
from game.ui.canvas import Canvas, Choice, Spot, Tip, sentence
from game.ui.dialogs import Reading
from game.ui.files import FileDialog
from game.ui.paging import Pager

_MOST_NAMES = 12  # In one line of what a pack does.


class FolderDialog(FileDialog):
    """Any file of a pack stands for its folder, and so does Open with nothing typed."""

    def _accept(self) -> None:
        if not self._field.words.strip() and self._files:
            self._field.set(self._files[0].name)
        super()._accept()


class PacksTab:
    def __init__(self, app: App) -> None:
        self._app, self._pager = app, Pager("packs")
        self._chosen: Path | None = None
        self._reviewed: tuple[Installed, Review] | None = None

    def draw(self, c: Canvas, body: Rect) -> None:
        packs, wide = installed.listed(), min(c.u(360), body.w * 40 // 100)
        if not packs:
            return
        faulty = next((pack for pack in packs if pack.on and pack.error), packs[0])
        chosen = next((pack for pack in packs if pack.folder == self._chosen), faulty)
        self._chosen = chosen.folder
        foot = Rect(body.x, body.bottom - c.u(34), wide, c.u(34))
        rows = Rect(body.topleft, (wide, foot.y - body.y - c.u(8)))
        for pack, rect in self._pager.grid(c, rows, packs, 1, c.u(58), c.u(6)):
            self._draw_row(c, rect, pack)
        self._pager.draw_above(c, body)
        about = f"It is copied to {folders.packs()}."
        c.button(Choice("add-pack", "Add a pack from a folder", self._ask, "plus", "a", about), foot)
        self._draw_pack(c, Rect(rows.right + c.u(12), body.y, body.w - wide - c.u(12), body.h), chosen)

    def _ask(self) -> None:
        self._app.open(FolderDialog(self._app, "Go into the pack's folder, and open it", ".toml", self._add))

    def _add(self, file: Path) -> None:
        try:
            self._chosen = installed.add(file.parent)
        except PackError as error:
            faults = "\n\n".join(map(str, error.faults))
            self._app.open(Reading(self._app, "Mend it, and add it again", faults))
        else:
            self._pager.wanted = [pack.folder for pack in installed.listed()].index(self._chosen)

    def _switch(self, pack: Installed) -> None:
        self._chosen = pack.folder
        installed.switch(pack.folder, on=not pack.on)

    def _draw_row(self, c: Canvas, rect: Rect, pack: Installed) -> None:
        chosen, name = pack.folder == self._chosen, pack.folder.name
        switch = Rect(0, 0, c.u(74), c.u(32)).move_to(midright=(rect.right - c.u(10), rect.centery))
        x, room = rect.x + c.u(12), switch.x - rect.x - c.u(20)
        tip = Tip(pack.name) if c.width(pack.name, 17, "bold") > room else None
        lit = c.spot(Spot(f"pack:{name}", rect, partial(setattr, self, "_chosen", pack.folder), tip))
        c.plate(rect, lit=lit, chosen=chosen)
        c.text(pack.name, (x, rect.centery - c.u(10)), 17, GOLD if pack.on else INK, "bold", "midleft", room)
        if pack.error:
            told = f"{plural(len(pack.error.faults), 'fault').capitalize()} to mend"
        else:
            told = "An example" if pack.folder.parent == folders.EXAMPLE_PACKS else "Yours"
        c.text(told, (x, rect.centery + c.u(12)), 14, RED if pack.error else DIM, "italic", "midleft", room)
        fixed = "The command that opened this window named it." if installed.is_visitor(pack.folder) else ""
        label, icon = ("On", "check") if pack.on else ("Off", "close")
        flip, about = partial(self._switch, pack), f"Click to switch it {'off' if pack.on else 'on'}."
        c.button(Choice(f"switch:{name}", label, flip, icon, about=about, why_not=fixed, on=pack.on), switch)

    def _draw_pack(self, c: Canvas, rect: Rect, pack: Installed) -> None:
        if not (self._reviewed and self._reviewed[0] is pack):
            self._reviewed = pack, review(pack.under, pack.folder, whole_pictures=False)
        c.panel(rect, TABLE, EDGE, 8)
        inside = rect.inflate(-c.u(32), -c.u(24))
        c.text(pack.name, inside.topleft, 21, GOLD, "title", room=inside.w)
        foot, y = Rect(inside.x, inside.bottom - c.u(28), inside.w, c.u(28)), inside.y + c.u(34)
        shown = _newcomers(pack)[: inside.w // c.u(78)]
        for at, (picture, name) in enumerate(shown):
            place = c.blit(art.emblem(picture, name, c.u(70)), (inside.x + at * c.u(78), y))
            c.spot(Spot(f"new:{picture}", place, tip=Tip(name), focusable=False))
        if shown:
            y += c.u(80)
        told, end = list(_told(pack, self._reviewed[1])), foot.right
        if not _draw_told(c, Rect(inside.x, y, inside.w, foot.y - y), told):
            whole = "\n".join(words if colour == RED else f"{words}\n" for words, colour in told)
            read = Choice(
                "read-all",
                "Read it all",
                lambda: self._app.open(Reading(self._app, pack.name, whole)),
                key="r",
            )
            end = c.row([read], foot).x
        where = c.text(
            f"Kept in {pack.folder}", foot.midleft, 14, DIM, "text", "midleft", end - foot.x - c.u(8)
        )
        c.spot(Spot("pack-folder", where, tip=Tip("Its folder", [str(pack.folder)])))


def _draw_told(c: Canvas, rect: Rect, told: list[tuple[str, Rgb]]) -> bool:
    """False if it does not all fit. A red line says where a fault is, so no gap follows it."""
    y = rect.y
    for words, colour in told:
        for line in c.lines(words, rect.w, 16):
            if y + c.leading(16) > rect.bottom:
                return False
            c.text(line, (rect.x, y), 16, colour)
            y += c.leading(16)
        if colour != RED:
            y += c.u(7)
    return True


def _newcomers(pack: Installed) -> list[tuple[str, str]]:
    """The picture and the name of each entry that it adds, of the kinds that have pictures."""
    return [
        (f"{folder}/{key}", entry.name)
        for section, folder in pictures.ART.items()
        for key, entry in getattr(pack.cards, section).items()
        if key not in getattr(pack.under, section)
    ]


def _told(pack: Installed, found: Review) -> Iterator[tuple[str, Rgb]]:
    if pack.error:
        yield "It cannot be used until this is mended. Save the file, and it is read again.", INK
    for fault in found.faults:
        if where := ":  ".join(filter(None, (fault.file, fault.place))):
            yield from ((where, RED), (sentence(fault.why), INK))
        else:
            yield fault.why, RED
    if pack.about.text:
        yield pack.about.text, INK
    yield from ((line, INK) for line in _changes(pack))
    yield from ((remark, DIM) for remark in found.remarks)


def _changes(pack: Installed) -> Iterator[str]:
    done: dict[str, list[str]] = {"Adds": [], "Changes": [], "Removes": []}
    for section, entries in sorted(pack.cards, key=lambda named: named[0] in GUILD_SECTIONS):
        was = getattr(pack.under, section)
        for key, entry in (was | entries).items():
            if entries.get(key) != was.get(key) and hasattr(entry, "name"):
                verb = "Adds" if key not in was else "Changes" if key in entries else "Removes"
                done[verb].append(entry.name)
    for verb, names in done.items():
        if names:
            yield f"{verb}: {first_few(list(dict.fromkeys(names)), _MOST_NAMES)}."
