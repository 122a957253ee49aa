"""What did not happen in a duel, why its chains have their order, and how its ATK and DEF add up."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from ygo_fsm.core.events import Event, LogEntry, entries
from ygo_fsm.games.yugioh.engine.characteristics import StatName, stat
from ygo_fsm.games.yugioh.engine.grants import granted
from ygo_fsm.games.yugioh.legality.feasibility import what_prevents
from ygo_fsm.games.yugioh.model import events
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.terms import OTHER, PLAYERS, ZONE_WORDS
from ygo_fsm.judge.answers import Note

_STAT_WORDS: dict[StatName, str] = {"atk": "ATK", "defense": "DEF"}
_NO_HAPPENING = (
    events.Intercepted,
    events.Escaped,
    events.ChainEnded,
    events.TriggerLost,
    events.NoEffect,
    events.Suppressed,
    events.StatsChanged,
    events.DestroyedByBattle,
)
_EXPLAINED = (events.NoEffect, events.Prevented, events.Escaped)
_CHANGES_A_MONSTER = (events.Moved, events.Summoned, events.CardSet, events.ControlChanged, events.Equipped)


def notes(duels: Sequence[Duel]) -> Iterator[Note]:
    """In the order of play, from the turn of the first position on."""
    now = duels[-1]
    log = [entry for entry in entries(now.log) if entry.turn >= duels[0].turn]
    told = [entry.event for entry in log]
    for place, entry in enumerate(log):
        event, before = entry.event, told[:place]
        if isinstance(event, events.TriggerLost):
            yield _lost_trigger(event, before)
        elif isinstance(event, events.NoEffect):
            yield _no_effect(event, before)
        elif isinstance(event, events.Prevented):
            yield Note("prevented", f"{event} Its effect is: {event.rule}.", _names(event), "ygo.effect.continuous")
        elif isinstance(event, events.Altered):
            yield Note("prevented", str(event), _names(event), "ygo.effect.continuous")
        elif isinstance(event, events.Escaped):
            yield Note("prevented", str(event), _names(event), "ygo.effect.unaffected")
        elif isinstance(event, events.Suppressed):
            message = f"{event} That effect is: {event.ability.effect}"
            yield Note("prevented", message, (event.card.name, event.by), "ygo.effect.negated")
        elif isinstance(event, events.Resolving):
            after = told[place + 1 :]
            yield from list(_lost_targets(event, before, after)) or _held_up(event, after, duels)
        elif isinstance(event, events.Replay):
            yield _replay(event, before, now)
        elif isinstance(event, events.AttackStopped):
            yield Note(
                "attack_stopped",
                f"{event} The attack is spent, and there is no replay.",
                (event.card.name,),
                "ygo.attack.stopped",
            )
        elif isinstance(event, events.Moved):
            yield from _never_flipped(event)
        elif isinstance(event, events.Activated) and event.link == 1:
            yield from _chain_order(log[place:], duels)
        elif isinstance(event, events.DamageCalculated):
            yield from _battle(event, duels)
    for card in now.field():
        yield from _held_back(now, card)
    for player in PLAYERS:
        for card in now.monsters(player):
            if sums := [words for name in _STAT_WORDS if (words := _sum(now, card, name))]:
                yield Note("stats", f"{player}'s {card} now has {' and '.join(sums)}.", (card.name,))


def _names(event: Event) -> tuple[str, ...]:
    return tuple(sorted(event.card_names()))


def _held_back(duel: Duel, card: Card) -> Iterator[Note]:
    """Why a card's continuous effects are not doing what they say."""
    if not card.spec.grants or (card.position == "set" and card.zone != "monster"):
        return
    lead, own = f"The continuous effects of {card} do not apply", (card.name,)
    if card.position == "set":
        yield Note("continuous", f"{lead} while it is face-down.", own, "ygo.effect.continuous")
    elif card.status == "destroyed":
        yield Note("continuous", f"{lead}: it counts as destroyed by battle.", own, "ygo.battle.counts_as_destroyed")
    elif entry := granted(duel, "negated", card):
        yield Note("continuous", f"{lead}: {entry.scope.card} negates them.", own, "ygo.effect.negated")
    elif duel.here.self_destruction_waits and granted(duel, "self_destruction", card):
        words = f"{card} is due to destroy itself, but in the Damage Step that waits until damage has been dealt."
        yield Note("continuous", words, own, "ygo.battle.counts_as_destroyed")


