"""Making a duel: from two decks, or from a position that someone describes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from ygo_fsm.core.decks import Deck
from ygo_fsm.core.english import counted, counter_kind
from ygo_fsm.core.position import ForbiddenPosition
from ygo_fsm.files.errors import InputError, Origin
from ygo_fsm.games.yugioh.engine.settling import SETTLE
from ygo_fsm.games.yugioh.engine.summons import count_summon
from ygo_fsm.games.yugioh.engine.uses import count_use
from ygo_fsm.games.yugioh.engine.zones import first_monster_slot, first_spell_slot, spell_slots_for
from ygo_fsm.games.yugioh.legality.positions import (
    attaches_itself,
    check_counters,
    check_host,
    check_room,
    checked_declaration,
    checked_zones,
    takes_materials,
)
from ygo_fsm.games.yugioh.model.card import BLANK, NO_PAST, NOTHING, Card, Past
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.events import BattleMoment, Summoned
from ygo_fsm.games.yugioh.model.facts import Facts
from ygo_fsm.games.yugioh.model.scope import Scope
from ygo_fsm.games.yugioh.model.spec import Spec
from ygo_fsm.games.yugioh.model.terms import (
    NORMAL_SUMMON,
    OTHER,
    PLAYERS,
    SPECIAL_SUMMON,
    ZONE_WORDS,
    ZONES,
    Method,
    Slot,
    Stance,
    Zone,
)
from ygo_fsm.games.yugioh.vocabulary.declarations import ChooseZones
from ygo_fsm.games.yugioh.vocabulary.lasting_steps import Give

_DEALT: tuple[Zone, ...] = ("deck", "extra")


@dataclass(frozen=True)
class Placement:
    name: str
    player: str
    zone: str
    """`hand`, `deck` (top first), `field`, `graveyard`, `banished` or `extra`."""
    position: str | None = None
    new: bool = False
    equipped_to: int | None = None
    """The index of a monster's placement."""
    owner: str | None = None
    counters: Mapping[str, int] = field(default_factory=dict)
    origin: Origin | None = None
    facts: Facts | None = None
    """Defines a monster with no effect in place."""
    slot: Slot | None = None
    declared: int | str | None = None
    zones: Sequence[str] = ()
    """What was declared for a face-up card, and the Monster Zones that were chosen for it, each as `B 3`."""
    materials: Sequence[str] = ()
    proper: bool = True
    """Whether a monster was Summoned by its own procedure before it came here."""
    attacked: bool = False
    used: bool | Sequence[int] = False
    """Whether it has used its effects that have a limit in this turn; or which of those, counted from 1."""
    summoned: Method | None = None
    made_of: Sequence[str] = ()
    """How a monster came to the field, and the Tributes or materials that were used for that."""
    as_spell: bool = False
    """Whether a monster that may be Set as a Spell has been."""


def deal(rules: Any, decks: Sequence[Deck], seed: int, life: int | None = None) -> Duel:
    if len(decks) != len(PLAYERS):
        raise InputError(f"a duel needs two decks, not {len(decks)}")
    zones: dict[str, dict[Zone, tuple[Card, ...]]] = {each: dict.fromkeys(ZONES, ()) for each in PLAYERS}
    lives = dict.fromkeys(PLAYERS, rules.options.starting_life if life is None else life)
    duel = Duel(state=rules.chart.first_leaf(), turn=1, turn_player="A", seed=seed, life=lives, zones=zones)
    main, extra = list[tuple[str, str, Spec]](), list[tuple[str, str, Spec]]()
    for player, deck in zip(PLAYERS, decks, strict=True):
        names = [*deck.main, *deck.extra]
        specs = {name: _spec_in_deck(rules, deck, name) for name in dict.fromkeys(names)}
        for name in duel.shuffled(names):
            (extra if specs[name].facts.in_extra_deck else main).append((name, player, specs[name]))
    piles = {(player, zone): list[Card]() for player in PLAYERS for zone in _DEALT}
    for zone, entries in zip(_DEALT, (main, sorted(extra, key=lambda each: each[0])), strict=True):
        for _, player, spec in entries:
            piles[player, zone].append(
                Card(duel.clock, duel.tick(), spec, player, player, zone, None, 0, NOTHING, NOTHING)
            )
    for (player, zone), cards in piles.items():
        zones[player][zone] = tuple(cards)
    duel.attach(rules)
    return _begin(duel)


def _spec_in_deck(rules: Any, deck: Deck, name: str) -> Spec:
    try:
        spec: Spec = rules.spec(name)
        _refuse_token(spec)
    except InputError as error:
        raise error.at(deck.origins.get(name)) from None
    return spec


