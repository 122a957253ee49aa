"""What a card is worth to `lookahead` in each place, read from its declaration. An ordinary card is about 1.

An effect that is still to be used counts for less than it would gain, so it is used once a fair chance comes.
"""

from functools import lru_cache
from typing import NamedTuple

from ygo_fsm.games.yugioh.model.spec import Ability, Spec
from ygo_fsm.games.yugioh.model.terms import FIELD
from ygo_fsm.games.yugioh.syntax.filters import SELF, Filter
from ygo_fsm.games.yugioh.vocabulary.battle_steps import NegateAttack
from ygo_fsm.games.yugioh.vocabulary.card_steps import ChangePosition, Destroy, Discard, Relocation, ToHand, Tribute
from ygo_fsm.games.yugioh.vocabulary.choices import CardStep
from ygo_fsm.games.yugioh.vocabulary.deck_steps import Draw
from ygo_fsm.games.yugioh.vocabulary.effects import Effect
from ygo_fsm.games.yugioh.vocabulary.lasting_steps import Give, Impose, TakeControl
from ygo_fsm.games.yugioh.vocabulary.play_steps import Burn, NegateLink, NegateSummon
from ygo_fsm.games.yugioh.vocabulary.summon_steps import SpecialSummon, Tokens

_GAINS: tuple[tuple[tuple[type, ...], float], ...] = (
    ((TakeControl,), 1.6),
    ((NegateLink, NegateSummon, SpecialSummon), 1.2),
    ((Destroy,), 1.1),
    ((ToHand, Tokens), 1.0),
    ((Relocation, ChangePosition), 0.9),
    ((NegateAttack,), 0.6),
    ((Burn, Give, Impose), 0.4),
)
_SWEEP = 1.9


class Worth(NamedTuple):
    in_hand: float
    face_up: float
    """For a monster, what its effects add to its body."""
    face_down: float
    in_graveyard: float
    parting: float
    """What a monster still does for its player when it loses a battle."""
    is_fast: bool
    as_spell: float = 0.0
    """Of a monster that is a Pendulum Scale, or is Set as a Spell."""


def body(atk: int, defense: int) -> float:
    """A monster on the field, without its effects. One large monster rules over two small ones."""
    power = min(max(atk, 0.65 * defense), 4000) / 1000
    return max(0.8, 0.55 + 0.35 * power + 0.11 * power * power)


@lru_cache(maxsize=4096)
def worth_of(spec: Spec) -> Worth:
    gains = [(ability, _gain(ability)) for ability in spec.effects]
    buried = max((_from_graveyard(each, gain) for each, gain in gains), default=0.0)
    is_fast = any(ability.speed > 1 for ability in spec.effects)
    if spec.facts.kind == "monster":
        return _monster(spec, gains, buried)
    best = max((gain for ability, gain in gains if ability.zones != ("graveyard",)), default=0.0)
    if any(part.topic == "control" for grant in spec.grants for part in grant.in_effect):
        best = 2.0
    held = 0.5 + 0.45 * max(best, 0.6 * spec.has_grants) + buried / 2
    if any(draws(ability) for ability in spec.effects):  # a draw gets no better by waiting
        held = min(held, 0.7 * max(best, 1))
    return Worth(held, held + 0.2 * spec.stays, held + (0.15 if is_fast else -0.1), buried, 0.0, is_fast)


def draws(ability: Ability) -> bool:
    return any(isinstance(word, Draw) for step in ability.effect.do for word in step.walk())


def _monster(spec: Spec, gains: list[tuple[Ability, float]], buried: float) -> Worth:
    facts = spec.facts
    flip = parting = standing = arrival = handy = spell = 0.0
    for ability, gain in gains:
        is_own = ability.triggered and ability.effect.on is not None and ability.effect.on.about_self
        if is_own and (ability.topic == "flipped" or getattr(ability.effect.on, "methods", ()) == ("flip",)):
            flip = max(flip, gain)
        elif is_own and ability.topic == "moved":
            parting = max(parting, gain)
        elif is_own and ability.topic == "summoned":
            arrival = max(arrival, gain)
        elif "monster" in ability.zones:
            standing = max(standing, gain)
        elif "hand" in ability.zones:
            handy = max(handy, gain)
        elif "spell" in ability.zones:
            spell = max(spell, gain)
    if spec.grants:
        standing = max(standing, 0.6) + 0.2
    lasting = 0.5 * parting + buried / 2
    face_up = lasting + (0.6 if facts.in_extra_deck else 0.25) * standing + 0.3 * facts.in_extra_deck
    size = body(facts.atk or 0, facts.defense or 0)
    held = 0.45 + 0.2 * size + 0.25 * max(flip, parting, standing, arrival, 1.5 * handy) + buried / 2
    if facts.level > 4 and not (spec.procedures or handy):
        held -= 0.15 if facts.level < 7 else 0.4
    face_down = lasting + 0.55 * flip + 0.1 * standing
    as_spell = held + (0.1 if "sets as spell" in spec.traits else 0.4 * spell - 0.1)
    return Worth(held, face_up, face_down, buried + 0.04, 0.8 * parting + buried, False, as_spell)


def _from_graveyard(ability: Ability, gain: float) -> float:
    on = ability.effect.on
    if "graveyard" not in ability.zones or (ability.triggered and on is not None and on.about_self):
        return 0.0
    return gain * (0.55 if ability.phase_timing else 0.3)


def _gain(ability: Ability) -> float:
    """Roughly how many cards an effect is good for."""
    effect = ability.effect
    gain = max((_step_gain(word, effect) for step in effect.do for word in step.walk()), default=0.0)
    prices = sum(isinstance(step, Discard | Tribute) and step.what != SELF for step in effect.cost)
    return max(gain - 0.4 * prices, 0.0)


def _step_gain(step: object, effect: Effect) -> float:
    if isinstance(step, Draw):
        return min((step.count if isinstance(step.count, int) else 1) - effect.includes("hand", None), 2)
    if isinstance(step, CardStep) and not isinstance(step, SpecialSummon | ToHand):
        if step.what == SELF:
            return 0.3 * isinstance(step, Give | ChangePosition)
        if isinstance(step, Relocation) and not any(effect.includes(zone, None) for zone in FIELD):
            return 0.2
        if isinstance(step, Destroy) and isinstance(step.what, Filter) and not step.what.needs:
            return _SWEEP
    return next((gain for kinds, gain in _GAINS if isinstance(step, kinds)), 0.0)
