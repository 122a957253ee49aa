"""The elementary changes of a duel. Rules and effects alike are made of these; each is proposed, applied and told."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import repeat

from ygo_fsm.core.nodes import changed
from ygo_fsm.games.yugioh.engine.characteristics import last_known
from ygo_fsm.games.yugioh.engine.grants import NO_GRANTS, all_in_force, granted, in_force
from ygo_fsm.games.yugioh.engine.pipeline import allowed, foresee, is_watched
from ygo_fsm.games.yugioh.engine.triggering import happen, signal
from ygo_fsm.games.yugioh.engine.zones import (
    first_spell_slot,
    free_spell_slots,
    monster_slots_for,
    spell_slots_for,
    take_reserved,
)
from ygo_fsm.games.yugioh.model import events
from ygo_fsm.games.yugioh.model.card import BLANK, BY_RULE, NO_PAST, NOTHING, Card, Cause, Notes, Past
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.facts import Facts
from ygo_fsm.games.yugioh.model.spec import Spec
from ygo_fsm.games.yugioh.model.terms import OTHER, Slot, Stance, Verb, Zone
from ygo_fsm.games.yugioh.model.under_way import Link


def move(
    duel: Duel,
    cards: Sequence[Card],
    zone: Zone,
    verb: Verb,
    cause: Cause | list[Cause] = BY_RULE,
    on_top: bool = False,
    holder: str | None = None,
    lying: Stance | None = None,
    may_stay: bool = True,
) -> list[Card]:
    """Moves cards off the field, or between the other zones, all at once. Gives those that moved, as they then are.

    Only an effect's move can be stopped. That of a cost, a Summon or the rules can be sent elsewhere, and so can that
    of a battle's loser, whose destruction was proposed when it lost. If they do get there, they go to a `holder` in
    place of their owners, `lying` face-up or face-down.
    """
    if not cards:
        return []
    plans, leaving = [], {card.key for card in cards} if in_force(duel, "would moved") else None
    staying, stacked, causes = [], [], iter(cause) if isinstance(cause, list) else repeat(cause)
    for card in cards:
        to, why = zone, next(causes)
        trait = card.spec.traits.get("may stay as spell") if verb == "destroy" and may_stay else None
        if trait and trait.offer(duel, proposed_move(card, zone, verb, why)):
            staying.append(card)
            continue
        if leaving:
            proposal = allowed(duel, proposed_move(card, zone, verb, why), leaving, why.kind != "effect")
            if proposal is None:
                continue
            to = proposal.card.zone
            if proposal.on_top:
                stacked.append(card.id)
        negator = ""
        if card.position is not None:
            if to == "deck" and card.on_field and granted(duel, "cannot be_returned_to_deck", card):
                to = "graveyard"
            card, negator = _as_it_leaves(duel, card, why)
        plans.append((card, _own_place(duel, card, to), why, negator))
    happened, moved, unshuffled = [], [], []
    for card, to, why, negator in plans:
        last = card.last if card.zone == "monster" else None
        controller, position = (holder or card.owner, lying) if to == zone else (card.owner, None)
        proper, past = False, NO_PAST
        if to in ("graveyard", "banished", "material"):
            proper = card.proper and card.status != "summoning"
            past = _past_on_arrival(duel, card, to, why, plans[0][0].key if len(plans) > 1 else 0)
        elif to == "extra" and _lies_face_up_there(card, zone):
            controller, position, proper = card.owner, "face_up", card.proper
        elif to == "deck" != zone and card.id not in stacked:
            unshuffled.append(card.owner)  # it was sent there in place of somewhere else
        key, spec, form = duel.tick(), card.spec, BLANK if position == "set" else None
        after = Card(
            card.id, key, spec, card.owner, controller, to, position, 0, NOTHING, NOTHING, None, "",
            proper, past, None, form, last,
        )  # fmt: skip
        moved.append(duel.relocate(after, on_top or to == "deck" != zone))
        manner: Verb = "send" if verb == "draw" and to != zone else verb
        happened.append(events.Moved(after, card, manner, why, negator != "", negator))
        if duel.lasting:
            _forget(duel, card)
    for player in sorted(set(unshuffled)) if unshuffled else ():
        shuffle_deck(duel, player)
    happen(duel, *happened)
    if duel.zones["A"]["material"] or duel.zones["B"]["material"]:
        _drop_materials(duel, happened)
    return moved + staying


def _as_it_leaves(duel: Duel, card: Card, why: Cause) -> tuple[Card, str]:
    """With its last known values, and the name of the card that was negating it."""
    if all_in_force(duel) is NO_GRANTS and not card.form:
        return card, ""
    negation, last = granted(duel, "negated", card), last_known(duel, card)
    if negation and negation.subject and duel.chain:
        _negate_links_of(duel, card, duel.chain if why.kind == "cost" else duel.chain[:-1])
    return card.but(last=last) if last else card, negation.scope.card.name if negation else ""


def _past_on_arrival(duel: Duel, card: Card, to: Zone, why: Cause, batch: int) -> Past:
    past = _arrived(duel.turn, card.past.silenced and card.on_field and to == "graveyard")
    if why.kind == "battle" and "battle losers" in duel.recalled:
        past = past.but(lost_battle=duel.turn)
    return past.but(batch=batch) if batch and card.on_field else past


def _drop_materials(duel: Duel, moves: Sequence[events.Moved]) -> None:
    move(duel, [each for event in moves for each in duel.materials(event.before)], "graveyard", "send")


def _negate_links_of(duel: Duel, card: Card, waiting: Sequence[Link]) -> None:
    """What an effect has negated stays negated, though its card leaves before it resolves."""
    duel.chain = tuple(
        changed(link, negated=link.negated or "effect")
        if link.scope.card.key == card.key and link.event.link <= len(waiting) and not link.scope.ability.lingers
        else link
        for link in duel.chain
    )


def _lies_face_up_there(card: Card, bound_for: Zone) -> bool:
    facts = card.spec.facts
    return "pendulum" in facts.subkinds and (bound_for == "graveyard" or not facts.in_extra_deck)


@lru_cache(maxsize=256)
def _arrived(turn: int, silenced: bool) -> Past:
    return Past(turn, silenced=silenced)


def proposed_move(card: Card, zone: Zone, verb: Verb, cause: Cause) -> events.Moved:
    """The card keeps its key in it, so that what replaces the move can still act on the card."""
    return events.Moved(card.but(zone=zone), card, verb, cause)


def would_reach(duel: Duel, card: Card, zone: Zone, verb: Verb, cause: Cause) -> bool:
    """Whether a card would really get there, and not be sent elsewhere."""
    if is_watched(duel, "moved"):
        proposal = foresee(duel, proposed_move(card, zone, verb, cause), unstoppable=True)
        if proposal is None or proposal.card.zone != zone:
            return False
    return not card.spec.is_token and (zone != "graveyard" or _own_place(duel, card, zone) == zone)


def _own_place(duel: Duel, card: Card, zone: Zone) -> Zone:
    if card.spec.is_token:
        return "gone"
    if zone == "graveyard" and card.on_field and "pendulum" in card.spec.facts.subkinds:
        was_on_field = card.status not in ("summoning", "negated") or card.past.flipped == duel.turn
        return "extra" if was_on_field and duel.options.pendulums_go_to_extra_deck else zone
    return "extra" if zone in ("hand", "deck") and card.spec.facts.in_extra_deck else zone


def _forget(duel: Duel, card: Card, keeping: str = "") -> None:
    kept = []
    for entry in duel.lasting:
        if entry.subject != card.key or entry.grant.in_effect[0].topic == keeping:
            kept.append(entry)
    if len(kept) < len(duel.lasting):
        duel.set_lasting(kept)


def rekey(duel: Duel, card: Card, key: int) -> None:
    """What was given to a card is to be that of another key."""
    if card.key in [each.subject for each in duel.lasting]:
        duel.set_lasting([changed(each, subject=key) if each.subject == card.key else each for each in duel.lasting])


def move_materials(duel: Duel, holder: Card, key: int) -> None:
    """Its materials are to be those of another key."""
    for card in duel.materials(holder):
        duel.update(card.but(host=key))


def destroy(duel: Duel, cards: Sequence[Card], cause: Cause = BY_RULE, to: Zone = "graveyard") -> list[Card]:
    return move(duel, cards, to, "destroy", cause, on_top=to == "deck")


def place(
    duel: Duel,
    card: Card,
    player: str,
    zone: Zone,
    position: Stance,
    notes: Notes = NOTHING,
    past: Past = NO_PAST,
    form: Facts | None = None,
) -> Card:
    """Puts a card on the field, or into another kind of zone there. Unless one is reserved, it takes the first."""
    key, past = duel.tick(), past.but(arrived=duel.turn, placed_by=player, home=player)
    if duel.lasting:
        if card.zone == "hand":
            rekey(duel, card, key)  # what a card was given in the hand goes with it
        _forget(duel, card)
    proper = card.proper and card.zone not in ("hand", "deck", "extra")
    slot: Slot | None = take_reserved(duel, card) if duel.reserved else None
    if zone == "monster":
        slot = slot or next(iter(monster_slots_for(duel, card, player)), None)
        if card.zone == "extra":
            move_materials(duel, card, key)
        if form and "trap" in form.subkinds and duel.options.trap_monster_keeps_zone:
            has_one = card.zone == "spell" and card.controller == player
            past = past.but(spell_slot=card.slot if has_one else first_spell_slot(duel, player))
    elif zone == "spell":
        kept = card.controller == player and (card.slot if card.zone == "spell" else card.past.spell_slot)
        slot = (
            kept
            or slot
            or (spell_slots_for(duel, card, player)[0] if past.as_spell else first_spell_slot(duel, player))
        )
    card = duel.relocate(Card(
        card.id, key, card.spec, card.owner, player, zone, position, key, notes, NOTHING, None, "",
        proper, past, slot, form,
    ))  # fmt: skip
    if position == "face_up" and card.spec.facts.kind == "monster":
        signal(duel, events.BecameSpell(card))
    return card


def place_spell(duel: Duel, card: Card, player: str, position: Stance) -> Card:
    """A Field Spell takes the place of its player's old one. A monster counts as a Spell there."""
    if "field" not in card.spec.facts.subkinds:
        from_hand = card.zone == "hand" and position == "face_up"
        past = _played(card.spec.facts.kind == "monster", from_hand)
        return place(duel, card, player, "spell", position, past=past)
    move(duel, duel.zones[player]["field_spell"], "graveyard", "send" if duel.options.field_spell_each else "destroy")
    return place(duel, card, player, "field_spell", position)


