"""What the rules of several kinds of move share."""

from collections.abc import Callable
from functools import partial

from ygo_fsm.core.english import listed
from ygo_fsm.core.refusals import Reason
from ygo_fsm.games.yugioh.engine.costs import unpaid_toll
from ygo_fsm.games.yugioh.engine.grants import all_in_force, granted, in_force
from ygo_fsm.games.yugioh.english.grants import about
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel, InForce
from ygo_fsm.games.yugioh.model.terms import STANCE_WORDS, ZONE_WORDS
from ygo_fsm.games.yugioh.vocabulary.particulars import IT

WINDOW_WORDS = {
    "triggers": "triggered effects are being put on the chain",
    "summoning": "a Summon is waiting to succeed",
    "tp_response": "players are responding to what just happened",
    "ntp_response": "players are responding to what just happened",
    "building": "a chain is being built",
    "passed": "the turn player has passed",
    "replay": "an attack is being replayed",
    None: "nobody has priority",
}


class Lazily(partial[str]):
    """A function's words, worked out only if someone reads them."""

    def __str__(self) -> str:
        return self()


def whereabouts(card: Card) -> str:
    """What follows "it is"."""
    if card.zone == "monster":
        return f"in {STANCE_WORDS[card.position]}"
    return {"banished": "banished", "gone": "gone"}.get(card.zone) or f"in the {ZONE_WORDS[card.zone]}"


class Because:
    def __init__(self, entry: InForce) -> None:
        self.entry = entry

    def __str__(self) -> str:
        entry = self.entry
        words = str(entry.declared) if entry.subject is None else about(entry.declared, IT)
        return f"{entry.scope.you}'s {entry.scope.card}, whose effect is: {words}"


def in_the_way(duel: Duel, is_possible: Callable[[Duel], object]) -> str:
    """The effects in force without which something would be possible, in words; empty if they are not the cause."""
    grants, twin = all_in_force(duel), duel.clone()

    def is_possible_without(lifted: list[InForce]) -> object:
        gone = set(map(id, lifted))
        twin.grants = {topic: [each for each in found if id(each) not in gone] for topic, found in grants.items()}
        return is_possible(twin)

    culprits = [entry for entries in grants.values() for entry in entries]
    if not (culprits and is_possible_without(culprits)):
        return ""
    for entry in reversed(culprits):
        if is_possible_without(others := [each for each in culprits if each is not entry]):
            culprits = others
    return "; and ".join(dict.fromkeys(str(Because(entry)) for entry in culprits))


def owing_to(duel: Duel, is_possible: Callable[[Duel], object]) -> str:
    """A sentence to follow a refusal, if an effect in force is behind it."""
    culprits = in_the_way(duel, is_possible)
    return f" In the way is {culprits}." if culprits else ""


def banned_by(entry: InForce | None) -> Reason:
    return ("this is forbidden by {}.", Because(entry)) if entry else None


def forbidden(duel: Duel, act: str, card: Card | None, player: str) -> Reason:
    entry = granted(duel, f"cannot {act}", card, player)
    return banned_by(entry) if entry else None


def toll_in_the_way(duel: Duel, act: str, card: Card) -> Reason:
    if in_force(duel, f"cost to {act}") and (unpaid := unpaid_toll(duel, act, card)):
        return ("because of {}, {} would have to {}, and cannot.", unpaid[0].card, card.controller, unpaid[1])
    return None


def is_cut_short(duel: Duel) -> bool:
    """Whether nobody may act, because an effect has ended this phase. A Damage Step and the End Step still run."""
    here = duel.here
    return here.phase in duel.history.ended and not (
        here.damage_step or "end_of_battle_phase" in here.triggers or duel.chain
    )


def _steps_for(duel: Duel, move: str) -> str:
    steps = [state for state in duel.states.values() if move in state.moves and state.window == "open"]
    return listed(list(dict.fromkeys(state.where for state in steps)), "or") or "a step that allows it"


def not_open(duel: Duel, player: str, move: str, words: str) -> Reason:
    """Moves that start no chain need the turn player's open game state, in a step whose chart lists them."""
    here = duel.states[duel.state]
    if player != duel.turn_player:
        return ("only the turn player may {}, and it is {}'s turn.", words, duel.turn_player)
    if move not in here.moves:
        return ("a player may {} only in {}, and this is {}.", words, Lazily(_steps_for, duel, move), here.where)
    if duel.history.ended and is_cut_short(duel):
        return "An effect has ended this phase."
    if here.window != "open" and not (here.window == "replay" and move == "attack"):
        return ("a player may {} only in an open game state, and {}.", words, WINDOW_WORDS[here.window])
    return None
