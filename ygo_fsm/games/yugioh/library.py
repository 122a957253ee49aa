"""The declared cards, and each era's text of them. A bundled card's file is loaded when the card is first needed."""

import re
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

from ygo_fsm.files.errors import InputError, folded, unknown
from ygo_fsm.games.yugioh import english as english  # it gives every word its `str`
from ygo_fsm.games.yugioh.checks import check_card, check_era, check_marks
from ygo_fsm.games.yugioh.model.facts import Facts, all_facts
from ygo_fsm.games.yugioh.model.spec import Spec
from ygo_fsm.games.yugioh.model.terms import NEWER_KINDS
from ygo_fsm.games.yugioh.vocabulary.effects import Clause

_BUNDLE = "ygo_fsm.games.yugioh.cards"
_FOLDERS = {"monster": "monsters", "spell": "spells", "trap": "traps"}
DECLARED_NAMES = Path(__file__).parent / "data" / "declared-names.txt"
"""The cards of the card files. Tests check them and keep the list true, so that no start-up need load them all."""


@dataclass
class _Entry:
    facts: Facts
    oldest: Sequence[Clause]
    errata: dict[str, Sequence[Clause]] = field(default_factory=dict)


_BUNDLED: dict[str, _Entry] = {}
_OWN: dict[str, _Entry] = {}
_IN_USE: set[str] = set()


def card(name_or_facts: str | Facts, *clauses: Clause) -> None:
    """Declares a card in its oldest text. One that the bundled table lacks is given by its `Facts`.

    A card of your own takes the place of a bundled one of that name, unless that is in use already.
    """
    facts = name_or_facts if isinstance(name_or_facts, Facts) else all_facts().get(name_or_facts)
    if facts is None:
        cause = unknown("card", str(name_or_facts), all_facts()).cause
        raise InputError(f"there are no facts for {name_or_facts!r}: pass `Facts(...)` in place of the name ({cause})")
    entries = _BUNDLED if _is_bundled_caller() else _OWN
    if facts.name in entries or (entries is _OWN and facts.name in _IN_USE):
        raise InputError(f"{facts.name!r} is declared already")
    if entries is _OWN or facts.name not in _listed():
        check_card(facts, clauses, _OWN)
    entries[facts.name] = _Entry(facts, clauses)


def erratum(name: str, rules: str, *clauses: Clause) -> None:
    """The card's whole text from a rule set on."""
    entry = _BUNDLED.get(name) if _is_bundled_caller() else _entry(name)
    if entry is None:
        raise unknown("card", name, declared_names())
    if not (_is_bundled_caller() and name in _listed()):
        check_era(name, rules)
        check_card(entry.facts, clauses, _OWN)
    entry.errata[rules] = clauses


def _is_bundled_caller() -> bool:
    return str(sys._getframe(2).f_globals.get("__name__")).startswith(_BUNDLE)


@cache
def _files(folder: str) -> list[str]:
    """The longest names first."""
    names = [module.name for module in iter_modules([str(Path(__file__).parent / "cards" / folder)])]
    return sorted(names, key=lambda name: (-len(name), name))


def file_of(facts: Facts) -> str:
    """A bundled card is in the folder of its kind, in the file with the longest name that its own begins with.

    Tokens have a file of their own.
    """
    folder, key = _FOLDERS[facts.kind], "_".join(re.findall(r"[a-z0-9]+", facts.name.lower().replace("'", "")))
    if "token" in facts.subkinds:
        return "monsters.tokens"
    first = key[:1] if key[:1].isalpha() else "_numbers"
    return f"{folder}.{next((name for name in _files(folder) if key.startswith(name)), first)}"


def _entry(name: str) -> _Entry | None:
    if name in _OWN:
        return _OWN[name]
    facts = all_facts().get(name)
    if facts is None:
        return None
    folder, _, file = file_of(facts).partition(".")
    if file in _files(folder):
        import_module(f"{_BUNDLE}.{folder}.{file}")
    if name not in _BUNDLED and facts.is_plain_monster:
        _BUNDLED[name] = _Entry(facts, ())
    return _BUNDLED.get(name)


@cache
def _load_all() -> None:
    for folder in _FOLDERS.values():
        for file in _files(folder):
            import_module(f"{_BUNDLE}.{folder}.{file}")


@cache
def _listed() -> frozenset[str]:
    return frozenset(DECLARED_NAMES.read_text("utf-8").splitlines())


def check_bundled() -> list[str]:
    """Checks every text of every card in the card files, and returns their names."""
    _load_all()
    for name, entry in _BUNDLED.items():
        for rules in entry.errata:
            check_era(name, rules)
        for clauses in (entry.oldest, *entry.errata.values()):
            check_card(entry.facts, clauses, ())
    return sorted(name for name, entry in _BUNDLED.items() if entry.oldest or not entry.facts.is_plain_monster)


@cache
def bundled_names() -> tuple[str, ...]:
    return tuple(sorted({*_listed(), *(name for name, facts in all_facts().items() if facts.is_plain_monster)}))


def declared_names() -> list[str]:
    bundled = bundled_names()
    return sorted({*bundled, *_OWN}) if _OWN else list(bundled)


def is_declared(name: str) -> bool:
    return _entry(name) is not None


def own_cards() -> list[Facts]:
    """Those that users have declared."""
    return [entry.facts for entry in _OWN.values()]


def every_card() -> Iterable[Facts]:
    return (*all_facts().values(), *own_cards())


def newer_monsters() -> list[Facts]:
    """The Xyz, Pendulum and Link Monsters that are declared."""
    return [*_bundled_newer_monsters(), *(each for each in own_cards() if not each.subkinds.isdisjoint(NEWER_KINDS))]


@cache
def _bundled_newer_monsters() -> list[Facts]:
    return [facts for name in _listed() if not (facts := all_facts()[name]).subkinds.isdisjoint(NEWER_KINDS)]


def build_spec(name: str, lineage: Sequence[str]) -> Spec:
    entry = _entry(name)
    if entry is None:
        raise InputError(f"the card {name!r} is not implemented")
    clauses = next((entry.errata[era] for era in reversed(lineage) if era in entry.errata), entry.oldest)
    if name in _OWN:
        check_marks(name, clauses, _every_clause)
    _IN_USE.add(name)
    return Spec(entry.facts, clauses)


def _every_clause() -> Iterable[Clause]:
    _load_all()
    entries = (*_OWN.values(), *_BUNDLED.values())
    return (clause for entry in entries for text in (entry.oldest, *entry.errata.values()) for clause in text)


def proper_name(name: str) -> str:
    """The card's name as printed, whatever the letter case and punctuation."""
    if is_declared(name):
        return name
    wanted = folded(name.removesuffix(", pre-errata"))  # as EDOPro's database names an older text
    alike = [name] if name in all_facts() else [known for known in (*_OWN, *all_facts()) if folded(known) == wanted]
    if found := next(filter(is_declared, alike), None):
        return found
    if alike:
        raise InputError(f"the card {alike[0]!r} is not implemented")
    raise unknown("or unimplemented card", name, declared_names())