@cache
def _played(as_spell: bool, from_hand: bool) -> Past:
    return Past(as_spell=as_spell, from_hand=from_hand)


def oust_field_spell(duel: Duel, newcomer: Card) -> None:
    """Where only one Field Spell may be face-up in the duel, the other player's is destroyed."""
    if newcomer.zone == "field_spell" and not duel.options.field_spell_each:
        destroy(duel, [each for each in duel.zones[OTHER[newcomer.controller]]["field_spell"] if each.face_up])


def set_spell(duel: Duel, card: Card, player: str) -> Card:
    placed = place_spell(duel, card, player, "set")
    happen(duel, events.CardSet(placed))
    return placed


def become_trap_again(duel: Duel, card: Card, position: Stance) -> Card:
    """A Trap Monster goes back to the Spell & Trap Zone, or to the Graveyard if it has kept none and none is free."""
    control = granted(duel, "control", card)
    player = card.past.home if control and control.subject is None and position != "set" else card.controller
    if not (player == card.controller and card.past.spell_slot) and not free_spell_slots(duel, player):
        return move(duel, [card], "graveyard", "send")[0]
    trap = place(duel, card, player, "spell", position)
    duel.record(events.Imposed(card, "it is no longer a monster, and goes back to the Spell & Trap Zone"))
    return trap


