"""Putting triggered effects on the chain, in each era's order."""

from ygo_fsm.core.moves import Decision, Move, passing
from ygo_fsm.core.refusals import Refusal
from ygo_fsm.games.yugioh.engine.frames import DuelTask
from ygo_fsm.games.yugioh.engine.settling import SETTLE, perform
from ygo_fsm.games.yugioh.engine.triggering import signal
from ygo_fsm.games.yugioh.flow.moves import activation_move
from ygo_fsm.games.yugioh.flow.table import TABLE
from ygo_fsm.games.yugioh.flow.turn import draw_if_due
from ygo_fsm.games.yugioh.legality.activation import TERMS
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.events import Applied, Moved, Silenced, Summoned, TriggerLost
from ygo_fsm.games.yugioh.model.under_way import Triggered
from ygo_fsm.games.yugioh.vocabulary.triggers import Sent


@TABLE.action("collect what has triggered")
def collect_triggers(duel: Duel) -> None:
    duel.answerable = duel.recent
    if duel.pending and (duel.options.damage_step_follow_up or not (duel.here.damage_step and duel.chains_in_step)):
        kept = []
        for waiting in duel.pending:
            if refusal := _lapsed(duel, waiting):
                _lose(duel, waiting, refusal)
            else:
                kept.append(_under_its_controller(duel, waiting))
        duel.triggers, duel.pending = tuple(kept), ()
    duel.next_moment()
    duel.answerable_late, duel.passed_over = duel.passed_over, ()
    if duel.delayed and not (duel.triggers or duel.here.damage_step):
        _apply_what_follows_the_chain(duel)


def _apply_what_follows_the_chain(duel: Duel) -> None:
    if delayed := next((each for each in duel.delayed if each.timing == "after_chain"), None):
        duel.delayed = tuple(each for each in duel.delayed if each is not delayed)
        duel.record(Applied(delayed.scope.card))
        duel.push(CollectAgain())
        perform(duel, delayed.scope, delayed.steps)


class CollectAgain(DuelTask):
    def run(self, duel: Duel) -> None:
        collect_triggers(duel)


def _under_its_controller(duel: Duel, waiting: Triggered) -> Triggered:
    """A monster that has changed sides since it triggered takes its effect along."""
    scope = waiting.scope
    now = duel.live(scope.card)
    ability = scope.ability
    stays = ability.lingers or ability.effect.either_player or ability.topic == "control"
    if stays or now is None or now.controller == scope.card.controller:
        return waiting
    return Triggered(scope.but(card=now, you=now.controller), waiting.moment)


def _lapsed(duel: Duel, waiting: Triggered) -> Refusal | None:
    scope = waiting.scope
    effect, here = scope.ability.effect, duel.here
    assert effect.on is not None
    if effect.can_miss_timing and waiting.moment != duel.moment and duel.options.when_triggers_miss_timing:
        kind = "a" if effect.mandatory else "an optional"
        words = f'It is {kind} "when" effect, and its event was not the last thing to happen'
        return Refusal("ygo.trigger.missed_timing", f"{words}{_last_thing(duel)}.")
    names_hand_limit = isinstance(effect.on, Sent) and (effect.on.how, effect.on.cause) == ("discard", "rule")
    if not (effect.mandatory or here.optional_triggers or names_hand_limit):
        return Refusal("ygo.trigger.mandatory_only", f"Only mandatory triggers activate in {here.where}.")
    if not effect.mandatory and here.damage_step and not (effect.on.about_self or effect.answers_a_battle):
        return Refusal("ygo.trigger.damage_step", "An optional trigger about another card is lost in the Damage Step.")
    if scope.ability.lingers:
        return None
    now, leniency = duel.cards[scope.card.id], duel.options.moved_card_triggers
    left_the_field = any(isinstance(event, Moved) and event.before.on_field for event in scope.events)
    if now.key == scope.card.key and (now.position != "set" or effect.on.about_self):
        is_hidden = leniency == "never" and left_the_field and now.zone in ("deck", "extra") and not now.face_up
        words = "A card that has gone face-down to the Deck or Extra Deck activates nothing there."
        return Refusal("ygo.trigger.moved", words) if is_hidden and not effect.where else None
    barred = leniency == "never" or (leniency == "not_from_deck" and now.zone == "deck" and left_the_field)
    if barred or not effect.on.about_self or effect.on.topic not in ("moved", "flipped", "summoned"):
        return Refusal("ygo.trigger.moved", "The card moved or was turned face-down before its effect could activate.")
    return None


def _last_thing(duel: Duel) -> str:
    if duel.last_act == "chain":
        return ": a chain went on resolving after it"
    return ": a Summon came after it" if any(isinstance(event, Summoned) for event in duel.recent) else ""


def _lose(duel: Duel, waiting: Triggered, refusal: Refusal) -> None:
    duel.record(TriggerLost(waiting.scope.card, refusal.rule, refusal.message, ability=waiting.scope.ability))


def next_group(duel: Duel) -> list[Triggered]:
    """The triggers whose turn it is. Their player orders them."""
    ready = [waiting for waiting in duel.triggers if TERMS.allow(duel, waiting.scope)]
    if len(ready) < 2:
        return ready

    def rank(waiting: Triggered) -> list[int]:
        scope = waiting.scope
        keys = {
            "event": waiting.moment,
            "mandatory": not scope.ability.mandatory,
            "turn_player": scope.you != duel.turn_player,
        }
        is_late = duel.options.hand_triggers_last and scope.card.zone == "hand"
        return [is_late, *(keys[name] for name in (*duel.options.trigger_order, "mandatory", "turn_player"))]

    first = min(map(rank, ready))
    order = {card.id: place for place, card in enumerate(duel.field())}
    group = [waiting for waiting in ready if rank(waiting) == first]
    return sorted(group, key=lambda waiting: order.get(waiting.scope.card.id, len(order)))


@TABLE.asker("each player in turn puts their triggers on the chain")
def next_trigger(duel: Duel) -> Decision | None:
    if not duel.triggers or not (group := next_group(duel)):
        return None
    first = group[0].scope
    moves = list(dict.fromkeys(activation_move(waiting.scope) for waiting in group))
    if first.ability.mandatory:
        return Decision(first.you, moves, "A mandatory effect has triggered.", moves[0])
    decline = passing(first.you, "Decline")
    return Decision(first.you, [decline, *moves], "An optional effect has triggered.", decline)


@TABLE.move("the player declines their optional triggers")
def decline_triggers(duel: Duel, move: Move) -> None:
    declined = next_group(duel)
    duel.triggers = tuple(waiting for waiting in duel.triggers if all(waiting is not each for each in declined))
    if not (duel.chain or duel.triggers) and draw_if_due(duel):
        collect_triggers(duel)


def drop_triggers(duel: Duel) -> None:
    """Those that are left could not be activated. The log says why."""
    for waiting in duel.triggers:
        for refusal in TERMS.refusals(duel, waiting.scope)[:1]:
            _lose(duel, waiting, refusal)
            if refusal.rule == "ygo.activation.silenced":
                signal(duel, Silenced(waiting.scope.card))
    duel.triggers = ()
    if duel.immediate_effects:
        duel.push(SETTLE)