def _refuse_token(spec: Spec) -> None:
    if spec.is_token:
        raise ForbiddenPosition(f"{spec.name} is a token, and exists only on the field")


def arrange(
    rules: Any,
    placements: Sequence[Placement],
    *,
    life: Mapping[str, int],
    turn: int,
    player: str,
    state: str,
    seed: int,
    normal_summoned: bool = False,
    summons: Mapping[str, int] | None = None,
    chooses_zones: bool = False,
) -> Duel:
    """Each card's `id` is the index of its placement. Play begins as `state` is entered.

    `summons` says how many monsters a player has Special Summoned in this turn.
    """
    zones: dict[str, dict[Zone, tuple[Card, ...]]] = {each: dict.fromkeys(ZONES, ()) for each in PLAYERS}
    count = len(placements)
    for index, placement in enumerate(placements):
        try:
            card = _card(rules, index, placement, turn)
            zones[card.controller][card.zone] += (card,)
            if card.on_field:
                check_room(rules, zones, card)
            for name in placement.materials:
                zones[card.owner]["material"] += (_material(rules.spec(name), card, count),)
                count += 1
        except InputError as error:
            raise error.at(placement.origin) from None
    leaf = rules.chart.first_leaf(state)
    lives = dict.fromkeys(PLAYERS, rules.options.starting_life) | dict(life)
    duel = Duel(
        state=leaf,
        turn=turn,
        turn_player=player,
        seed=seed,
        life=lives,
        zones=zones,
        clock=count,
        first_turn=turn,
        priority=player,
        chooses_zones=chooses_zones,
    )
    duel.attach(rules)
    duel.note_history(normal_summons=int(normal_summoned))
    for index, placement in enumerate(placements):
        try:
            _settle_in(duel, duel.cards[index], placement)
        except InputError as error:
            raise error.at(placement.origin) from None
    _number_zones(duel)
    for summoner, count in (summons or {}).items():
        _has_summoned(duel, summoner, "special", count)
    if normal_summoned:
        _has_summoned(duel, player, "normal", 1)
    for card in duel.field():
        _choose_zones_by_default(duel, card)
    return _begin(duel)


def _begin(duel: Duel) -> Duel:
    _check_moment(duel)
    duel.push(SETTLE)
    duel.work()
    return duel


def _card(rules: Any, index: int, placement: Placement, turn: int) -> Card:
    spec = Spec(placement.facts, (), custom=True) if placement.facts else rules.spec(placement.name)
    facts, owner, key = spec.facts, placement.owner or placement.player, index + 1
    if placement.zone != "field":
        zone = ZONES[ZONES.index(placement.zone)]
        _refuse_token(spec)
        lying = _lying(spec, zone, placement)
        if zone in ("hand", "deck", "extra") and facts.in_extra_deck != (zone == "extra") and not lying:
            raise ForbiddenPosition(f"{spec.name} cannot be in the {ZONE_WORDS[zone]}")
        if owner != placement.player:
            raise ForbiddenPosition(f"off the field, {spec.name} would be with its owner")
        if placement.equipped_to is not None or any(placement.counters.values()):
            raise ForbiddenPosition(f"off the field, {spec.name} can neither be equipped nor hold counters")
        if placement.slot is not None:
            raise ForbiddenPosition(f"off the field, {spec.name} is in no numbered zone")
        proper = placement.proper and (zone in ("graveyard", "banished") or lying == "face_up")
        past = Past(turn) if placement.new else NO_PAST
        form = BLANK if lying == "set" else None
        return Card(index, key, spec, owner, owner, zone, lying, proper=proper, past=past, form=form)
    if (
        placement.as_spell
        and spec.traits.keys().isdisjoint(("sets as spell", "may stay as spell"))
        and "pendulum" not in facts.subkinds
    ):
        raise ForbiddenPosition(f"{spec.name} is no monster that can be played as a Spell")
    is_scale = "pendulum" in facts.subkinds and placement.position == "face_up" and placement.equipped_to is None
    as_spell = is_scale or placement.as_spell
    is_monster = facts.kind == "monster" and placement.equipped_to is None and not as_spell
    zone = "monster" if is_monster else "field_spell" if "field" in facts.subkinds else "spell"
    position = _position(spec, placement, is_monster)
    arrived = turn if placement.new else 0
    past = Past(
        arrived, placed_by=placement.player, home=placement.player, summoned=0 if position == "set" else arrived
    )
    past = past.but(as_spell=True, summoned=0) if as_spell else past
    host = None if placement.equipped_to is None else placement.equipped_to + 1
    counters = {counter_kind(name): count for name, count in placement.counters.items() if count}
    card = Card(index, key, spec, owner, placement.player, zone, position, key, NOTHING, counters, host)
    return card.but(proper=placement.proper, past=past, slot=placement.slot)


