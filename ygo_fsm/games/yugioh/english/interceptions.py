"""The English of continuous effects that prevent, replace or alter an event."""

from dataclasses import replace

from ygo_fsm.games.yugioh.english.filters import one_by_one, phrase, singly
from ygo_fsm.games.yugioh.english.grammar import spaced
from ygo_fsm.games.yugioh.english.grants import grants
from ygo_fsm.games.yugioh.english.triggers import occurrence
from ygo_fsm.games.yugioh.model.terms import EITHER, LIMIT_WORDS, YOU, ZONE_WORDS
from ygo_fsm.games.yugioh.syntax.filters import ANY, SELF, Filter, Selection
from ygo_fsm.games.yugioh.syntax.grants import Interception
from ygo_fsm.games.yugioh.vocabulary.battle_triggers import Attack, Damage
from ygo_fsm.games.yugioh.vocabulary.chain_triggers import WouldResolve
from ygo_fsm.games.yugioh.vocabulary.control_steps import IfAble
from ygo_fsm.games.yugioh.vocabulary.interceptions import (
    AlterDamage,
    BanishedOnLeaving,
    Before,
    Divert,
    DoubledBattleDamage,
    Instead,
    MayInstead,
    NegatesNextAttack,
    Prevent,
    SealsGraveyard,
    SparesOnce,
    Substitute,
)

_LIMITS = {"turn": "once a turn,", "once": "the next time,", None: ""}
_LIMITS |= {"turn_by_name": f"{LIMIT_WORDS['turn_by_name']},", "turn_together": "once a turn,"}
_LIMITS |= {"turn_for_each": "once a turn for each card,"}


def _would(grant: Interception, subject: Selection) -> str:
    event = grant.event
    if subject != ANY and getattr(event, "what", None) == SELF:
        event = replace(event, what=subject)  # type: ignore[call-arg]
    elif subject != ANY and isinstance(event, Damage) and isinstance(subject, Filter) and event.dealer == SELF:
        event = replace(event, dealer=subject)
    return spaced(_LIMITS[grant.limit], "if", occurrence(event, would=True))


def _prevent(grant: Prevent, subject: Selection) -> str:
    outcome = "it is negated" if isinstance(grant.event, WouldResolve | Attack) else "that does not happen"
    return f"{_would(grant, subject)}, {outcome}"


def _divert(grant: Divert, subject: Selection) -> str:
    fate = (
        "is banished"
        if grant.to == "banished"
        else f"goes {'on top of' if grant.on_top else 'to'} the {ZONE_WORDS[grant.to]}"
    )
    return f"{_would(grant, subject)}, it {fate} instead"


def _alter_damage(grant: AlterDamage, subject: Selection) -> str:
    own = {YOU: "you take", EITHER: "that player takes"}.get(grant.event.to, "they take")
    taker = own if grant.to is None else "you take" if grant.to == YOU else "your opponent takes"
    return f"{_would(grant, subject)}, {taker} {grant.becomes} instead"


def _seals(grant: SealsGraveyard, subject: Selection) -> str:
    verb, which = "target" if grant.only_targeting else "move", "another" if grant.spares_itself else "a"
    return f"an effect that would {verb} {which} card in a Graveyard is negated"


grants(
    {
        Before: lambda grant, subject: f"{_would(grant, subject)}, first {IfAble(grant.steps)}",
        Prevent: _prevent,
        Instead: lambda grant, subject: f"{_would(grant, subject)}, do this instead: {IfAble(grant.steps)}",
        MayInstead: lambda grant, subject: f"{_would(grant, subject)}, you may instead {IfAble(grant.steps)}",
        Divert: _divert,
        AlterDamage: _alter_damage,
        BanishedOnLeaving: "{what} is banished when it leaves the field",
        DoubledBattleDamage: "battle damage to {who} is doubled",
        Substitute: lambda grant, subject: (
            f"if {one_by_one(subject)} would be destroyed by battle, {phrase(grant.instead, 'a ')} is destroyed instead"
        ),
        SparesOnce: lambda grant, subject: (
            f"once a turn, {singly(subject, 'one ')} survives a battle that would destroy it"
        ),
        NegatesNextAttack: "the next attack by {who} is negated",
        SealsGraveyard: _seals,
    }
)
