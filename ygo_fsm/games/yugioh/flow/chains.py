"""Activating an effect, and resolving the chain."""

from collections.abc import Callable
from dataclasses import replace

from ygo_fsm.core.moves import Decision, Move, question, yes_or_no
from ygo_fsm.games.yugioh.engine import actions
from ygo_fsm.games.yugioh.engine.costs import pay_tolls
from ygo_fsm.games.yugioh.engine.frames import LEAVE, DuelTask, Enter, followed_by
from ygo_fsm.games.yugioh.engine.grants import all_in_force, granted, keeps_from_negation
from ygo_fsm.games.yugioh.engine.lasting import lapse, put_in_force
from ygo_fsm.games.yugioh.engine.pipeline import is_watched, prelude, propose
from ygo_fsm.games.yugioh.engine.placing import finish_summon
from ygo_fsm.games.yugioh.engine.settling import SETTLE, perform
from ygo_fsm.games.yugioh.engine.siting import picking_spell_zones
from ygo_fsm.games.yugioh.engine.triggering import happen, signal
from ygo_fsm.games.yugioh.engine.uses import count_use, take_use_back
from ygo_fsm.games.yugioh.english.gist import gist
from ygo_fsm.games.yugioh.flow.moves import activation_move, scope_of
from ygo_fsm.games.yugioh.flow.table import TABLE
from ygo_fsm.games.yugioh.flow.triggers import next_group
from ygo_fsm.games.yugioh.flow.turn import draw_if_due
from ygo_fsm.games.yugioh.legality.activation import attempt, may_activate, with_effect_at_once
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.era import LinkCheck
from ygo_fsm.games.yugioh.model.events import (
    Activated,
    ChainEnded,
    DuelEvent,
    LinkEnded,
    NoEffect,
    Prevented,
    Resolved,
    Resolving,
    Silenced,
)
from ygo_fsm.games.yugioh.model.scope import LAST_RESULT, Result, Scope
from ygo_fsm.games.yugioh.model.under_way import Link
from ygo_fsm.games.yugioh.vocabulary.grants import Negate


@TABLE.move("pay the cost, choose the targets and add the chain link")
def activate_effect(duel: Duel, move: Move) -> None:
    scope = _chosen(duel, move)
    if ways := with_effect_at_once(duel, scope):
        duel.push(UseAtOnce(scope if may_activate(duel, scope) else None, tuple(ways)))
    else:
        _begin_activation(duel, scope)


def _chosen(duel: Duel, move: Move) -> Scope:
    if duel.states[duel.state].window == "triggers":
        return _take_trigger(duel, move)
    scope = scope_of(duel, move)
    assert scope is not None
    return attempt(duel, scope)


def _take_trigger(duel: Duel, move: Move) -> Scope:
    taken = next(each for each in next_group(duel) if activation_move(each.scope) == move)
    key, has_modes = taken.scope.card.key, taken.scope.ability.mode is not None

    def goes_with_it(scope: Scope) -> bool:
        return has_modes and scope.card.key == key and scope.ability.mode is not None

    duel.triggers = tuple(each for each in duel.triggers if each is not taken and not goes_with_it(each.scope))
    return taken.scope


class UseAtOnce(DuelTask):
    """Asks whether a Continuous Trap that is being flipped is to use an effect in the same chain link."""

    alone: Scope | None
    ways: tuple[Scope, ...]

    def question(self, duel: Duel) -> Decision:
        way = self.ways[0]
        prompt = f"{way.card}: use its effect at once ({gist(way.ability.effect)})?"
        return yes_or_no(way.you, prompt) if self.alone or self.ways[1:] else question(way.you, prompt, ["yes"])

    def answer(self, duel: Duel, move: Move) -> None:
        if move.value == "no" and self.ways[1:]:
            duel.push(UseAtOnce(self.alone, self.ways[1:]))
        else:
            _begin_activation(duel, self.alone if move.value == "no" and self.alone else self.ways[0])


def _begin_activation(duel: Duel, scope: Scope) -> None:
    if scope.ability.is_card_activation and (asking := picking_spell_zones(duel, [scope.card], scope.you)):
        duel.push(asking, ActivateInZone(scope))
    else:
        _activate(duel, scope)


class ActivateInZone(DuelTask):
    scope: Scope

    def run(self, duel: Duel) -> None:
        _activate(duel, self.scope)


