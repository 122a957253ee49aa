"""How a run of steps is joined into a sentence."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ygo_fsm.games.yugioh.english.filters import phrase
from ygo_fsm.games.yugioh.english.grammar import spaced
from ygo_fsm.games.yugioh.model.terms import YOU
from ygo_fsm.games.yugioh.syntax.filters import Both
from ygo_fsm.games.yugioh.syntax.steps import Step
from ygo_fsm.games.yugioh.vocabulary.battle_steps import (
    AttackAgain,
    Redirect,
    ReplaceAttacker,
)
from ygo_fsm.games.yugioh.vocabulary.card_steps import (
    Choose,
    Discard,
)
from ygo_fsm.games.yugioh.vocabulary.choices import Pick
from ygo_fsm.games.yugioh.vocabulary.control_steps import (
    Afterwards,
    EachPlayer,
    ForEach,
    If,
    IfDone,
    May,
)
from ygo_fsm.games.yugioh.vocabulary.deck_steps import Draw
from ygo_fsm.games.yugioh.vocabulary.filters import Suitable
from ygo_fsm.games.yugioh.vocabulary.lasting_steps import (
    Copy,
    Give,
    Impose,
)
from ygo_fsm.games.yugioh.vocabulary.materials import UseForSummon
from ygo_fsm.games.yugioh.vocabulary.memories import Schedule
from ygo_fsm.games.yugioh.vocabulary.play_steps import (
    Burn,
    Gain,
    Lose,
    Retarget,
    SwapLife,
    Win,
)
from ygo_fsm.games.yugioh.vocabulary.players import As
from ygo_fsm.games.yugioh.vocabulary.summon_steps import SpecialSummon, Summonable

_SHORT = 30
"""A step of fewer letters than this is joined to the next by a bare "and"."""


def _is_order(step: Step) -> bool:
    """Whether it tells its player to do something, and has no subject of its own."""
    if isinstance(
        step,
        Give
        | Impose
        | Burn
        | Copy
        | Win
        | Schedule
        | Redirect
        | AttackAgain
        | Retarget
        | EachPlayer
        | If
        | As
        | ForEach
        | SwapLife
        | ReplaceAttacker,
    ):
        return False
    return getattr(step, "who", YOU) == YOU and not (isinstance(step, Discard) and step.hand not in (None, YOU))


def sentence(steps: Sequence[Step], after_condition: bool = False) -> str:
    """After a condition, "then" would read as its consequence and not as a later event."""
    if summon := _summon_from_materials(steps):
        return summon
    runs: list[list[tuple[Step, str]]] = []
    for step in steps:
        words = str(step)
        if isinstance(step, Gain | Lose | Draw) and step.who == YOU and runs and isinstance(runs[-1][-1][0], Burn):
            words = f"you {words}"
        if isinstance(step, Afterwards) and after_condition and not runs:
            words = f"afterwards {sentence(step.steps)}"
        elif isinstance(step, May) and step.later and after_condition and not runs:
            words = f"afterwards {offer(replace(step, later=False))}"
        elif isinstance(step, IfDone) and runs and not _is_order(runs[-1][-1][0]):
            words = f"and if so, {sentence(step.steps, after_condition=True)}"
        if words:
            has_own_joint = isinstance(step, Afterwards | IfDone) or (isinstance(step, May) and step.later)
            if has_own_joint or not runs:
                runs.append([])
            runs[-1].append((step, words))
    return ", ".join(map(_run, runs))


def _summon_from_materials(steps: Sequence[Step]) -> str:
    """The three steps of a Ritual or Fusion Summon are one act to a player."""
    match steps:
        case [Choose(what=Pick(among=among)), UseForSummon() as use, Afterwards(steps=[SpecialSummon() as summon])]:
            kind = [each for each in among.conjuncts() if not isinstance(each, Suitable | Summonable)]
            how = re.sub(r"the chosen (card|monster)", "that monster", str(use))
            return f"{summon.method.title()} Summon {phrase(Both(tuple(kind)), 'a ', taken=True)} (to do so, {how})"
    return ""


def _run(run: list[tuple[Step, str]]) -> str:
    *first, (step, last) = run
    if not first:
        return last
    if len(first) == 1 and len(first[0][1]) < _SHORT and not first[0][0].inner_steps() and _is_order(step):
        return f"{first[0][1]} and {last}"
    return f"{', '.join(words for _, words in first)}, and {last}"


def offer(step: May) -> str:
    if not (step.otherwise or step.later):
        return f"you may {sentence(step.steps)}" if step.steps[1:] else f"{sentence(step.steps)} if you wish"
    otherwise = f", or else {sentence(step.otherwise)}" if step.otherwise else ""
    return spaced(step.later and "then", f"you may {sentence(step.steps)}{otherwise}")