def _held_up(link: events.Resolving, after: Sequence[Event], duels: Sequence[Duel]) -> Iterator[Note]:
    """A link that resolved and did nothing, though nothing negated it and its targets were still there."""
    if after and (
        isinstance(after[0], _EXPLAINED) or (is_happening(after[0]) and not isinstance(after[0], events.Resolving))
    ):
        return
    duel = next((each for each in reversed(duels) if not _has_logged(each, link)), None)
    scope = duel.chain[-1].scope if duel and len(duel.chain) == link.link else None
    if duel and scope and scope.card.id == link.card.id and (cause := what_prevents(duel, scope)):
        yield Note(
            "no_effect", f"{link.card} resolved without effect: {cause}.", (link.card.name,), "ygo.effect.impossible"
        )


def _since_last(kind: type[Event], before: Sequence[Event]) -> Sequence[Event]:
    start = max((place for place, event in enumerate(before) if isinstance(event, kind)), default=0)
    return before[start:]


def is_happening(event: Event) -> bool:
    """Spent Spells and Traps leaving the field do not count as something that happens."""
    is_spent = isinstance(event, events.Moved) and event.before.status == "activating" and event.verb == "send"
    return not (is_spent or isinstance(event, _NO_HAPPENING))


def _lost_trigger(lost: events.TriggerLost, before: Sequence[Event]) -> Note:
    message = f"{lost.card} triggered, and did not activate. {lost.reason}"
    if lost.rule == "ygo.trigger.missed_timing":
        happened = [event for event in before if is_happening(event)]
        topic = lost.ability.topic
        own = [each for each in happened if isinstance(each, events.CardEvent) and each.card.key == lost.card.key]
        cause = next((each for each in reversed(own) if each.topic == topic), None)
        message = f"{lost.card} missed the timing. {lost.reason}"
        message += f" Its event: {cause}" if cause else ""
        message += f" What happened last: {happened[-1]}" if happened and happened[-1] is not cause else ""
    return Note("lost_trigger", message, (lost.card.name,), lost.rule)


def _no_effect(event: events.NoEffect, before: Sequence[Event]) -> Note:
    message, cards = f"{event.card} resolved without effect: {event.reason}.", [event.card.name]
    chain = _since_last(events.ChainEnded, before)
    for place, each in enumerate(chain):
        if isinstance(each, events.Negated) and each.card.id == event.card.id:
            culprit = _since_last(events.Resolving, chain[:place])[0]
            if isinstance(culprit, events.Resolving):
                message = f"{event.card} did nothing: its {each.part} was negated by {culprit.card}."
                cards.append(culprit.card.name)
    rule = "negated" if "negate" in event.reason else "left_field" if "on the field" in event.reason else "impossible"
    return Note("no_effect", message, tuple(cards), f"ygo.effect.{rule}")


def _lost_targets(link: events.Resolving, before: Sequence[Event], after: Sequence[Event]) -> Iterator[Note]:
    """A target that has moved is another card, and one that has been turned may no longer fit."""
    made = [n for n, each in enumerate(before) if isinstance(each, events.Activated) and each.link == link.link]
    activation = before[made[-1]] if made else None
    if not isinstance(activation, events.Activated) or not after or isinstance(after[0], events.NoEffect):
        return
    did_nothing = isinstance(after[0], events.Resolving) or not is_happening(after[0])
    outcome = "resolved without effect" if did_nothing else "could not affect its target"
    for target in activation.targets:
        for event in before[made[-1] :]:
            if isinstance(event, events.Moved) and event.before.key == target.key:
                fate = f"had left the {ZONE_WORDS[target.zone]}"
            elif did_nothing and isinstance(event, events.CardEvent) and event.card.key == target.key:
                if not isinstance(event, events.PositionChanged | events.ControlChanged):
                    continue
                fate = "had changed"
            else:
                continue
            message = f"{link.card} {outcome}: {target} {fate} by then. {event} No new target is chosen."
            yield Note("no_effect", message, (link.card.name, target.name), "ygo.effect.target_lost")
            break


def _replay(replay: events.Replay, before: Sequence[Event], duel: Duel) -> Note:
    defender = OTHER[replay.card.controller]

    def is_change(event: Event) -> bool:
        if not isinstance(event, _CHANGES_A_MONSTER):
            return False
        card = event.before if isinstance(event, events.Moved) else event.card
        return card.zone == "monster" and (card.controller == defender or isinstance(event, events.ControlChanged))

    changes = [event for event in _since_last(events.AttackDeclared, before) if is_change(event)]
    ruling = duel.rules.chart.differences.get("after_replay")
    message = " ".join([str(replay), *map(str, changes), *([ruling.note] if ruling else [])])
    names = [event.card.name for event in changes if isinstance(event, events.CardEvent)]
    return Note("replay", message, (replay.card.name, *names), "ygo.attack.replay")