def _activate(duel: Duel, scope: Scope) -> None:
    card, ability = scope.card, scope.ability
    duel.next_moment()
    count_use(duel, scope)
    duel.note_move(scope.you)
    if (
        card.zone == "hand"
        and card.kind == "trap"
        and (leave := granted(duel, "can be_activated_from_hand", card, scope.you))
    ):
        duel.set_lasting([each for each in duel.lasting if not (leave.grant.once and each.since == leave.since)])
    if not duel.chain:
        duel.chains_in_step += 1
    duel.forced_run = duel.forced_run + 1 if ability.mandatory else 0
    duel.other_passed = duel.may_not_pass = False
    if ability.is_card_activation:
        if card.zone == "hand":
            card = actions.place_spell(duel, card, scope.you, "face_up")
        card = duel.update(duel.cards[card.id].but(position="face_up", status="activating"))
        duel.spent += (card,)
    negation = granted(duel, "negated", card) if card.zone == "monster" else None
    stays_negated = (duel.live(card) or card).past.silenced or bool(negation and negation.subject)
    paying = scope.but(card=card, paying=True)
    perform(duel, paying, [*ability.effect.activation, AddLink(stays_negated and not ability.lingers)])
    if scope.card.zone == "hand" and not ability.triggered:
        pay_tolls(duel, "play_from_hand", scope.card)
    if ability.is_card_activation:
        pay_tolls(duel, "activate", scope.card)


class AddLink(DuelTask):
    negated: bool = False

    def run(self, duel: Duel) -> None:
        paying = duel.scope
        result = (
            Result(True, paying.result.cards, paying.result.amount) if paying.result and paying.result.cards else None
        )
        scope = Scope(paying.card, paying.you, paying.ability, paying.events, paying.variables, False, result)
        number, targets = len(duel.chain) + 1, scope.held("targets")
        event = Activated(scope.card, scope.you, number, targets, duel.here.phase, ability=scope.ability)
        is_negated = self.negated and not ((now := duel.live(scope.card)) and not now.past.silenced)
        duel.chain += (Link(scope, event, "effect" if is_negated else "", duel.clock),)
        if scope.card.past.silenced and self.negated:
            signal(duel, Silenced(scope.card))
        happen(duel, event)


@TABLE.guard("the chain has a link", "the chain is empty")
def chain_has_links(duel: Duel) -> bool:
    return bool(duel.chain)


@TABLE.action("the last link resolves")
def resolve_last_link(duel: Duel) -> None:
    link = duel.chain[-1]
    scope = link.scope
    duel.answerable = duel.answerable_late = ()
    duel.record(resolving := Resolving(scope.card, len(duel.chain)))
    duel.push(EndLink(), SETTLE)
    if link.negated == "activation":
        _take_back(duel, link)
        duel.record(NoEffect(scope.card, "its activation was negated"))
        return
    duel.next_moment()
    _take_effect(duel, scope)
    waiting = duel.tasks
    if obstacle := _obstacle(duel, link):
        duel.record(NoEffect(scope.card, obstacle))
        followed_by(duel, waiting, StayWithoutEffect())  # what negates it may destroy it first
        duel.push(*prelude(duel, Resolving(scope.card, len(duel.chain), in_vain=True)))
    elif tasks := prelude(duel, resolving):
        duel.push(*tasks, ResolveUnlessNegated())
    else:
        duel.push(Enter(scope), *link.steps, LEAVE)


class ResolveUnlessNegated(DuelTask):
    def run(self, duel: Duel) -> None:
        link = duel.chain[-1]
        if not link.negated:
            duel.push(Enter(link.scope), *link.steps, LEAVE)


class StayWithoutEffect(DuelTask):
    """A card that stays on the field does so though its effect is negated, and an Equip Card is still equipped."""

    def run(self, duel: Duel) -> None:
        link = duel.chain[-1]
        scope, card = link.scope, duel.live(link.scope.card)
        if not (card and card.spec.stays and scope.ability.is_card_activation):
            return
        if "goes if negated" in card.spec.traits:
            actions.destroy(duel, [card])
            return
        if link.negated and not link.spares_card:
            put_in_force(duel, scope.but(paying=True), Negate(), "always", card)
        if "hosts" in card.spec.traits and any(step is card.spec.traits["equips"] for step in scope.ability.effect.do):
            duel.push(Enter(scope), card.spec.traits["equips"], LEAVE)


def _take_back(duel: Duel, link: Link) -> None:
    """A negated activation never happened: its promises lapse, and its card does not stay."""
    scope = link.scope
    key, ability = scope.card.key, scope.ability
    if "activated" in duel.recalled:
        duel.note_history(events=_without_last(duel.history.events, link.event))
    duel.set_lasting([each for each in duel.lasting if not (each.scope.paying and each.scope.card.key == key)])
    repeats = ability.phase_timing and ability.effect.limit is None and duel.options.negated_phase_trigger_repeats
    if repeats or ability.effect.limit == "activation_by_name":
        take_use_back(duel, scope)
    if ability.is_card_activation and (card := duel.live(scope.card)):
        actions.move(duel, [card], "graveyard", "send")


def _without_last(events: tuple[DuelEvent, ...], event: DuelEvent) -> tuple[DuelEvent, ...]:
    places = [place for place, each in enumerate(events) if each == event][-1:]
    return tuple(each for place, each in enumerate(events) if place not in places)


