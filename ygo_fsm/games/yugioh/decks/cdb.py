"""A user's `cards.cdb`: every Normal Monster in it becomes playable, and its other cards get their names."""

import os
import sqlite3
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ygo_fsm.files.errors import InputError, Origin, folded
from ygo_fsm.games.yugioh import library
from ygo_fsm.games.yugioh.decks.files import OLD_TEXT, facts_by_passcode
from ygo_fsm.games.yugioh.model.facts import Facts, all_facts

MAX_ROWS = 200_000

_QUERY = "SELECT id, alias, type, atk, def, level, race, attribute, name FROM datas JOIN texts USING (id) LIMIT ?"
_KINDS = {0x1: "monster", 0x2: "spell", 0x4: "trap"}
_SUBKINDS = {
    0x10: "normal",
    0x20: "effect",
    0x40: "fusion",
    0x80: "ritual",
    0x200: "spirit",
    0x400: "union",
    0x800: "gemini",
    0x1000: "tuner",
    0x2000: "synchro",
    0x4000: "token",
    0x10000: "quick_play",
    0x20000: "continuous",
    0x40000: "equip",
    0x80000: "field",
    0x100000: "counter",
    0x200000: "flip",
    0x400000: "toon",
    0x800000: "xyz",
    0x1000000: "pendulum",
    0x4000000: "link",
}
_ARROWS = {0x40: "top_left", 0x80: "top", 0x100: "top_right", 0x8: "left", 0x20: "right"}
_ARROWS |= {0x1: "bottom_left", 0x2: "bottom", 0x4: "bottom_right"}
_ATTRIBUTES = ("EARTH", "WATER", "FIRE", "WIND", "LIGHT", "DARK", "DIVINE")
_TYPES = (
    *("Warrior", "Spellcaster", "Fairy", "Fiend", "Zombie", "Machine", "Aqua", "Pyro", "Rock", "Winged Beast", "Plant"),
    *("Insect", "Thunder", "Dragon", "Beast", "Beast-Warrior", "Dinosaur", "Fish", "Sea Serpent", "Reptile", "Psychic"),
    *("Divine-Beast", "Creator God", "Wyrm", "Cyberse", "Illusion"),
)

_SUPPLIED: dict[str, Facts] = {}
"""The Normal Monsters that came from a database, by their folded names."""


class _Row(NamedTuple):
    alias: int
    facts: Facts


def load_cdb(*files: str | Path) -> list[str]:
    """Adds the cards of EDOPro databases to this process, and gives the names of those that became playable.

    Among `files`, a later one overrides a passcode. A card that is already known stays as it is.
    """
    rows: dict[int, _Row] = {}
    for file in files:
        rows |= _read(Path(file))
    declared = {facts.name for facts in library.own_cards()}
    by_name, by_passcode, plain = all_facts(), facts_by_passcode(), []
    # Originals first, so that another artwork or an old text finds the card that it stands for.
    for passcode, (alias, facts) in sorted(rows.items(), key=lambda item: bool(item[1].alias)):
        name = OLD_TEXT.sub("", facts.name)
        if passcode in by_passcode:
            continue
        if name != facts.name and alias in by_passcode:
            name = by_passcode[alias].name
        if name not in by_name and name in declared:
            by_passcode[passcode] = library.build_spec(name, ()).facts
            continue
        if name not in by_name:
            by_name[name] = replace(facts, name=name)
            plain += [by_name[name]] if facts.is_plain_monster else []
        by_passcode[passcode] = by_name[name]
    declare_plain(plain)
    return [facts.name for facts in plain]


def declare_plain(monsters: Iterable[Facts]) -> None:
    for facts in monsters:
        all_facts().setdefault(facts.name, facts)
        _SUPPLIED[folded(facts.name)] = facts


def preparation(names: Iterable[str]) -> Callable[[], None] | None:
    """Carries the monsters that a deck takes from a database to a process that has no such file."""
    needed = [_SUPPLIED[name] for name in sorted(set(map(folded, names))) if name in _SUPPLIED]
    return partial(declare_plain, needed) if needed else None


def _read(file: Path) -> Mapping[int, _Row]:
    origin = Origin(str(file))
    if not os.path.isfile(file):
        raise InputError(f"cannot be read: {'it is a folder' if os.path.isdir(file) else 'no such file'}", origin)
    try:
        with closing(sqlite3.connect(f"{file.resolve().as_uri()}?mode=ro", uri=True)) as database:
            database.text_factory = lambda raw: raw.decode(errors="replace")
            rows = database.execute(_QUERY, (MAX_ROWS + 1,)).fetchall()
    except sqlite3.Error as error:
        raise InputError(f"is not an EDOPro card database ({error})", origin) from None
    if len(rows) > MAX_ROWS:
        raise InputError(f"has more than {MAX_ROWS:,} cards", origin)
    found = {}
    for *numbers, name in rows:
        if not all(isinstance(number, int | None) for number in numbers):
            raise InputError(f"the card {str(name)[:80]!r} has text where a number belongs", origin)
        passcode, alias, *figures = (number or 0 for number in numbers)
        if name and (facts := _facts(str(name).strip(), passcode, figures)):
            found[passcode] = _Row(alias, facts)
    return found


def _facts(name: str, passcode: int, figures: Sequence[int]) -> Facts | None:
    bits, atk, defense, level, race, attribute = figures
    kind = next((word for bit, word in _KINDS.items() if bits & bit), None)
    subkinds = frozenset(word for bit, word in _SUBKINDS.items() if bits & bit)
    if kind != "monster":
        return None if kind is None else Facts(name, passcode, kind, subkinds or frozenset({"normal"}))
    printed_atk, printed_defense = (None if value < 0 else value for value in (atk, defense))
    monster_type, its_attribute = _lowest_bit(race, _TYPES), _lowest_bit(attribute, _ATTRIBUTES)
    facts = Facts(
        name, passcode, kind, subkinds, monster_type, its_attribute, level & 0xFF, printed_atk, printed_defense
    )
    if "link" in subkinds:  # its arrows stand where DEF would
        return replace(facts, defense=0, arrows=tuple(word for bit, word in _ARROWS.items() if defense & bit))
    return replace(facts, scale=level >> 24 & 0xFF)


def _lowest_bit(bits: int, words: Sequence[str]) -> str:
    return next((word for place, word in enumerate(words) if bits >> place & 1), "")
