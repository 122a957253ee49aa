"""Could the rules have led to the cards lying as someone describes them?"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeVar

from ygo_fsm.core.english import counted
from ygo_fsm.core.position import ForbiddenPosition
from ygo_fsm.files.errors import folded, unknown
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.scope import Scope
from ygo_fsm.games.yugioh.model.spec import Spec
from ygo_fsm.games.yugioh.model.terms import EXTRA_SLOTS, OTHER, PLAYERS, ZONE_WORDS, Zone, counter_name
from ygo_fsm.games.yugioh.syntax.filters import SELF
from ygo_fsm.games.yugioh.vocabulary.attaching import AddCounters, AttachAsMaterial, Bind, Equip, RemoveCounters
from ygo_fsm.games.yugioh.vocabulary.declarations import ChooseZones, Declaration, DeclareName

T = TypeVar("T")


def _words_of(specs: Iterable[Spec], kind: type[T]) -> list[T]:
    return [word for spec in specs for clause in spec.clauses for word in clause.walk() if isinstance(word, kind)]


def check_room(rules: Any, zones: Mapping[str, Mapping[Zone, tuple[Card, ...]]], card: Card) -> None:
    most = {"monster": rules.options.monster_zones, "spell": rules.options.spell_zones}.get(card.zone, 1)
    cards = zones[card.controller][card.zone]
    if len([each for each in cards if each.slot not in EXTRA_SLOTS]) > most:
        raise ForbiddenPosition(
            f"{card.controller} has only {most} {ZONE_WORDS[card.zone]}(s), and none is left for {card}"
        )
    face_up = [each for side in zones.values() for each in side["field_spell"] if each.face_up]
    if len(face_up) > 1 and not rules.options.field_spell_each:
        raise ForbiddenPosition(f"in {rules.name} only one Field Spell can be face-up in the duel")
    if card.slot is None:
        return
    if card.slot in EXTRA_SLOTS:
        may_come = card.spec.facts.in_extra_deck or "pendulum" in card.spec.facts.subkinds
        if not (rules.options.extra_monster_zone and card.zone == "monster" and may_come):
            raise ForbiddenPosition(f"{card} cannot be in an Extra Monster Zone in {rules.name}")
        may_take_both = rules.options.extra_link and card.is_link
        rivals = [
            e for e in cards if e.slot == card.slot or (e.slot in EXTRA_SLOTS and not (may_take_both and e.is_link))
        ]
        rivals += [each for each in zones[OTHER[card.controller]]["monster"] if each.slot == EXTRA_SLOTS[card.slot]]
    elif card.zone == "field_spell" or card.slot not in range(1, most + 1):
        raise ForbiddenPosition(f"there is no {ZONE_WORDS[card.zone]} {card.slot} for {card}")
    elif card.is_scale and card.slot not in (1, most):
        raise ForbiddenPosition(f"{card} is a Pendulum Scale, and the Pendulum Zones are 1 and {most}")
    else:
        rivals = [each for each in cards if each.slot == card.slot]
    if others := [each for each in rivals if each is not card]:
        raise ForbiddenPosition(f"{card} cannot be in the zone {card.slot!r}, because of {others[0]}")


def takes_materials(spec: Spec) -> bool:
    return "xyz" in spec.facts.subkinds or bool(_words_of([spec], AttachAsMaterial))


def attaches_itself(spec: Spec) -> bool:
    return any(step.what == SELF for step in [*_words_of([spec], Equip), *_words_of([spec], Bind)])


def check_host(duel: Duel, card: Card) -> None:
    host = duel.by_key(card.host)
    if card.host is not None and not (
        host and host.zone == "monster" and (host.face_up or "binds face-down" in card.spec.traits)
    ):
        raise ForbiddenPosition(f"{card} can be attached only to a face-up monster on the field")
    if host and (reason := _why_not_attached(duel, card, host)):
        raise ForbiddenPosition(reason)
    if card.is_equip and card.face_up and host is None:
        raise ForbiddenPosition(f"{card} is a face-up Equip Spell, and needs `equipped_to`")


def _why_not_attached(duel: Duel, card: Card, host: Card) -> str | None:
    spec = card.spec
    if spec.facts.kind == "monster":
        equips = _words_of({each.spec for each in duel.cards}, Equip)
        if any(step.what != SELF and (step.to != SELF or step in _words_of([host.spec], Equip)) for step in equips):
            return None
    if not (attaches_itself(spec) or "equip" in spec.facts.subkinds):
        return f"no effect equips or attaches {card} to {host}"
    return None if card.face_up else f"{card} is Set, and is attached to a monster only once it is face-up"


def check_counters(duel: Duel, card: Card) -> None:
    for kind, count in card.counters.items():
        if not any(step.counter == kind for step in _words_of([card.spec], AddCounters)):
            specs = [duel.rules.spec(name) for name in duel.rules.card_names()]
            kinds = {step.counter for step in _words_of(specs, AddCounters)}
            kinds |= {step.counter for step in _words_of(specs, RemoveCounters)}
            if kind not in kinds:
                raise unknown("kind of counter", kind, sorted(kinds))
        if not card.face_up:
            raise ForbiddenPosition(f"{card} is face-down, and cannot hold counters")
        if count > (most := card.spec.traits.get(f"holds {kind}", count)):
            raise ForbiddenPosition(f"{card} can hold at most {counted(most, counter_name(kind))}")


def checked_declaration(duel: Duel, card: Card, declared: int | str | None) -> int | str | None:
    """What was declared for a card, as the card's own question would have it."""
    if not (card.face_up and card.spec.keeps_declaration):
        if declared is not None:
            raise ForbiddenPosition(f"nothing stays declared for {card} as it lies")
        return None
    step = _words_of([card.spec], Declaration)[0]
    if declared is None:
        if card.kind == "monster":  # it may have come to the field without that effect
            return None
        raise ForbiddenPosition(f"{card} is face-up, and needs `declared`: its player had to {step}")
    if isinstance(step, DeclareName):
        answers: Sequence[int | str] = [facts.name for facts in duel.rules.every_card()] + [c.name for c in duel.cards]
    else:
        answers = step.candidates(duel, Scope(card, card.controller))
    by_words = {folded(str(answer)): answer for answer in answers}
    if folded(str(declared)) not in by_words:
        raise unknown(f"declaration for {card}", str(declared), [str(answer) for answer in answers])
    return by_words[folded(str(declared))]


def checked_zones(duel: Duel, card: Card, zones: Sequence[str]) -> tuple[tuple[str, int], ...]:
    """The Monster Zones that were chosen for a card."""
    count = sum(step.count for step in _words_of([card.spec], ChooseZones)) if card.face_up else 0
    every = {
        f"{player} {slot}": (player, slot) for player in PLAYERS for slot in range(1, duel.options.monster_zones + 1)
    }
    may_be_fewer = any(step.up_to for step in _words_of([card.spec], ChooseZones))
    if len(set(zones)) > count or (len(set(zones)) < count and not may_be_fewer):
        raise ForbiddenPosition(
            f"as {card} lies, it has {counted(count, 'Monster Zone')} chosen for it; `zones` lists each as B 3"
        )
    for zone in zones:
        if zone not in every:
            raise unknown("Monster Zone", zone, list(every))
    return tuple(every[zone] for zone in zones)
