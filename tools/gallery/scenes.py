"""Every scene, under the class of screen or dialog that it ends on. `walk` explains the scripts."""

from typing import NamedTuple


class Scene(NamedTuple):
    name: str
    shows: str
    script: str


def _each(name: str, script: str, among: str) -> dict[str, str]:
    """A scene for each of several words, which take the place of {}."""
    return {f"{name}-{word.lower()}": script.format(word) for word in among.split()}


_FIGHT, _TOWN, _MAP = "@delve-fight", "@guild-later", "table, begin"
_EXPORT = f"{_FIGHT}, menu, export"
_QUEST = "workshop, drawer:quests, piece:undead-keep, copy"
_ROOM = "workshop, drawer:tiles, new-room"
_PAINTED = f"{_ROOM}, ^space, ^right, ^space, ^down, ^space, ^left, ^space, name, 'Crème Vault"
_REPLAY = "@delve-won, close, replay"

_TABLE = {
    "Home": {"home": "", "home-continue": f"{_FIGHT}, menu, home"},
    "SettingsDialog": {"settings": "settings"},
    "Keys": {
        "keys-home": "keys",
        "keys-delve": f"{_FIGHT}, ^?",
        "keys-castle": "@castle-turn, ^?",
        "keys-town": f"{_TOWN}, ^?",
        "keys-map": f"{_MAP}, ^?",
        "keys-replay": f"{_REPLAY}, ^?",
        "keys-tile": f"{_ROOM}, keys",
    },
    "Rulebook": {
        "rules": "rules",
        "rules-search": "rules, rules-search, 'trap",
        "rules-guild": f"{_TOWN}, rules",
    },
    "DelveSetup": {
        "setup-delve": "delve",
        **_each("setup-delve", "delve, {}", "more optional deck at-table packs"),
        "setup-delve-six": "delve, quest:undead-keep, add-hero, add:wizard, add-hero, add:barbarian",
        "setup-delve-veterans": "@delve-won, next-quest",
    },
    "Tavern": {"setup-tavern": "delve, add-hero"},
    "Elements": {"setup-elements": "delve, element:3:0"},
    "Ask": {"setup-name": "delve, rename:0, 'Æthelflæd Łódź"},
    "GuildSetup": {
        "setup-guild": "guild, add-guild, evil:1",
        **_each("setup-guild", "guild, {}", "more readings"),
    },
    "CastleSetup": {"setup-castle": "castle", "setup-castle-more": "castle, more"},
    "MapSetup": {"setup-map": "table"},
    "Briefing": {"delve-briefing": "delve, quest:undead-keep, begin"},
    "Shop": {"delve-shop": "@delve-shop", **_each("delve-shop", "@delve-shop, tab:{}*", "Al M")},
    "Pick": _each("delve", "@delve-{}", "bounty prize"),
    "Question": _each("delve", "@delve-{}", "event short-cut"),
    "Ending": {"delve-ending": "@delve-won", "castle-ending": "@castle-over"},
    "Homecoming": {"guild-homecoming": "@guild-fight, ^j"},
    "FinalStandings": {"guild-ending": "@guild-over"},
    "Play": {
        **_each("delve", "@delve-{}", "turn door room furniture passage fight draw roll party"),
        "delve-folded": f"{_FIGHT}, ?fold",
        "delve-homeward": "@delve-homeward, advance, ~advance",
        "delve-odds": f"{_FIGHT}, @over-monster",
        "delve-hero": f"{_FIGHT}, ~hero:*",
        "delve-hint": f"@hint:fight, {_FIGHT}",
        "delve-past": f"{_FIGHT}, undo",
        "delve-corrections": f"{_FIGHT}, menu, unlock",
        **_each("delve-levels", "@delve-deep, view:{}", "tabs side ghost cutaway"),
        **_each("castle", "@castle-{}", "tower turn monster round corpse secret flee crypt ring draw roll"),
        "castle-draw-exits": "@castle-draw, kind:Room",
        "castle-draw-monster": "@castle-roll, undo",
        "castle-cutaway": "@castle-over, close, view:cutaway",
        **_each("guild", "@guild-{}", "found create market healer hiring muster bank fight fate"),
        **_each("guild", "@guild-{}, @past-news", "return road living bandits"),
        "guild-travel-cards": "@guild-road",
        **_each("guild-page", f"{_TOWN}, page:{{}}", "hall town map ledger standings news"),
        **_each("guild-shop", f"{_TOWN}, page:town, door:{{}}", "armoury trainer builder"),
        "guild-hint-purse": "@hint:guild-purse, @guild-market",
        "guild-hint-muster": "@hint:guild-muster, @guild-muster",
        "guild-quest": "@guild-muster, onward, site:*-2",
        "guild-skills": f"{_TOWN}, door:trainer, shelf:Skills",
        "delve-hint-ahead": "@hint:ahead, @delve-turn",
        "map-empty": _MAP,
        "map-sample": "@sample-table",
        "replay": _REPLAY,
        "replay-graph": f"{_REPLAY}, trails, graph",
        "replay-town": f"{_TOWN}, replay, graph",
        "replay-founding": "@guild-create, replay, graph",
        "replay-guild": "@guild-over, close, replay, graph",
    },
    "Menu": {
        **_each("delve-menu", f"{_FIGHT}, {{}}", "menu cast"),
        "delve-menu-search": "@delve-searching, search",
        "delve-menu-stance": f"{_FIGHT}, stance:*",
        "delve-menu-correct": f"{_FIGHT}, menu, unlock, @ask-monster",
        "guild-menu-feats": "@guild-fight, feats",
        **_each("map-menu", f"{_MAP}, {{}}", "dice decks groups"),
        "map-menu-castle": f"{_MAP}, decks, castle-decks",
        "replay-bookmarks": f"{_REPLAY}, bookmarks",
        "export": _EXPORT,
        "workshop-menu": "workshop, drawer:quests, piece:bounty",
    },
    "Tree": {"replay-branches": f"{_FIGHT}, undo, undo, end-round, branches"},
    "Contents": {"replay-chapters": "@guild-over, close, chapters"},
    "Library": {"library": f"{_FIGHT}, menu, library", "library-nothing": "library, search, 'zzz"},
    "Workshop": _each("workshop", "workshop, drawer:{}", "heroes monsters decks quests event_tables tiles"),
    "Editor": {
        **_each("workshop-hero", "workshop, drawer:heroes, piece:elf, copy, page:{}*", "The Skills"),
        **_each("workshop-monster", "workshop, piece:warlock, copy, page:{}*", "The Magic"),
        **_each("workshop-quest", f"{_QUEST}, page:{{}}*", "The Objectives Monsters Rewards"),
        **_each("workshop-table", "workshop, drawer:event_tables, piece:level-1, copy, page:{}*", "The More"),
    },
    "Decks": _each("workshop-deck", "workshop, drawer:decks, deck:{}", "rooms treasure"),
    "SlipForm": {"workshop-slip": f"{_QUEST}, page:Objectives, slip:0"},
    "Chooser": {"workshop-chooser": "workshop, drawer:heroes, piece:elf, copy, items"},
    "Trying": {"workshop-trying": "workshop, drawer:quests, piece:cellars, try, stop"},
    "TileEditor": {"tile-editor": _PAINTED},
    "MyTiles": {"tile-shelf": f"{_PAINTED}, save, back, {_MAP}, menu, my-tiles"},
    "PhotoDialog": {"file-photo": f"{_ROOM}, photo"},
    "FolderDialog": {"file-pack": "delve, packs, add-pack"},
    "FileDialog": {"file-open": "library, open-file", "file-export": f"{_EXPORT}, export.png"},
    "Progress": {"export-progress": f"{_EXPORT}, export.webp, ^return"},
    "Reading": {"map-reading": "@sample-table, level:1, @ask-note, read"},
    "Message": {
        "message-damaged": "@damaged",
        "message-paper": f"{_EXPORT}, export.pdf",
        "message-discard": f"{_PAINTED}, cancel",
        "message-give-up": "@delve-turn, menu, give-up",
        "message-veteran": "@delve-won, next-quest, remove:0",
    },
    "Fault": {"fault": f"{_FIGHT}, @fault"},
    "Dark": {"fault-dark": f"{_FIGHT}, @fault-again"},
}
SCENES = [Scene(name, shows, script) for shows, named in _TABLE.items() for name, script in named.items()]
