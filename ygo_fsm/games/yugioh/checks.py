"""Refuses a wrong declaration when it is made, naming the card and the nearest word."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence, Set
from functools import cache
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from ygo_fsm.core.registry import rule_set_names
from ygo_fsm.files.errors import InputError, unknown
from ygo_fsm.files.names import alike
from ygo_fsm.games.yugioh.engine.pipeline import ANNOUNCED, PROPOSED
from ygo_fsm.games.yugioh.model.facts import Facts, all_facts, archetypes
from ygo_fsm.games.yugioh.model.spec import Spec
from ygo_fsm.games.yugioh.model.terms import ARROWS, ATTRIBUTES, MONSTER_TYPES, PHASE_TIMINGS, SUBKINDS
from ygo_fsm.games.yugioh.model.word import Word
from ygo_fsm.games.yugioh.syntax.grants import Interception
from ygo_fsm.games.yugioh.syntax.steps import Step
from ygo_fsm.games.yugioh.vocabulary.battle_triggers import Battles
from ygo_fsm.games.yugioh.vocabulary.clauses import SummonsItself
from ygo_fsm.games.yugioh.vocabulary.control_steps import Remember
from ygo_fsm.games.yugioh.vocabulary.deck_steps import Excavate
from ygo_fsm.games.yugioh.vocabulary.declarations import Declaration, RollDice, TossCoins
from ygo_fsm.games.yugioh.vocabulary.effects import Activate, Clause, Effect
from ygo_fsm.games.yugioh.vocabulary.extra_materials import UseAsMaterials
from ygo_fsm.games.yugioh.vocabulary.filters import Archetype, Named, NonAttribute, OfAttribute, OfType, Subkind
from ygo_fsm.games.yugioh.vocabulary.grants import AlsoAttribute, Becomes, HasName
from ygo_fsm.games.yugioh.vocabulary.interceptions import Before
from ygo_fsm.games.yugioh.vocabulary.materials import UseForSummon
from ygo_fsm.games.yugioh.vocabulary.memories import RULE_MARKS, Mark, Marked, Note, Noted, Schedule, SummonedBy
from ygo_fsm.games.yugioh.vocabulary.summon_steps import SpecialSummon, Tokens
from ygo_fsm.games.yugioh.vocabulary.triggers import InPhase
from ygo_fsm.games.yugioh.vocabulary.values import NoteOf

_NEAR = 0.85
"""How alike two names must be for the unknown one to count as a slip, and not as a card that comes later."""
_SET_BY_THE_ENGINE = frozenset({"it", "them", "count", "targets", "doomed"})
_HINTS = {
    bool: "; write `.equals(n)` or `~....equals(n)` where `==` or `!=` is meant",
    "Clause": "; put steps in an effect, as in Activate(do=[...])",
    "Condition": "; a filter becomes one in `Exists(...)` or `this(...)`",
}


def check_card(facts: Facts, clauses: Sequence[object], own_names: Collection[str]) -> None:
    try:
        _check_facts(facts)
        for clause in clauses:
            _check_value(clause, Clause, "")
        words = _words(clauses)
        for word in words:
            _check_fields(word)
        for word in words:
            _check_names(word, {facts.name, *own_names})
            _check_sense(word, facts)
        _check_variables(words)
        _check_own_marks(words)
        Spec(facts, clauses)
    except InputError as error:
        raise InputError(f"{facts.name}: {error.cause.removeprefix(f'{facts.name}: ')}") from None


def check_era(card: str, rules: str) -> None:
    """House rules are not known yet, so only a slip is refused. Another year, or a name with more after it, is none."""
    known = [name for name in rule_set_names() if name.startswith("ygo")]
    if rules.startswith(tuple(known)) or re.match(r"ygo-[0-9]{4}", rules):
        return
    if rules in ("goat", "edison") or alike(rules, known, _NEAR):
        raise InputError(f"{card}: {unknown('rule set', rules, known).cause}")


def check_marks(card: str, clauses: Sequence[Clause], every_clause: Callable[[], Iterable[Clause]]) -> None:
    """At first use: by then another card that makes the mark has been declared too."""
    words = _words(clauses)
    if unmade := _marks_read(words) - _marks_made(words):
        others = _words(list(every_clause()))
        made = _marks_made(others)
        if (missing := sorted(unmade - made)) and not _has_own_step(others):
            raise InputError(f"{card}: {unknown('mark or note', missing[0], sorted(made)).cause}")


def _has_own_step(words: Iterable[Word]) -> bool:
    """A user's own step may fill any variable, and make any mark."""
    return any(isinstance(word, Step) and not type(word).__module__.startswith("ygo_fsm.") for word in words)