def _take_effect(duel: Duel, scope: Scope) -> None:
    if scope.ability.is_card_activation and (card := duel.live(scope.card)):
        actions.oust_field_spell(duel, card)


def _obstacle(duel: Duel, link: Link) -> str | None:
    if not (link.negated or link.scope.ability.effect.still) and _OBSTRUCTING.isdisjoint(all_in_force(duel)):
        return _left_the_field(duel, link) if "left_the_field" in duel.options.link_checks else None
    is_sure = "cannot be negated" in link.scope.card.spec.traits
    is_guarded = keeps_from_negation(duel, link, "effect") is not None
    for name in duel.options.link_checks:
        if ((is_sure or is_guarded) and name in ("card_negated", "prevented")) or (is_guarded and name == "negated"):
            continue
        if obstacle := _OBSTACLES[name](duel, link):
            return obstacle
    return None


def _negated(duel: Duel, link: Link) -> str | None:
    return "its effect is negated" if link.negated else None


def _left_the_field(duel: Duel, link: Link) -> str | None:
    is_gone = duel.live(link.scope.card) is None and _must_remain(link.scope)
    return "it must still be on the field to resolve" if is_gone else None


def _card_negated(duel: Duel, link: Link) -> str | None:
    """A monster that has left is judged by where it is now; a Spell or Trap by where it was activated."""
    card = link.scope.card
    source = duel.live(card) or (duel.cards[card.id] if card.zone == "monster" else card)
    is_exposed = (
        source.position != "set"
        and not link.scope.ability.effect.face_down
        and not link.scope.ability.lingers
        and (source.key == card.key or not source.on_field)
    )
    entry = granted(duel, "negated", source) if is_exposed else None
    return f"its effect is negated by {entry.scope.card}" if entry else None


def _condition(duel: Duel, link: Link) -> str | None:
    still = link.scope.ability.effect.still
    return f"it resolves only if {still}" if still and not still.holds(duel, link.scope) else None


def _prevented(duel: Duel, link: Link) -> str | None:
    if not is_watched(duel, "resolving"):
        return None
    outcome = propose(duel, Resolving(link.scope.card, link.event.link))
    return f"{outcome.card} negates it ({outcome.rule})" if isinstance(outcome, Prevented) else None


def _must_remain(scope: Scope) -> bool:
    card = scope.card
    paid_with_itself = any(each.id == card.id and each.key != card.key for each in scope.held(LAST_RESULT))
    is_free = paid_with_itself or scope.ability.lingers or "resolves off the field" in card.spec.traits
    return card.spec.stays and card.on_field and card.zone != "monster" and not is_free


_OBSTRUCTING = frozenset({"negated", "would resolving"})
"""The topics of the grants that can keep a link from resolving."""
_OBSTACLES: dict[LinkCheck, Callable[[Duel, Link], str | None]] = {
    "negated": _negated,
    "left_the_field": _left_the_field,
    "card_negated": _card_negated,
    "condition": _condition,
    "prevented": _prevented,
}
"""The chart's `link_checks` says which are looked for, and in what order."""


class EndLink(DuelTask):
    def run(self, duel: Duel) -> None:
        link, duel.chain = duel.chain[-1], duel.chain[:-1]
        scope, card = link.scope, duel.live(link.scope.card)
        if card and card.spec.stays and card.status == "activating" and scope.ability.is_card_activation:
            duel.update(card.but(status="", since=duel.tick()))
        if ChainEnded.topic in duel.recalled:
            ended = LinkEnded(link.event, link.since or 0, link.negated, link.negator)
            duel.note_history(links=(*duel.history.links, ended))
        if link.negated != "activation":
            was_lost = card is None and scope.card.is_equip and scope.ability.is_card_activation
            signal(
                duel, Resolved(scope.card, () if was_lost else link.event.targets, link.since, ability=scope.ability)
            )


@TABLE.action("spent Spells and Traps leave the field")
def finish_chain(duel: Duel) -> None:
    _clear_chain(duel)
    if duel.summoning:
        finish_summon(duel)
    duel.push(SETTLE)
    draw_if_due(duel)


def _clear_chain(duel: Duel) -> None:
    spent = [now for card in duel.spent if (now := duel.live(card)) and now.status in ("activating", "negated")]
    duel.spent, duel.last_act = (), "chain"
    actions.move(duel, spent, "graveyard", "send")
    lapse(duel, "chain")
    if links := duel.history.links:
        duel.note_history(links=())
    happen(duel, ChainEnded(links))


@TABLE.guard("chain link 1 has begun a Normal or Link Summon", "no such Summon has been begun")
def summon_follows_chain(duel: Duel) -> bool:
    return duel.summoning is not None and duel.summoning.follows_chain


@TABLE.action("the chain is over, and that Summon may be negated")
def await_summon(duel: Duel) -> None:
    _clear_chain(duel)
    duel.summoning = duel.summoning and replace(duel.summoning, follows_chain=False)
    duel.priority = duel.turn_player
