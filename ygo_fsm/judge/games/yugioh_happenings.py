"""A duel's log in the terms that `ask` looks for."""

from collections.abc import Iterator, Sequence

from ygo_fsm.core.events import Event, LogEntry
from ygo_fsm.games.yugioh.model import events
from ygo_fsm.judge.answers import Happening
from ygo_fsm.judge.games.yugioh_notes import is_happening
from ygo_fsm.scenario.sentences.games.yugioh_natures import purposes_of

_MOVES = {"destroy": "destroyed", "banish": "banished", "return": "returned", "discard": "discarded", "add": "added"}
_OF_A_CARD: dict[type[Event], str] = {
    events.Flipped: "flipped",
    events.Negated: "negated",
    events.SummonNegated: "negated",
    events.NoEffect: "idle",
    events.Suppressed: "suppressed",
    events.Resolving: "resolved",
    events.Applied: "applied",
    events.AttackDeclared: "attacked",
    events.AttackStopped: "stopped",
    events.Replay: "replay",
    events.DamageCalculated: "calculated",
}


def happenings(log: Sequence[LogEntry]) -> Iterator[Happening]:
    source = None
    for entry in log:
        event = entry.event
        yield from _told(entry)
        if isinstance(event, events.Resolving | events.Applied):
            source = event.card
        elif isinstance(event, events.ChainEnded):
            source = None
        elif source and is_happening(event):
            yield Happening("acted", entry, source.id, source.name)
        if isinstance(event, events.Resolving) and event.card.spec.stays and event.card.spec.grants:
            yield Happening("acted", entry, event.card.id, event.card.name)


def _told(entry: LogEntry) -> Iterator[Happening]:
    event = entry.event
    if isinstance(event, events.Damaged):
        yield Happening("damaged", entry, player=event.player, amount=event.amount)
    elif isinstance(event, events.LifeChanged) and event.amount > 0:
        yield Happening("gained", entry, player=event.player, amount=event.amount)
    if not isinstance(event, events.CardEvent):
        return
    card = event.card
    about = Happening("", entry, card.id, card.name, card.controller)
    if isinstance(event, events.Moved):
        cause = event.cause
        by = "battle" if cause.kind == "battle" else cause.card.name if cause.card else ""
        kind = "drew" if event.verb == "draw" else _MOVES.get(event.verb, "sent")
        yield about._replace(
            kind=kind,
            amount=1,
            zone=card.zone,
            by=by or ("a Tribute" if kind == "sent" and event.verb == "tribute" else ""),
        )
        if event.verb == "tribute":
            yield about._replace(kind="tributed")
    elif isinstance(event, events.Summoned):
        yield about._replace(kind="summoned", zone="field")
    elif isinstance(event, events.Activated):
        yield about._replace(
            kind="activated", player=event.player, amount=event.link, purposes=purposes_of(card.spec, event.ability)
        )
    elif isinstance(event, events.TriggerLost):
        yield about._replace(kind="missed" if event.rule == "ygo.trigger.missed_timing" else "lost")
    elif type(event) in _OF_A_CARD:
        yield about._replace(kind=_OF_A_CARD[type(event)])
