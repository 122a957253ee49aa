"""The first half of every change: it is proposed, and the effects in force may prevent, replace or alter it.

`actions` then applies what is left of it, and `triggering` tells the cards.
"""

from collections.abc import Collection
from typing import Any, TypeVar

from ygo_fsm.core.position import Task
from ygo_fsm.games.yugioh.engine.frames import LEAVE, Enter
from ygo_fsm.games.yugioh.engine.grants import in_force, unaffected
from ygo_fsm.games.yugioh.engine.uses import is_used_by_name, note_use, uses_of
from ygo_fsm.games.yugioh.model.duel import Duel, InForce
from ygo_fsm.games.yugioh.model.events import Altered, CardEvent, DuelEvent, Moved, Prevented
from ygo_fsm.games.yugioh.model.scope import Scope
from ygo_fsm.games.yugioh.syntax.steps import first_impossible

E = TypeVar("E", bound=DuelEvent)
PROPOSED = frozenset({"moved", "damaged", "life", "position", "control", "equipped", "counters", "attack", "resolving"})
"""The topics of the events that are proposed. A Summon, an activation or a Set is forbidden beforehand instead."""
ANNOUNCED = frozenset({"resolving", "drawing"})
"""The topics of the events before which steps can be done."""
_REPLACING = "replacing"
"""The variable by which a replacement's steps are known, so that it does not replace them in turn."""


def is_watched(duel: Duel, topic: str) -> bool:
    """If not, there is no need to build the proposal."""
    return bool(in_force(duel, f"would {topic}"))


def propose(duel: Duel, event: E, leaving: Collection[int] = (), unstoppable: bool = False) -> E | Prevented:
    """The event as it is to happen, or what stopped it. The steps that replace it are the next to run.

    `leaving` are the keys of the cards that go at the same time. What is `unstoppable` can only be altered.
    """
    return _intercept(duel, event, leaving, unstoppable, in_earnest=True) if _is_caught(duel, event, leaving) else event


def allowed(duel: Duel, event: E, leaving: Collection[int] = (), unstoppable: bool = False) -> E | None:
    """As `propose`, with what stopped it going to the log."""
    outcome = propose(duel, event, leaving, unstoppable)
    if isinstance(outcome, Prevented):
        duel.record(outcome)
        return None
    return outcome


def foresee(duel: Duel, event: E, unstoppable: bool = False) -> E | None:
    """What would come of an event. Nothing changes."""
    outcome = _intercept(duel, event, (), unstoppable, in_earnest=False) if _is_caught(duel, event, ()) else event
    return None if isinstance(outcome, Prevented) else outcome


def prelude(duel: Duel, event: DuelEvent) -> list[Task]:
    """What the effects in force do just before an event."""
    tasks: list[Task] = []
    for entry in in_force(duel, f"before {event.topic}"):
        if _catches(duel, entry, event, ()):
            spend(duel, entry)
            tasks += (Enter(_reacting(entry, event)), *entry.grant.steps, LEAVE)
    return tasks


def _is_caught(duel: Duel, event: DuelEvent, leaving: Collection[int]) -> bool:
    for entry in in_force(duel, "would " + event.topic):  # noqa: SIM110 (a generator is measurably slower here)
        if _catches(duel, entry, event, leaving):
            return True
    return False


def _intercept(duel: Duel, event: E, leaving: Collection[int], unstoppable: bool, in_earnest: bool) -> E | Prevented:
    """Each grant has one say. Those that stop the event for free go first, so that nothing is spent in vain."""
    waiting = [each for each in in_force(duel, f"would {event.topic}") if not (unstoppable and each.grant.stops)]
    waiting.sort(
        key=lambda each: (not each.grant.stops, bool(each.grant.replacement), bool(each.grant.limit), each.grant.order)
    )
    while entry := next((each for each in waiting if _catches(duel, each, event, leaving)), None):
        grant, scope = entry.grant, _reacting(entry, event)
        waiting = [
            each for each in waiting if each is not entry and not (grant.group and each.grant.group == grant.group)
        ]
        if in_earnest:
            twins = [each for each in waiting if grant.limit == "turn_for_each" and each.grant == grant]
            for each in (entry, *(each for each in twins if _catches(duel, each, event, leaving))):
                spend(duel, each, event)
        if not grant.stops:
            unaltered, event = event, grant.altered(duel, scope, event)
            if in_earnest and event != unaltered:
                duel.record(Altered(entry.scope.card, unaltered, entry.declared.wording))
            continue
        if in_earnest and grant.replacement:
            duel.push(Enter(scope), *grant.replacement, LEAVE)
        return Prevented(entry.scope.card, event, entry.declared.wording if in_earnest else "")
    return event


def _reacting(entry: InForce, event: DuelEvent) -> Scope:
    scope = entry.scope
    return Scope(scope.card, scope.you, events=(event,), variables={**scope.variables, _REPLACING: entry.since})


def _catches(duel: Duel, entry: InForce, event: Any, leaving: Collection[int]) -> bool:
    grant, scope = entry.grant, entry.scope
    if entry.subject is not None:
        if (subject := duel.by_key(entry.subject)) is None:
            return False
        scope = scope.but(card=subject)
    if not grant.event.matches(duel, scope, event) or (grant.while_ and not grant.while_.holds(duel, entry.scope)):
        return False
    card = event.before if isinstance(event, Moved) else event.card if isinstance(event, CardEvent) else None
    is_own = card is not None and card.key == scope.card.key
    if card and grant.stops and not is_own and unaffected(duel, card, entry.scope):
        return False
    # A card that is leaving still protects the others, but can no longer stand in for them or send them elsewhere.
    goes_too = entry.can_be_negated and scope.card.key in leaving and not (is_own and grant.event.about_self)
    if goes_too and (grant.replacement or not grant.stops):
        return False
    if grant.limit and _is_spent(duel, entry, event):
        return False
    if not grant.replacement:
        return True
    is_running = any(each.variables.get(_REPLACING) == entry.since for each in duel.scopes)
    return not (is_running or first_impossible(duel, _reacting(entry, event), grant.replacement[:1]))


def _counted_as(entry: InForce, event: DuelEvent | None) -> str:
    is_for_each = entry.grant.limit == "turn_for_each" and isinstance(event, CardEvent)
    return f"{entry.grant.topic} {event.card.key}" if is_for_each else entry.grant.topic  # type: ignore[union-attr]


def _is_spent(duel: Duel, entry: InForce, event: DuelEvent) -> bool:
    if entry.grant.limit == "turn_by_name":
        return is_used_by_name(duel, entry.scope, entry.grant.topic)
    if entry.grant.limit == "turn_together" and uses_of(duel, entry.scope, f"{entry.grant.topic} at {duel.moment}"):
        return False
    return bool(uses_of(duel, entry.scope, _counted_as(entry, event)))


def catching(duel: Duel, topic: str, event: DuelEvent, leaving: Collection[int] = ()) -> list[InForce]:
    """The interceptions on a topic that have a say on an event."""
    return [entry for entry in in_force(duel, topic) if _catches(duel, entry, event, leaving)]


def spend(duel: Duel, entry: InForce, event: DuelEvent | None = None) -> None:
    if entry.grant.limit == "turn_together":
        note_use(duel, entry.scope, f"{entry.grant.topic} at {duel.moment}")
    if entry.grant.limit not in (None, "once"):
        note_use(duel, entry.scope, _counted_as(entry, event))
    elif entry.grant.limit == "once":
        duel.set_lasting([each for each in duel.lasting if each.since != entry.since])
