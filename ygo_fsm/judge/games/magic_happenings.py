"""A game's log in the terms that `ask` looks for."""

from collections.abc import Iterator

from ygo_fsm.core.events import LogEntry
from ygo_fsm.games.magic.model import events
from ygo_fsm.games.magic.model.objects import Card
from ygo_fsm.judge.answers import Happening

_MOVES = {"hand": "returned", "banished": "banished"}


def happenings(entry: LogEntry) -> Iterator[Happening]:
    def about(kind: str, card: Card, amount: int = 0, zone: str = "") -> Happening:
        return Happening(kind, entry, card.id, card.name, card.controller, amount, zone)

    match event := entry.event:
        case events.Moved():
            died = "destroyed" if event.before.zone == "field" else "sent"
            yield about(_MOVES.get(event.after.zone, died), event.before, zone=event.after.zone)
            if "sacrific" in event.cause:
                yield about("tributed", event.before)
            if "counter" in event.cause and event.before.zone == "stack":
                yield about("negated", event.before)
        case events.Entered():
            yield about("summoned", event.card, zone="field")
        case events.Discarded():
            yield about("discarded", event.card, zone="graveyard")
        case events.Stacked():
            yield about("activated", event.card, event.link)
        case events.Resolving():
            yield from (about(kind, event.card) for kind in (("idle",) if event.fails else ("resolved", "acted")))
        case events.Attacked():
            yield about("attacked", event.attacker)
        case events.Drew():
            yield Happening("drew", entry, player=event.player, amount=len(event.cards))
        case events.LifeChanged() if event.change > 0:
            yield Happening("gained", entry, player=event.player, amount=event.change)
        case events.Damaged():
            if isinstance(event.to, str):
                yield Happening("damaged", entry, player=event.to, amount=event.amount)
            if event.in_combat:
                yield about("calculated", event.source)
