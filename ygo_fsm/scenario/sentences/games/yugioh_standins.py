"""Cards that stand in for those which a question needs and does not name."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import Any

from ygo_fsm.games.yugioh.model.facts import Facts, all_facts, in_archetype
from ygo_fsm.games.yugioh.model.spec import Spec
from ygo_fsm.games.yugioh.ruleset import Yugioh
from ygo_fsm.games.yugioh.syntax.filters import ANY, Both, Either, Except, Filter
from ygo_fsm.games.yugioh.syntax.values import RELATIONS
from ygo_fsm.games.yugioh.vocabulary.chain_triggers import Activation
from ygo_fsm.games.yugioh.vocabulary.extra_materials import FieldMaterials
from ygo_fsm.games.yugioh.vocabulary.filters import Archetype, Kind, Named, OfAttribute, OfType, Subkind
from ygo_fsm.games.yugioh.vocabulary.memories import CameBy
from ygo_fsm.games.yugioh.vocabulary.synchro_materials import SynchroMaterials
from ygo_fsm.games.yugioh.vocabulary.triggers import Sent
from ygo_fsm.games.yugioh.vocabulary.values import HasStat

Entry = dict[str, Any]
PLAIN_STAT = 1600
"""Too high for the cards that search by ATK or DEF to find an unnamed monster."""
_QUIET = (
    *("Mad Sword Beast", "Gravekeeper's Spear Soldier", "Cyber Harpie Lady", "Enraged Battle Ox", "Mystic Lamp"),
    *("Ooguchi", "Jinzo #7", "Servant of Catabolism", "Cyber Dragon", "Dark Driceratops", "Black Tyranno"),
    *("Polymerization", "Waboku", "Gagaga Cowboy", "Link Spider", "Crystron Halqifibrax", "Salamangreat Heatleo"),
)
"""Tried first, since they do next to nothing while they lie there."""
_MOST_WEIGHED = 30
_SCALES = {
    (1, 8): ("Stargazer Magician", "Timegazer Magician"),
    (1, 9): ("Qliphort Carrier", "Qliphort Scout"),
    (4, 8): ("Odd-Eyes Pendulum Dragon", "Timegazer Magician"),
    (4, 7): ("Odd-Eyes Pendulum Dragon", "Archfiend Eccentrick"),
    (1, 4): ("Stargazer Magician", "Odd-Eyes Pendulum Dragon"),
    (7, 8): ("Archfiend Eccentrick", "Timegazer Magician"),
    (4, 4): ("Odd-Eyes Pendulum Dragon", "Odd-Eyes Pendulum Dragon"),
    (7, 7): ("Archfiend Eccentrick", "Archfiend Eccentrick"),
    (8, 8): ("Timegazer Magician", "Timegazer Magician"),
    (1, 1): ("Stargazer Magician", "Stargazer Magician"),
}
_SEARCHES, _REVIVES, _MONSTER_EFFECT = "Reinforcement of the Army", "Monster Reborn", "Kashtira Fenrir"


def may_fit(wanted: Filter, facts: Facts) -> bool | None:
    """As far as the printed card shows; None where that does not."""
    match wanted:
        case Both():
            found = [may_fit(each, facts) for each in wanted.of]
            return False if False in found else None if None in found else True
        case Either():
            found = [may_fit(wanted.first, facts), may_fit(wanted.second, facts)]
            return True if True in found else None if None in found else False
        case Except():
            return None if (inner := may_fit(wanted.what, facts)) is None else not inner
        case Kind():
            return facts.kind in wanted.kinds
        case Subkind():
            return not facts.subkinds.isdisjoint(wanted.among)
        case OfType() | OfAttribute():
            return (facts.type if isinstance(wanted, OfType) else facts.attribute) in wanted.among
        case Named():
            return facts.name == wanted.name
        case Archetype():
            return in_archetype(facts.name, wanted.name)
        case HasStat(value=int(bound)):
            value = getattr(facts, wanted.stat.name, facts.level)
            is_there = facts.kind == "monster" and wanted.stat.is_on(facts) and value is not None
            return is_there and RELATIONS[wanted.relation](value, bound)
    return None


def _is_as_said(facts: Facts, said: Mapping[str, Any]) -> bool:
    own: Entry = {"atk": facts.atk, "def": facts.defense, "level": facts.stars, "size": facts.level}
    own |= {"type": facts.type, "attribute": facts.attribute, "tuner": "tuner" in facts.subkinds}
    is_of_its_kind = "subkind" not in said or said["subkind"] in facts.subkinds
    return is_of_its_kind and all(said[key] == value for key, value in own.items() if key in said)


def real_card(
    rules: Yugioh, wanted: Filter = ANY, said: Mapping[str, Any] = {}, taken: Collection[str] = (), zone: str = "field"
) -> str | None:
    """The card that does least of those that fit, and that could be in a zone."""
    facts = all_facts()

    def fits(name: str) -> bool:
        own = facts.get(name)
        if own is None or name in taken or "token" in own.subkinds:
            return False
        is_at_home = zone not in ("hand", "deck", "extra") or own.in_extra_deck == (zone == "extra")
        return is_at_home and _is_as_said(own, said) and may_fit(wanted, own) is not False

    playable = rules.card_names()
    if quiet := next((name for name in _QUIET if fits(name) and name in playable), None):
        return quiet
    fitting = sorted(filter(fits, playable), key=lambda name: not facts[name].is_plain_monster)
    return min(map(rules.spec, fitting[:_MOST_WEIGHED]), key=_noise).name if fitting else None


def _noise(spec: Spec) -> tuple[int, ...]:
    return len(spec.grants), sum(each.triggered for each in spec.effects), len(spec.clauses)


def card_for(
    rules: Yugioh, wanted: Filter, said: Mapping[str, Any] = {}, taken: Collection[str] = (), zone: str = "field"
) -> Entry | None:
    """A made-up Normal Monster if one will do, or else a real card."""
    stats: Entry = {"atk": PLAIN_STAT, "def": PLAIN_STAT}
    family = ""
    for part in wanted.conjuncts():
        match part:
            case OfAttribute() | OfType():
                stats["attribute" if isinstance(part, OfAttribute) else "type"] = part.among[0]
            case Archetype():
                family = part.name
            case Subkind(among=("tuner",)):
                stats["tuner"] = True
            case HasStat(relation="<=" | "=" | ">=", value=int()) if part.stat.name in ("level", "atk", "defense"):
                stats[part.stat.name.removesuffix("ense")] = part.value
    stats |= {key: said[key] for key in ("atk", "def", "level", "attribute", "type", "tuner") if key in said}
    words = [f"Level {stats['level']}" if "level" in stats else "", stats.get("attribute"), stats.get("type"), family]
    stem = " ".join(filter(None, ["Unnamed", *words, "Tuner" if "tuner" in stats else "Monster"]))
    name = next(each for each in chain([stem], (f"{stem} {n}" for n in range(2, 99))) if each not in taken)
    subkinds = frozenset({"normal", "tuner"} if "tuner" in stats else {"normal"})
    kind = stats.get("type", "Warrior"), stats.get("attribute", "EARTH")
    facts = Facts(name, None, "monster", subkinds, *kind, stats.get("level", 4), stats["atk"], stats["def"])
    if zone != "extra" and may_fit(wanted, facts) is not False and _is_as_said(facts, said):
        was_special = any(isinstance(each, CameBy) and "special" in each.methods for each in wanted.conjuncts())
        return {"card": name, "monster": stats} | ({"summoned": "special"} if was_special and zone == "field" else {})
    return {"card": real} if (real := real_card(rules, wanted, said, taken, zone)) else None


def recipe_of(spec: Spec) -> FieldMaterials | None:
    """What an Xyz or Link Monster is made of."""
    return next((word for each in spec.procedures for word in each.walk() if isinstance(word, FieldMaterials)), None)


def material_count(spec: Spec) -> int:
    """With no Link Monster among them."""
    recipe = recipe_of(spec)
    return 0 if recipe is None else spec.facts.level if "link" in spec.facts.subkinds else recipe.least


def demands(spec: Spec, said: Mapping[str, Any] = {}) -> Iterator[tuple[Filter, Mapping[str, Any]]]:
    """For each material in turn, without end: the filter that it must fit, and what else must be so of it."""
    recipe = recipe_of(spec)
    assert recipe
    more: Mapping[str, Any] = {"level": spec.facts.level} if "xyz" in spec.facts.subkinds else {}
    monsters = Kind(("monster",)) & recipe.what
    yield monsters & (recipe.including or ANY), {**({} if recipe.alike_in == "rank" else more), **said}
    while True:
        yield monsters, {**({"size": 4} if recipe.alike_in == "rank" else more), **said}


def materials_for(
    rules: Yugioh, spec: Spec, count: int, taken: Collection[str] = (), real: bool = False
) -> list[Entry]:
    """Only `real` cards can lie under a monster from the start."""
    found: list[Entry] = []
    for wanted, said in islice(demands(spec), count):
        names = {*taken, *(each["card"] for each in found)}
        if not real:
            entry = card_for(rules, wanted, said, names)
        else:
            name = real_card(rules, wanted, said, names) or real_card(rules, taken=names, said={"level": 4})
            entry = {"card": name}
        found += [entry] if entry else []
    return found


def synchro_materials(rules: Yugioh, spec: Spec) -> list[Entry]:
    """A Tuner and as few other monsters as will do."""
    words = (word for each in spec.procedures for word in each.walk())
    recipe = next((word for word in words if isinstance(word, SynchroMaterials)), None)
    for level in range(1, spec.facts.level) if recipe else ():
        assert recipe
        share, rest = divmod(spec.facts.level - level, recipe.at_least)
        tuner = card_for(rules, recipe.tuner, {"level": level, "tuner": True})
        other = card_for(rules, recipe.others, {"level": share}) if tuner and not rest else None
        if tuner and other:
            return [tuner, *[other] * recipe.at_least]
    return []


def scales_for(pair: tuple[int, int] | None, monsters: Sequence[Facts]) -> tuple[str, str] | None:
    """Two cards with those scales; with none given, two that let the monsters through."""
    for (low, high), names in _SCALES.items():
        is_barred = names[0].startswith("Qli") and not all(in_archetype(each.name, "Qli") for each in monsters)
        is_wide = all(low < each.stars < high for each in monsters if each.stars)
        if not is_barred and ((low, high) == pair if pair else is_wide):
            return names
    return None


def provocation(spec: Spec) -> str | None:
    """A card whose use this one could answer, if it can only be used in answer to something."""
    for trigger in (each.effect.on for each in spec.effects if not each.triggered and each.effect.on):
        if isinstance(trigger, Sent) and "deck" in trigger.source:
            return _SEARCHES
        if not isinstance(trigger, Activation) or trigger.targeting or trigger.destroying or trigger.sole_target:
            continue
        if trigger.including:
            return _SEARCHES if any(each.source == "deck" for each in trigger.including) else _REVIVES
        for name in (_MONSTER_EFFECT,) if trigger.of_effect else (_SEARCHES, _MONSTER_EFFECT, "Waboku"):
            if may_fit(trigger.what, all_facts()[name]) is not False:
                return name
    return None