def _words(part: object) -> list[Word]:
    words, waiting = [], [part]
    while waiting:
        each = waiting.pop()
        if isinstance(each, Word):
            words.append(each)
            waiting += reversed(each.parts().values())
        elif isinstance(each, list | tuple):
            waiting += reversed(each)
        elif isinstance(each, Mapping):
            waiting += reversed(list(each.values()))
    return words


def _one_of(what: str, word: object, known: Collection[str]) -> None:
    if word not in known:
        raise unknown(what, str(word), list(known))


def _check_facts(facts: Facts) -> None:
    _one_of("kind of card", facts.kind, ("monster", "spell", "trap"))
    if not isinstance(facts.subkinds, Set):
        raise InputError(f'`subkinds` must be a set, such as frozenset({{"effect"}}), and not {_shown(facts.subkinds)}')
    for subkind in sorted(facts.subkinds):
        _one_of("subkind", subkind, SUBKINDS)
    for arrow in facts.arrows:
        _one_of("Link Arrow", arrow, ARROWS)
    if len(set(facts.arrows)) != (facts.level if "link" in facts.subkinds else 0):
        raise InputError("a Link Monster has as many `arrows` as its rating, which is its `level`; no other has any")
    _refuse_slip("Type", facts.type, MONSTER_TYPES)
    _refuse_slip("Attribute", facts.attribute, ATTRIBUTES)


def _refuse_slip(what: str, word: str, known: Collection[str]) -> None:
    """For names of which users may make up their own."""
    if word and word not in known and (near := alike(word, known, _NEAR, most=1)):
        raise InputError(f"unknown {what} {word!r}; did you mean {near[0].name!r}?")


@cache
def _field_types(kind: type) -> dict[str, Any]:
    """Of a user's word, only the fields that it inherits from a bundled one."""
    bundled = next(each for each in kind.__mro__ if each.__module__.startswith("ygo_fsm."))
    return get_type_hints(bundled)


def _check_fields(word: Word) -> None:
    kind: type = type(word)
    types = _field_types(kind)
    for name, value in word.parts().items():
        if name in types:
            _check_value(value, types[name], f"`{name}` of {type(word).__name__}")


def _fits(value: object, hint: Any) -> bool:
    if isinstance(hint, type):
        return isinstance(value, hint)
    origin, inner = get_origin(hint), get_args(hint)
    if origin is Literal:
        return not isinstance(value, Word) and value in inner
    if origin in (Union, UnionType):
        return any(_fits(value, each) for each in inner)
    if origin is Mapping:
        return isinstance(value, Mapping) and all(_fits(each, inner[1]) for each in value.values())
    return isinstance(value, list | tuple) and all(_fits(each, inner[0]) for each in value)


def _check_value(value: object, hint: Any, where: str) -> None:
    if _fits(value, hint):
        return
    if isinstance(value, type) and issubclass(value, Word):
        raise InputError(f"{value.__name__} needs its brackets: write `{value.__name__}(...)`")
    if not where and isinstance(value, list | tuple):
        raise InputError("a list is not a clause; put `*` before a phrase that gives several, as in `*gemini(...)`")
    options = get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)
    if get_origin(hint) in (tuple, Sequence):
        if not isinstance(value, list | tuple):
            raise InputError(f"{where} takes a list, and not {_shown(value)} by itself")
        for each in value:
            _check_value(each, get_args(hint)[0], where)
    words = [word for each in options if get_origin(each) is Literal for word in get_args(each)]
    if words and isinstance(value, str):
        raise InputError(f"{where}: {unknown('word', value, words).cause}")
    names = [each.__name__ for each in options if isinstance(each, type) and each is not type(None)]
    wanted = f"one of {', '.join(words)}" if words else f"a {' or '.join(names) or 'mapping'}"
    advice = _HINTS[bool] if isinstance(value, bool) else "".join(_HINTS.get(name, "") for name in names)
    if not where:
        raise InputError(f"{type(value).__name__} is not a clause{advice}")
    raise InputError(f"{where} must be {wanted}, and not {_shown(value)}{advice}")


