"""The English of continuous effects that change a rule of the duel or of the chain."""

from ygo_fsm.games.yugioh.english.conditions import quantity
from ygo_fsm.games.yugioh.english.filters import phrase, singly
from ygo_fsm.games.yugioh.english.grammar import WHO, WHOSE, counted, spaced
from ygo_fsm.games.yugioh.english.grants import grants
from ygo_fsm.games.yugioh.english.triggers import occurrence
from ygo_fsm.games.yugioh.model.terms import EITHER, LIMIT_WORDS, NO_LIMIT, YOU, counter_name
from ygo_fsm.games.yugioh.syntax.filters import ANY, SELF, Selection
from ygo_fsm.games.yugioh.vocabulary.chain_grants import NoResponse, Unnegatable
from ygo_fsm.games.yugioh.vocabulary.control_steps import IfAble
from ygo_fsm.games.yugioh.vocabulary.rule_grants import (
    CardLimit,
    Costs,
    DecksTurnedOver,
    DrawsForTurn,
    FusesFrom,
    GainsReversed,
    HandLimit,
    Label,
    LendsCounters,
    MayPayInstead,
    OneOfEachType,
    OneType,
    OnlyOne,
    OwnersControl,
    RepeatsBattlePhase,
    Retry,
    Shown,
    SummonLimit,
    Wins,
)


def _costs(grant: Costs, subject: Selection) -> str:
    cards = "a card" if subject == ANY else singly(subject, "a ")
    deed = {
        "attack": "attack" if subject == ANY else f"attack with {cards}",
        "play_from_hand": f"play {cards} from the hand",
        "summon_from_hand": f"Summon {cards} from the hand",
        "activate": f"activate {cards}",
    }[grant.act]
    steps = str(IfAble(grant.steps))
    if grant.who == YOU or subject == SELF:
        return f"to {deed} you must {steps}"
    return f"to {deed} {'a player' if grant.who == EITHER else 'your opponent'} must {steps.replace('your', 'their')}"


def _card_limit(grant: CardLimit, subject: Selection) -> str:
    if grant.monsters_only:
        return f"{WHO[grant.who]} cannot play a monster that would give them more than {grant.count}"
    return (
        f"{'each player' if grant.who == EITHER else WHO[grant.who]} may have at most {grant.count} cards on the field"
    )


def _retry(grant: Retry, subject: Selection) -> str:
    whose = "any" if grant.who == EITHER else WHOSE[grant.who]
    throw = "toss of coins" if grant.chance == "coin" else "roll of dice"
    return f"{LIMIT_WORDS.get(grant.limit, 'once')}, you may have {whose} {throw} done again"


def _no_response(grant: NoResponse, subject: Selection) -> str:
    who = "neither player can" if grant.who == EITHER else f"{WHO[grant.who]} cannot"
    ban = spaced(who, "respond", subject != ANY and f"with {singly(subject, 'a ')}")
    return f"when {occurrence(grant.to)}, {ban}" if grant.to else f"{ban} to this activation"


def _hand_limit(grant: HandLimit, subject: Selection) -> str:
    return "there is no hand limit" if grant.count == NO_LIMIT else f"{WHOSE[grant.who]} hand limit is {grant.count}"


def _summon_limit(grant: SummonLimit, subject: Selection) -> str:
    summons = counted(grant.count, "Special Summon" if grant.special_only else "Summon")
    return spaced("each player may make only", summons, "a turn", grant.from_now and "once this card is there")


grants(
    {
        CardLimit: _card_limit,
        OneType: lambda grant, _: f"each player's face-up monsters must all be of one {grant.aspect.title()}",
        OwnersControl: "{what} goes back to its owner's control",
        DecksTurnedOver: "both Decks lie upside down",
        Retry: _retry,
        Costs: _costs,
        HandLimit: _hand_limit,
        Shown: "{what} is shown to both players",
        Wins: "you win the duel",
        GainsReversed: "every gain of ATK or DEF is a loss, and every loss a gain",
        Label: "{what} {name}",
        MayPayInstead: lambda grant, subject: (
            f"in place of the LP that the effect of {singly(subject, 'a ')} costs, you may {IfAble(grant.steps)}"
        ),
        FusesFrom: lambda grant, subject: (
            f"for a Fusion Summon you may banish {phrase(grant.among, plural=True, taken=True)} as its materials"
        ),
        RepeatsBattlePhase: lambda grant, subject: f"{WHOSE[grant.who]} next Battle Phase is conducted twice",
        NoResponse: _no_response,
        Unnegatable: lambda grant, subject: (
            f"when {occurrence(grant.link)}, {'it' if grant.effect_too else 'that activation'} cannot be negated"
        ),
        OneOfEachType: "each player may have only one face-up monster of each Type",
        OnlyOne: lambda grant, subject: (
            f"{'there can be' if grant.on_both_sides else 'you can control'} only {singly(subject, 'one ')}"
        ),
        SummonLimit: _summon_limit,
        LendsCounters: lambda grant, _: (
            f"once a turn, you may take from this card the {counter_name(grant.counter)}s that a cost of yours removes"
        ),
        DrawsForTurn: lambda grant, subject: (
            f"as {WHOSE[grant.who]} draw for the turn, draw {quantity(grant.count, 'cards', 'card')}"
        ),
    }
)
