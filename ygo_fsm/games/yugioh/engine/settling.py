"""What the rules do by themselves after every move and chain link."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from ygo_fsm.core.position import Task
from ygo_fsm.games.yugioh.engine import actions
from ygo_fsm.games.yugioh.engine.combat import watch_battle
from ygo_fsm.games.yugioh.engine.control import settle_control
from ygo_fsm.games.yugioh.engine.crowding import thin_out
from ygo_fsm.games.yugioh.engine.frames import LEAVE, DuelTask, Enter, followed_by
from ygo_fsm.games.yugioh.engine.grants import all_in_force, applies, concerned, granted, in_force, own_scope
from ygo_fsm.games.yugioh.engine.pipeline import foresee
from ygo_fsm.games.yugioh.engine.uses import count_use, is_used_up
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel, Grants
from ygo_fsm.games.yugioh.model.era import RuleCheck
from ygo_fsm.games.yugioh.model.events import Applied, PositionChanged
from ygo_fsm.games.yugioh.model.scope import Scope
from ygo_fsm.games.yugioh.model.terms import OTHER, PLAYERS


class Settle(DuelTask):
    def run(self, duel: Duel) -> None:
        duel.verdicts = None
        if duel.forced_run and duel.forced_run > duel.options.loop_limit and not _someone_has_lost(duel):
            duel.end("draw", "mandatory effects repeat without end")
            return
        waiting, grants = duel.tasks, duel.grants or all_in_force(duel)
        is_quiet = not (duel.battle or duel.immediate_effects or duel.decked_out) and duel.life["A"] and duel.life["B"]
        if is_quiet and _ENFORCED.isdisjoint(grants):
            if not _LASTING.isdisjoint(grants):
                if duel.is_tidy and _are_steady(grants):
                    return
            elif duel.is_tidy or _is_plain(duel):
                duel.is_tidy = duel.grants is not None
                return
        for check in _needed(duel.options.rule_checks, tuple(grants), duel.is_tidy):
            if check(duel):
                duel.forced_run += 1
                if duel.winner is None:
                    followed_by(duel, waiting, SETTLE)
                return
        duel.is_tidy = duel.grants is not None  # or they depend on more than the cards


SETTLE = Settle()


def _are_steady(grants: Grants) -> bool:
    """Whether only a change to a card could change who is to control it, or whether it is negated."""
    for topic in _LASTING:
        for entry in grants.get(topic, ()):
            if not entry.grant.looks_only_at_cards:
                return False
    return grants.keys().isdisjoint(("unaffected", "cannot be_negated"))


def _is_plain(duel: Duel) -> bool:
    """Whether nothing is equipped, attached, on the wrong side or upside down."""
    for player, zones in duel.zones.items():
        for card in zones["monster"]:
            if card.past.home != player:
                return False
        for card in zones["spell"]:
            if card.spec.can_be_equipped or card.form:
                return False
        if zones["material"]:
            return False
    return not duel.decks_are_turned


def perform(duel: Duel, scope: Scope, steps: Sequence[Task]) -> None:
    duel.tasks = (Enter(scope), *steps, LEAVE, SETTLE, *duel.tasks)


def _someone_has_lost(duel: Duel) -> bool:
    life = duel.life
    if life["A"] and life["B"] and not duel.decked_out:
        return bool(in_force(duel, "wins")) and _someone_has_won(duel)
    return _declare_losers(duel)


def _declare_losers(duel: Duel) -> bool:
    life = duel.life
    losers = [player for player in PLAYERS if not life[player] or player in duel.decked_out]
    reasons = [f"{player} {'cannot draw' if life[player] else 'has no Life Points left'}" for player in losers]
    duel.end("draw" if len(losers) > 1 else OTHER[losers[0]], " and ".join(reasons))
    return True


def _someone_has_won(duel: Duel) -> bool:
    met = [each.scope for each in in_force(duel, "wins") if applies(duel, each, each.scope.card)]
    if winners := {scope.you for scope in met}:
        duel.end("draw" if len(winners) > 1 else winners.pop(), f"the effect of {met[0].card}")
    return bool(met)


def _watch_attack(duel: Duel) -> bool:
    if duel.battle:
        watch_battle(duel, duel.battle)
    return False


def _apply_immediate_effect(duel: Duel) -> bool:
    if not duel.immediate_effects:
        return False
    scope, duel.immediate_effects = duel.immediate_effects[0], duel.immediate_effects[1:]
    effect = scope.ability.effect
    if effect.limit and is_used_up(duel, scope):
        return True
    count_use(duel, scope)
    if not effect.is_bookkeeping:
        duel.record(Applied(scope.card))
    duel.push(Enter(scope), *effect.do, LEAVE)
    return True


def _strip_negated_monsters(duel: Duel) -> bool:
    """What a monster had from its own effects is lost for good, and a Trap Monster is a Trap again."""
    for player in PLAYERS:
        for card in duel.monsters(player):
            could_lose = card.spec.clauses and card.face_up and not card.status
            if could_lose and granted(duel, "negated", card) and _strip(duel, card):
                return True
    spells = (card for card in duel.field() if card.counters and card.kind == "spell" and not card.status)
    return any(granted(duel, "negated", card) and _lose_counters(duel, card) for card in spells)


def _lose_counters(duel: Duel, card: Card) -> bool:
    held = [kind for kind in card.counters if f"holds {kind}" in card.spec.traits]
    for kind in held:
        card = actions.set_counters(duel, card, kind, 0)
    return bool(held)


def _is_negated_as_a_trap(duel: Duel, card: Card) -> bool:
    trap = card.but(form=None, zone="spell", position="face_up")
    entries = (each for each in in_force(duel, "negated") if each.subject is None)
    return "effect" not in card.facts.subkinds or any(applies(duel, each, trap) for each in entries)


def _strip(duel: Duel, card: Card) -> bool:
    if card.is_trap_monster and _is_negated_as_a_trap(duel, card):
        actions.become_trap_again(duel, card, "face_up")
        return True
    own = [each for each in duel.lasting if each.subject == card.key == each.scope.card.key and not each.scope.paying]
    if own:
        duel.set_lasting([each for each in duel.lasting if all(each is not lost for lost in own)])
    words = [word for grant in card.spec.grants for word in grant.walk()] if card.notes else []
    if forgotten := {getattr(word, "note", None) for word in words} & card.notes.keys():
        card = duel.update(card.but(notes={name: note for name, note in card.notes.items() if name not in forgotten}))
    held = _lose_counters(duel, card)
    absorbed = [each for each in duel.field() if each.host == card.key and each.past.absorbed]
    return bool(actions.destroy(duel, absorbed) or own or forgotten or held)


def drop_loose_equips(duel: Duel) -> bool:
    a, b, equips, materials = duel.zones["A"], duel.zones["B"], [], []
    for card in a["spell"] + b["spell"]:
        if (card.spec.can_be_equipped or card.form) and _needs_host(card) and not _may_stay(duel, card):
            equips.append(card)
    for card in a["material"] + b["material"]:
        if not _host_of(duel, card):
            materials.append(card)
    if not (equips or materials):
        return False
    destroyed, sent = actions.destroy(duel, equips), actions.move(duel, materials, "graveyard", "send")
    return bool(destroyed or sent)


def _host_of(duel: Duel, card: Card) -> Card | None:
    host = duel.by_key(card.host)
    return host if host and host.zone == "monster" else None


def _may_stay(duel: Duel, card: Card) -> bool:
    host, step = _host_of(duel, card), None if card.past.absorbed else card.spec.traits.get("equips")
    if host is None or host.position == "set":
        return False
    return step is None or bool(step.only_on.test(duel, own_scope(card), host))


def _needs_host(card: Card) -> bool:
    return not (card.status or card.past.as_spell) and (card.position != "set" or card.facts.kind == "monster")


def _force_positions(duel: Duel) -> bool:
    changed = _turn_decks(duel)
    for card in duel.field() if in_force(duel, "position") else ():
        entry = granted(duel, "position", card) if card.zone == "monster" else None
        is_reached = entry and (card.face_up or entry.grant.even_face_down) and not (card.status or card.is_link)
        if entry and is_reached and entry.grant.position != card.position:
            position, cause = entry.grant.position, entry.scope.cause
            if foresee(duel, PositionChanged(card.but(position=position), card.position, cause)):
                actions.change_position(duel, card, position, cause, entry.grant.flip_effects)
                changed = True
    return changed


def _turn_decks(duel: Duel) -> bool:
    if duel.decks_are_turned == bool(in_force(duel, "decks turned")):
        return False
    duel.decks_are_turned = not duel.decks_are_turned
    for zones in duel.zones.values():
        zones["deck"] = zones["deck"][::-1]
    return True


def self_destruct(duel: Duel, is_due: bool = False) -> bool:
    """All that one effect takes go together."""
    if duel.here.self_destruction_waits and not is_due:
        return False
    entries, found = in_force(duel, "self_destruction"), []
    for card in concerned(duel, entries) if entries else ():
        entry = None if card.status else granted(duel, "self_destruction", card)
        if entry and foresee(duel, actions.proposed_move(card, "graveyard", "destroy", entry.scope.cause)):
            found.append((card, entry))
    if not found:
        return thin_out(duel)
    scope = found[0][1].scope
    duel.record(Applied(scope.card))
    actions.destroy(duel, [card for card, entry in found if entry is found[0][1]], scope.cause)
    return True


class _Check(NamedTuple):
    function: Callable[[Duel], bool]
    topics: tuple[str, ...] | None = None
    """If given, it has nothing to do without a grant on one of them."""
    follows_cards: bool = False
    """Except after a card has changed."""


_CHECKS: dict[RuleCheck, _Check] = {
    "defeat": _Check(_someone_has_lost),
    "attack": _Check(_watch_attack),
    "immediate_effects": _Check(_apply_immediate_effect),
    "negation": _Check(_strip_negated_monsters, ("negated",)),
    "equips": _Check(drop_loose_equips, (), follows_cards=True),
    "control": _Check(
        settle_control, ("control", "cannot switch_control", "would control", "owners control"), follows_cards=True
    ),
    "self_destruction": _Check(
        self_destruct, ("self_destruction", "one type", "card limit", "only one", "one of each type")
    ),
    "positions": _Check(_force_positions, ("position",), follows_cards=True),
}
"""The chart's `rule_checks` says which are made, and in what order. After one that acts, they begin again."""
_LASTING = frozenset({"control", "negated"})
"""The topics of the grants that, once enforced, may leave nothing more to do. `_ENFORCED` has the others."""
_ENFORCED = (
    frozenset({"wins", "decks turned", *(topic for check in _CHECKS.values() for topic in check.topics or ())})
    - _LASTING
)


@lru_cache(maxsize=1024)
def _needed(names: tuple[RuleCheck, ...], topics: tuple[str, ...], is_tidy: bool) -> list[Callable[[Duel], bool]]:
    """Those of the checks that could have something to do, given the topics of the grants in force."""
    return [
        function
        for function, needs, follows_cards in map(_CHECKS.__getitem__, names)
        if needs is None or (follows_cards and not is_tidy) or not set(needs).isdisjoint(topics)
    ]