def new_tokens(duel: Duel, spec: Spec, player: str, count: int) -> tuple[Card, ...]:
    """Tokens that are not yet on the field. They reuse the ids of spent ones, so that a long duel does not grow."""
    zones = duel.zones[player]
    while len(zones["gone"]) < count:
        duel.cards.append(Card(len(duel.cards), duel.tick(), spec, player, player, "gone"))
        zones["gone"] += (duel.cards[-1],)
    spent = zones["gone"][:count]
    made = tuple(duel.update(Card(old.id, duel.tick(), spec, player, player, "gone")) for old in spent)
    if spec.clauses or any(old.spec.clauses for old in spent):
        duel.attach(duel.rules)  # the cards that watch for events are no longer the same
    return made


def turn_face_up(duel: Duel, card: Card, position: Stance) -> Card:
    """Without telling anyone: the caller knows when the Flip Effect is due."""
    past = card.past.but(flipped=duel.turn, lies_in_attack=False)
    return duel.update(card.but(position=position, since=duel.tick(), past=past))


def change_position(
    duel: Duel, card: Card, position: Stance, cause: Cause = BY_RULE, flip_effects: bool = True
) -> Card | None:
    """None if that was prevented."""
    before = card.position
    if card.is_link:
        return None
    if is_watched(duel, "position"):
        proposal = events.PositionChanged(card.but(position=position), before, cause)
        if allowed(duel, proposal, unstoppable=cause.kind == "cost") is None:
            return None
    if position == "set" and card.is_trap_monster:
        return become_trap_again(duel, card, "set")
    if position == "set":
        card = _turn_face_down(duel, card)
    elif before == "set":
        card = turn_face_up(duel, card, position)
        if flip_effects or "flip" not in card.facts.subkinds:
            happen(duel, events.Flipped(card))
        else:
            duel.record(events.Flipped(card))
    else:
        card = duel.update(card.but(position=position))
    happen(duel, events.PositionChanged(card, before, cause))
    return card