def _shown(value: object) -> str:
    return f"a {type(value).__name__}" if isinstance(value, Word) else f"{value!r:.60}"


def _check_names(word: Word, own_names: Collection[str]) -> None:
    known = {"type": MONSTER_TYPES, "attribute": ATTRIBUTES, "subkind": SUBKINDS}
    match word:
        case OfType():
            for each in word.among:
                _refuse_slip("Type", each, MONSTER_TYPES)
        case OfAttribute() | Subkind():
            aspect = "attribute" if isinstance(word, OfAttribute) else "subkind"
            for each in word.among:
                _one_of(aspect, each, known[aspect])
        case NonAttribute(name=name) | AlsoAttribute(attribute=name):
            _one_of("attribute", name, ATTRIBUTES)
        case Becomes(aspect=aspect, to=str(to)) if aspect in known:
            _one_of(aspect, to, known[aspect])
        case Named(name=name) | HasName(name=name) | Tokens(name=name) | Becomes(aspect="name", to=str(name)):
            if name not in own_names:
                _refuse_slip("card", name, all_facts())
        case Archetype(name=name) | SummonedBy(archetype=name):
            if name not in archetypes() and not any(name in each for each in (*own_names, *all_facts())):
                _refuse_slip("archetype", name, archetypes())


def _check_sense(word: Word, facts: Facts) -> None:
    match word:
        case Effect() if word.triggered and word.on is None:
            raise InputError(f"{type(word).__name__} needs `on`, the event that it waits for")
        case Effect() if not word.triggered and word.on is not None and word.on.phase_timing:
            raise InputError(f"{type(word).__name__} cannot answer a phase; write `when=During(...)`")
        case Activate() if facts.kind == "monster" and "pendulum" not in facts.subkinds:
            raise InputError("Activate plays a Spell or Trap Card; a monster's effect is Ignition, Quick or a trigger")
        case InPhase() if word.timing not in PHASE_TIMINGS:
            raise InputError(f"{word.timing!r} is a time of the Damage Step, for `Battles` and not `InPhase`")
        case Battles() if word.timing in PHASE_TIMINGS:
            raise InputError(f"{word.timing!r} is a phase, for `InPhase` and not `Battles`")
        case Before():
            if word.event.topic not in ANNOUNCED:
                raise InputError(f"Before takes WouldResolve or WouldDraw, and not {type(word.event).__name__}")
        case Interception() if word.event.topic not in PROPOSED:
            raise InputError(f"{type(word.event).__name__} is no event that can be prevented, replaced or altered")


def _check_variables(words: Sequence[Word]) -> None:
    if _has_own_step(words):
        return
    everywhere = _SET_BY_THE_ENGINE | ({"declared"} if any(isinstance(word, Declaration) for word in words) else set())
    clauses = [word for word in words if isinstance(word, Clause)]
    inside = {id(inner) for clause in clauses for inner in _words(clause)[1:]}
    for clause in (each for each in clauses if id(each) not in inside):
        own = _words(clause)
        filled = everywhere.union(*map(_fills, own))
        for name in (name for word in own if (name := word.reads())):
            _one_of("variable", name, sorted(filled))


def _fills(word: Word) -> set[str]:
    fixed = {UseForSummon: "materials", UseAsMaterials: "materials", Excavate: "excavated", TossCoins: "lucky"}
    names = {name for kind, name in fixed.items() if isinstance(word, kind)}
    if isinstance(word, Effect) and word.target:
        names.add("target")
    if isinstance(word, RollDice):
        names.update(word.each)
    if isinstance(word, Remember):
        names.add(word.name)
    return (names | {getattr(word, "into", "")}) - {""}


def _marks_read(words: Iterable[Word]) -> set[str]:
    return {word.name for word in words if isinstance(word, Marked | Noted | NoteOf)}


def _marks_made(words: Iterable[Word]) -> set[str]:
    made = {*RULE_MARKS, "materials"}
    for word in words:
        if isinstance(word, Mark | Note | Schedule):
            made.add(word.name)
        elif isinstance(word, SpecialSummon | SummonsItself):
            made.update(word.notes)
    return made


def _check_own_marks(words: Sequence[Word]) -> None:
    made = _marks_made(words)
    for name in sorted(_marks_read(words)):
        _refuse_slip("mark or note", name, made)
