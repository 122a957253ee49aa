"""The English of players whom the cards name, and of what they do."""

import re

from ygo_fsm.games.yugioh.english.conditions import quantity
from ygo_fsm.games.yugioh.english.filters import mention, says
from ygo_fsm.games.yugioh.english.grammar import WHO, belonging
from ygo_fsm.games.yugioh.english.sentences import sentence
from ygo_fsm.games.yugioh.vocabulary.play_steps import Burn, Gain
from ygo_fsm.games.yugioh.vocabulary.players import Actor, As, ControllerOf, IsYou, Player, TurnPlayer


def _controller(word: ControllerOf) -> str:
    return belonging("owner" if word.owner else "controller", mention(word.what))


def _as(step: As) -> str:
    if step.player == "you" and step.compelled:
        return f"{sentence(step.steps)} by the rules"
    who = step.player if isinstance(step.player, Player) else WHO[step.player]
    match step.steps:
        case [Burn(to="you") as burn]:
            return f"{who} takes {quantity(burn.points, 'damage')}"
        case [Gain(who="you") as gain]:
            return f"{who} gains {quantity(gain.points, 'LP')}"
    words = sentence(step.steps)
    for pattern, theirs in _SEEN_FROM_OUTSIDE:
        words = re.sub(pattern, theirs, words)
    return f"{who} does this: {words}"


_SEEN_FROM_OUTSIDE = (
    (r"\byour opponent\b", "the other player"),
    (r"\byour\b", "their"),
    (r"\b(by|to|for) you\b", r"\1 them"),
    (r"\byou\b", "they"),
)

says(
    {
        TurnPlayer: "the turn player",
        ControllerOf: _controller,
        Actor: "that player",
        IsYou: "you are {player}",
        As: _as,
    }
)