def _lying(spec: Spec, zone: Zone, placement: Placement) -> Stance | None:
    """Off the field, a card may be banished face-down, and a Pendulum Monster face-up in the Extra Deck."""
    if zone == "extra" and placement.position == "face_up" and "pendulum" not in spec.facts.subkinds:
        raise ForbiddenPosition(f"{spec.name} is no Pendulum Monster, and cannot lie face-up in the Extra Deck")
    if zone == "extra" and placement.position == "set" and not spec.facts.in_extra_deck:
        raise ForbiddenPosition(f"{spec.name} cannot lie face-down in the Extra Deck")
    if zone == "extra" and "pendulum" in spec.facts.subkinds:
        return "face_up" if placement.position == "face_up" or not spec.facts.in_extra_deck else None
    return "set" if zone == "banished" and placement.position == "set" else None


def _material(spec: Spec, host: Card, index: int) -> Card:
    if host.zone != "monster" or not takes_materials(host.spec):
        raise ForbiddenPosition(f"{host} cannot have materials")
    if spec.is_token:
        raise ForbiddenPosition(f"{spec.name} is a token, and cannot be a material")
    return Card(index, index + 1, spec, host.owner, host.owner, "material", host=host.key, proper=True)


def _settle_in(duel: Duel, card: Card, placement: Placement) -> None:
    """What needs the other cards to be there."""
    if card.on_field:
        check_host(duel, card)
        check_counters(duel, card)
    if card.host and (host := duel.by_key(card.host)):
        if any(grant.topic == "control" for each in card.spec.grants for grant in each.in_effect):
            duel.note_past(host, home=OTHER[card.controller])
        if card.spec.facts.kind == "monster" and not attaches_itself(card.spec):
            duel.note_past(card, absorbed=-1)  # in an earlier turn
    if card.face_up or placement.declared is not None or placement.zones:
        declared = checked_declaration(duel, card, placement.declared)
        duel.note_past(card, declared=declared, chosen_zones=checked_zones(duel, card, placement.zones))
    if placement.summoned or placement.made_of:
        _was_summoned(duel, card, placement)
    if placement.attacked:
        _has_attacked(duel, card)
    if placement.used:
        _has_used(duel, duel.cards[card.id], placement.used)


_SOME_MONSTER = Spec(Facts("a monster"), (), custom=True)


def _has_summoned(duel: Duel, player: str, method: Method, count: int) -> None:
    """For the cards that count this turn's Summons."""
    summon = Summoned(Card(0, 0, _SOME_MONSTER, player, player, "monster", "attack"), player, method)
    if "summoned" in duel.recalled:
        duel.note_history(events=(*duel.history.events, *[summon] * count))
    for _ in range(count):
        count_summon(duel, player, method)


def _was_summoned(duel: Duel, card: Card, placement: Placement) -> None:
    facts, used = card.facts, tuple(duel.rules.spec(name).facts for name in placement.made_of)
    own = next((method for method in SPECIAL_SUMMON if method in facts.subkinds and method != "pendulum"), None)
    method = placement.summoned or own or "tribute"
    if card.zone != "monster":
        raise ForbiddenPosition(f"{card} is no monster on the field, so it has neither `summoned` nor `made_of`")
    is_possible = method in ("special", own) or (not own and method in (*NORMAL_SUMMON, "flip", "pendulum"))
    if not is_possible:
        raise ForbiddenPosition(f"{card} cannot have been {method.title()} Summoned")
    card = duel.note_past(card, method=method, came_by=method, made_of=used)
    card = duel.note(card, "materials", len(used)) if used else card
    for ability in card.spec.own_triggers.get("summoned", ()) if card.face_up else ():
        scope = Scope(card, card.controller, ability, (Summoned(card, card.controller, method),))
        if not ability.starts_chain and ability.effect.on.matches(duel, scope, scope.events[0]):
            duel.immediate_effects += (scope,) if all(isinstance(step, Give) for step in ability.effect.do) else ()