def _never_flipped(event: events.Moved) -> Iterator[Note]:
    card = event.before
    if (card.zone, card.position) == ("monster", "set") and "flipped" in card.spec.own_triggers:
        message = f"{card} left the field face-down. It was never flipped, so its Flip Effect did not trigger."
        yield Note("never_flipped", message, (card.name,), "ygo.trigger.never_flipped")


def _chain_order(log: Sequence[LogEntry], duels: Sequence[Duel]) -> Iterator[Note]:
    links = []
    for entry in log:
        if isinstance(entry.event, events.Resolving):
            break
        if isinstance(entry.event, events.Activated):
            links.append(entry.event)
    if len(links) < 2:
        return
    now = duels[-1]
    turn_player = now.turn_player if (now.turn - log[0].turn) % 2 == 0 else OTHER[now.turn_player]
    order = ", ".join(f"{link.player}'s {link.card} (link {link.link})" for link in links)
    reasons = [_why_before(first, second, turn_player, duels) for first, second in pairwise(links)]
    message = f"The chain is {order}, and resolves from the last link to the first. {' '.join(reasons)}"
    rule = "ygo.trigger.order" if links[1].ability.triggered else "ygo.chain.order"
    yield Note("chain_order", message, tuple(link.card.name for link in links), rule)


def _why_before(first: events.Activated, second: events.Activated, turn_player: str, duels: Sequence[Duel]) -> str:
    one, two = first.ability, second.ability
    if not two.triggered:
        lead = f"{second.player} {'had to chain' if two.mandatory else 'chained'} {second.card}"
        return f"{lead} (Spell Speed {two.speed}) to {first.card}" + (
            ": triggers go on the chain before anyone may respond." if one.triggered else "."
        )
    happened = _moments(first, second, duels)
    keys = {
        "event": (happened, "its event happened first"),
        "mandatory": ((not one.mandatory, not two.mandatory), "mandatory triggers go before optional ones"),
        "turn_player": (
            (first.player != turn_player, second.player != turn_player),
            f"both are {'mandatory' if one.mandatory else 'optional'}, and the turn player's go first",
        ),
    }
    lead = f"Link {first.link} comes before link {second.link} because"
    for name in (*duels[-1].options.trigger_order, "mandatory", "turn_player"):
        ranks, words = keys[name]
        if ranks and ranks[0] != ranks[1]:
            return f"{lead} {words if ranks[0] < ranks[1] else keys['event'][1]}."
    if happened is None and "event" in duels[-1].options.trigger_order:
        return f"{lead} its event happened first or, if they were simultaneous, {first.player} chose so."
    return f"{lead} {first.player} chose so: a player orders their own triggers of one kind."


def _moments(first: events.Activated, second: events.Activated, duels: Sequence[Duel]) -> tuple[int, int] | None:
    """When the two triggers' events happened, if a position in which both were waiting is known."""
    wanted = [(link.card.key, link.ability) for link in (first, second)]
    for duel in reversed(duels):
        waiting = {(each.scope.card.key, each.scope.ability): each.moment for each in duel.triggers}
        if all(key in waiting for key in wanted) and not _has_logged(duel, first):
            return waiting[wanted[0]], waiting[wanted[1]]
    return None


def _has_logged(duel: Duel, event: Event) -> bool:
    return any(entry.event is event for entry in entries(duel.log))


def _battle(event: events.DamageCalculated, duels: Sequence[Duel]) -> Iterator[Note]:
    sides: list[tuple[Card, StatName, int]] = [(event.card, "atk", event.atk)]
    if event.target:
        sides.append((event.target, "atk" if event.target.position == "attack" else "defense", event.against))
    duel = next((each for each in reversed(duels) if not _has_logged(each, event)), None)
    sums = [
        f" {card} had {words}."
        for card, name, value in sides
        if duel and (now := duel.live(card)) and stat(duel, now, name) == value and (words := _sum(duel, now, name))
    ]
    if sums:
        yield Note(
            "battle", f"{event}{''.join(sums)}", tuple(card.name for card, _, _ in sides), "ygo.battle.calculation"
        )


def _sum(duel: Duel, card: Card, name: StatName) -> str:
    """How a value adds up; nothing if it is as printed."""
    parts: list[str] = []
    total = stat(duel, card, name, parts=parts)
    return f"{total} {_STAT_WORDS[name]} ({', '.join(parts)})" if len(parts) > 1 else ""