def _turn_face_down(duel: Duel, card: Card) -> Card:
    past = card.past.face_down()
    if (control := granted(duel, "control", card)) and control.subject is None:
        past = past.but(home=card.controller)  # the Equip Card goes, and the monster stays
    _forget(duel, card, keeping="control")
    for other in duel.field():
        if other.host == card.key and "binds face-down" not in other.spec.traits:
            duel.update(other.but(host=None))
        if card.key in other.past.tagged_by:
            duel.note_past(other, tagged_by=tuple(key for key in other.past.tagged_by if key != card.key))
    return duel.update(card.but(position="set", notes=NOTHING, counters=NOTHING, past=past))


def equip(duel: Duel, card: Card, host: Card, player: str, past: Past = NO_PAST) -> Card | None:
    """None if that was prevented."""
    if is_watched(duel, "equipped") and allowed(duel, events.Equipped(card, host)) is None:
        return None
    if card.zone != "spell":
        position: Stance = "set" if card.position == "set" else "face_up"
        card = place(duel, card, player, "spell", position, past=past, form=card.form)
    card = duel.update(card.but(host=host.key))
    happen(duel, events.Equipped(card, host))
    return card


def attach_materials(
    duel: Duel, cards: Sequence[Card], host: Card, cause: Cause, with_theirs: bool = False
) -> list[Card]:
    """Their own materials go to the Graveyard, unless they come `with_theirs`."""
    for card in cards if with_theirs else ():
        move_materials(duel, card, host.key)
    moved = move(duel, cards, "material", "attach", cause)
    return [duel.update(card.but(host=host.key)) for card in moved if card.zone == "material"]


def set_counters(duel: Duel, card: Card, counter: str, count: int) -> Card:
    counters = {name: number for name, number in {**card.counters, counter: count}.items() if number}
    event = events.CountersChanged(card.but(counters=counters), counter, count - card.counters.get(counter, 0))
    if allowed(duel, event, unstoppable=event.by < 0) is None:
        return card
    duel.update(event.card)
    happen(duel, event)
    return event.card


def draw(duel: Duel, player: str, count: int, cause: Cause = BY_RULE) -> list[Card]:
    deck = duel.zones[player]["deck"]
    if len(deck) < count:
        duel.decked_out += (player,)
    return [card for card in move(duel, deck[:count], "hand", "draw", cause, holder=player) if card.zone == "hand"]


def shuffle_deck(duel: Duel, player: str) -> None:
    duel.zones[player]["deck"] = tuple(duel.shuffled(duel.zones[player]["deck"]))


def damage(duel: Duel, player: str, points: int, cause: Cause, direct: bool = False) -> int:
    """Gives how much was dealt, to whichever player."""
    event = allowed(duel, events.Damaged(player, points, duel.life[player], cause, direct)) if points > 0 else None
    return inflict(duel, event.player, event.amount, cause, direct) if event else 0


def inflict(duel: Duel, player: str, points: int, cause: Cause, direct: bool = False) -> int:
    """Damage that has been proposed already."""
    if points > 0:
        duel.life = {**duel.life, player: max(0, duel.life[player] - points)}
        happen(duel, events.Damaged(player, points, duel.life[player], cause, direct))
    return max(points, 0)


def change_life(duel: Duel, player: str, points: int, is_loss: bool = False) -> bool:
    """A gain, a payment or a loss, none of which is damage. Gives whether it happened."""
    event = events.LifeChanged(player, points, max(0, duel.life[player] + points), is_loss)
    if not points or allowed(duel, event) is None:
        return False
    duel.life = {**duel.life, player: event.life}
    happen(duel, event)
    return True