def _has_attacked(duel: Duel, card: Card) -> None:
    if card.zone != "monster" or card.controller != duel.turn_player:
        raise ForbiddenPosition(f"{card} is not one of the turn player's monsters, so it has not attacked this turn")
    if duel.here.phase not in ("battle", "main_2", "end"):
        raise ForbiddenPosition(f"{card} cannot have attacked yet in {duel.here.where}; start later in the turn")
    duel.note_past(card, attacked=duel.turn, attacks=1, fought=duel.turn)
    if "after_calculation" in duel.recalled:
        duel.note_history(events=(*duel.history.events, BattleMoment(card, "after_calculation")))
    duel.note_history(battle_phases=1, attacks_declared=duel.history.attacks_declared + 1)


def _has_used(duel: Duel, card: Card, which: bool | Sequence[int]) -> None:
    limited = [ability for ability in card.spec.effects if ability.effect.limit]
    numbers = range(1, len(limited) + 1) if isinstance(which, bool) else which
    if not limited or any(not 1 <= number <= len(limited) for number in numbers):
        raise InputError(f"{card} has {counted(len(limited), 'effect')} whose use is limited")
    for number in numbers:
        count_use(duel, Scope(duel.cards[card.id], card.controller, limited[number - 1]))


def _number_zones(duel: Duel) -> None:
    """A card that was given no zone takes the first that is left."""
    for card in sorted(duel.cards, key=lambda card: not card.is_scale):
        if card.slot is None and card.is_scale:
            if not (free := spell_slots_for(duel, card, card.controller)):
                raise ForbiddenPosition(f"{card.controller} has no Pendulum Zone left for {card}")
            duel.update(card.but(slot=free[0]))
        elif card.slot is None and card.zone in ("monster", "spell"):
            find = first_monster_slot if card.zone == "monster" else first_spell_slot
            duel.update(card.but(slot=find(duel, card.controller) or _any_slot(duel, card)))


def _choose_zones_by_default(duel: Duel, card: Card) -> None:
    for step in (word for clause in card.spec.clauses for word in clause.walk() if isinstance(word, ChooseZones)):
        if step.up_to and card.face_up and not duel.cards[card.id].past.chosen_zones:
            step.take_all(duel, Scope(card, card.controller))


def _any_slot(duel: Duel, card: Card) -> Slot | None:
    """A monster may have been there before its zone was blocked."""
    taken = {each.slot for each in duel.monsters(card.controller)}
    return next((slot for slot in range(1, duel.options.monster_zones + 1) if slot not in taken), None)


def _position(spec: Spec, placement: Placement, is_monster: bool) -> Stance:
    allowed: list[Stance] = ["attack", "defense", "set"] if is_monster else ["set", "face_up"]
    if spec.is_token:
        allowed.remove("set")
    if is_monster and "link" in spec.facts.subkinds:
        allowed = ["attack"]
    elif not is_monster and placement.equipped_to is None and "pendulum" in spec.facts.subkinds:
        allowed = ["face_up"]
    elif placement.as_spell and "may stay as spell" in spec.traits:
        return "face_up"
    if placement.equipped_to is not None:
        allowed.reverse()
    elif not (is_monster or spec.stays):
        allowed.remove("face_up")
    wanted = "attack" if is_monster and placement.position == "face_up" else placement.position or allowed[0]
    for position in allowed:
        if position == wanted:
            return position
    raise ForbiddenPosition(f"{spec.name} cannot lie on the field as {wanted!r}; it can be {' or '.join(allowed)}")


def _check_moment(duel: Duel) -> None:
    here = duel.here
    for player in PLAYERS:
        if duel.life[player] <= 0:
            raise ForbiddenPosition(f"{player} has no Life Points, and has lost already")
    if duel.turn < 1:
        raise ForbiddenPosition("turns are counted from 1")
    follows_battle = here.phase == "main_2" and not duel.options.main_phase_2_without_battle
    if duel.turn == 1 and (here.phase == "battle" or follows_battle) and not duel.options.first_turn_battle:
        raise ForbiddenPosition("the first turn has no Battle Phase and no Main Phase 2")
    if needs_attack(duel):
        raise InputError(f"play cannot start in the middle of an attack ({here.where}); start before it is declared")
    if follows_battle:
        duel.note_history(battle_phases=1)


def needs_attack(duel: Duel) -> bool:
    """Whether the only way into the duel's state is to declare an attack."""
    chart = duel.rules.chart
    if duel.state == chart.first_leaf():
        return False
    declaring = next((edge for edge in chart.edges if "declare_attack" in edge.actions), None)
    if declaring is None:
        return False
    return duel.state not in chart.reachable(chart.first_leaf(), avoiding=chart.first_leaf(declaring.target))
