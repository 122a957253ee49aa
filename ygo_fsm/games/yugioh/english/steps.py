"""The English of steps that act on the duel, that last, or that hold other steps."""

from ygo_fsm.core.english import listed
from ygo_fsm.games.yugioh.engine.lasting import Lapse
from ygo_fsm.games.yugioh.english.card_steps import objects, zone_words
from ygo_fsm.games.yugioh.english.conditions import quantity, things
from ygo_fsm.games.yugioh.english.filters import (
    filled,
    mention,
    phrase,
    says,
)
from ygo_fsm.games.yugioh.english.grammar import WHO, WHOSE, acting, belonging, counted, ordinal, spaced, with_article
from ygo_fsm.games.yugioh.english.grants import with_condition
from ygo_fsm.games.yugioh.english.sentences import offer, sentence
from ygo_fsm.games.yugioh.english.triggers import timing_words
from ygo_fsm.games.yugioh.model.terms import (
    DURATION_WORDS,
    EITHER,
    YOU,
)
from ygo_fsm.games.yugioh.syntax.grants import Interception
from ygo_fsm.games.yugioh.syntax.values import Value
from ygo_fsm.games.yugioh.vocabulary.battle_steps import (
    AttackAgain,
    BattleNow,
    CutShort,
    Fight,
    ForceReplay,
    NegateAttack,
    Redirect,
    RepeatNextBattlePhase,
    ReplaceAttacker,
    SkipNext,
)
from ygo_fsm.games.yugioh.vocabulary.borrowing import CopyLink, UseAsOwn, UseEffectOf
from ygo_fsm.games.yugioh.vocabulary.chain_grants import NoResponse
from ygo_fsm.games.yugioh.vocabulary.control_steps import (
    Afterwards,
    EachPlayer,
    ForEach,
    If,
    IfAble,
    IfDone,
    May,
    OneOf,
    Remember,
    Repeat,
    Together,
    Until,
)
from ygo_fsm.games.yugioh.vocabulary.declarations import (
    ChooseZones,
    Declare,
    DeclareName,
    DeclareNumber,
    DeclareOneOf,
    RollDice,
    TossCoins,
)
from ygo_fsm.games.yugioh.vocabulary.effects import Lingering
from ygo_fsm.games.yugioh.vocabulary.grants import Cannot, Stats
from ygo_fsm.games.yugioh.vocabulary.lasting_steps import (
    AdvanceCount,
    Copy,
    Give,
    Impose,
    Later,
    SwapControl,
    TakeControl,
)
from ygo_fsm.games.yugioh.vocabulary.play_steps import (
    Burn,
    Gain,
    Lose,
    NegateChain,
    NegateLink,
    NegateSummon,
    Pay,
    PayHalf,
    Retarget,
    Rewrite,
    SetLife,
    SwapLife,
    Win,
)

_COPIED = {"atk": "original ATK", "defense": "original DEF", "attribute": "Attribute", "level": "Level"}
_COPIED |= {"one activation": "activated effects, to use one once,"}
_FATES = {
    None: "destroy that monster",
    "hand": "return that monster to the hand",
    "deck": "shuffle that monster into the Deck",
    "banished": "banish that monster",
}


def _if(step: If) -> str:
    otherwise = step.otherwise and f"(if not, {sentence(step.otherwise)})"
    return spaced(f"if {step.condition}, {sentence(step.steps, after_condition=True)}", otherwise)


def _repeat(step: Repeat) -> str:
    each = things(step.times, "each ")
    often = f"{step.times} times" if isinstance(step.times, int) else f"as many times as {step.times}"
    return f"{sentence(step.steps)} {f'for {each}' if each else often}"


def _declare(step: Declare) -> str:
    if step.what == "side of the coin":
        return f"{acting(step.by, 'call')} heads or tails"
    return f"{acting(step.by, 'declare')} {with_article('a ', step.what)}"


def _declare_number(step: DeclareNumber) -> str:
    number = "number" if step.in_steps_of == 1 else f"multiple of {step.in_steps_of}"
    words = f"{acting(step.by, 'declare')} a {number} up to {step.most}"
    return f"{words} (only if {step.such_that})" if step.such_that else words


def _give(step: Give) -> str:
    words, until = with_condition(step.grant, step.what), _lasts(step)
    ends_in_a_number = isinstance(step.grant, Stats) and step.grant.layer == "added"
    if until and ends_in_a_number and any(isinstance(each, Value) for each in step.grant.parts().values()):
        return f"{'for this turn' if step.until == 'turn' else until.strip()}, {words}"  # or it would belong to that
    return words + until


def _impose(step: Impose) -> str:
    until = "" if isinstance(step.grant, NoResponse) and not step.grant.to else _lasts(step)
    if until and isinstance(step.grant, Interception | Lingering):
        return f"{'for this turn' if step.until == 'turn' else until.strip()}, {step.grant}"
    is_for_good = step.until == "always" and isinstance(step.grant, Cannot) and step.grant.who != EITHER
    return f"{step.grant}{' for the rest of the duel' if is_for_good and not step.grant.while_ else until}"


def _lasts(step: Give | Impose) -> str:
    words = DURATION_WORDS[step.until]
    if step.waits:
        words = words.replace("until the end of", "during")
        return words.replace("next turn", f"next {step.nth} turns") if step.nth > 1 else words
    return words.replace("next turn", "turn").replace(" turn", f" {ordinal(step.nth)} turn") if step.nth > 1 else words


def _skip(step: SkipNext) -> str:
    name = {"normal_draw": "draw for the turn", "turn": "turn"}.get(step.what, step.what.replace("_", " ").title())
    which = f"next {name}" if step.times == 1 else f"next {step.times} {name}s"
    return f"{acting(step.who, 'skip')} {'your' if step.who == YOU else 'their'} {which}"


def _copy(step: Copy) -> str:
    aspects = listed(_COPIED.get(each, each) for each in step.aspects)
    return f"{objects(step)} takes {belonging(aspects, mention(step.of))}{DURATION_WORDS[step.until]}"


def _later(step: Later) -> str:
    nth = ordinal(step.nth) if step.whose != EITHER or step.nth > 1 else ""
    time, steps = timing_words(step.timing, step.whose, nth), sentence(step.steps)
    if (step.timing, step.whose, step.nth) == ("end_phase", EITHER, 2):
        time = "in the End Phase of the next turn"
    return f"{time}, {steps}" if any(each.inner_steps() for each in step.steps) or step.steps[1:] else f"{steps} {time}"


says(
    {
        Together: lambda step: sentence(step.steps),
        OneOf: lambda step: f"do one of these: {'; or '.join(map(str, step.options))}",
        ForEach: lambda step: f"for {phrase(step.what, 'each ')}, {sentence(step.steps)}",
        Until: lambda step: f"{sentence(step.steps)}, again and again until {step.condition}",
        AdvanceCount: "move one count of turns on by a turn",
        CopyLink: "do as that card does, with targets of its own",
        DeclareOneOf: lambda step: f"{acting(step.by, 'name')} {listed(map(str, step.options), 'or')}",
        ForceReplay: "a replay occurs",
        SwapLife: "the players exchange their LP",
        SkipNext: _skip,
        CutShort: lambda step: "go to the End Phase" if step.what == "turn" else "end the Battle Phase",
        ReplaceAttacker: lambda step: (
            filled("{by} makes the attack instead", step) + ("" if step.spends else " (the first one keeps its attack)")
        ),
        Afterwards: lambda step: f"then {sentence(step.steps)}",
        IfDone: lambda step: f"and if you do, {sentence(step.steps, after_condition=True)}",
        IfAble: lambda step: sentence(step.steps),
        EachPlayer: lambda step: f"each player in turn does this: {sentence(step.steps)}",
        If: _if,
        May: offer,
        Repeat: _repeat,
        Remember: "",  # the step that uses the number names it
        Declare: _declare,
        DeclareNumber: _declare_number,
        DeclareName: lambda step: f"{acting(step.by, 'declare')} the name of a {step.kind or 'card'}",
        ChooseZones: lambda step: spaced(
            "choose",
            step.up_to and "up to",
            counted(step.count, "free Monster Zone"),
            step.whose != EITHER and f"on {WHOSE[step.whose]} field",
        ),
        TossCoins: lambda step: f"toss {'a coin' if step.count == 1 else counted(step.count, 'coin')}",
        RollDice: lambda step: "roll a die" if step.count == 1 else f"roll {step.count} dice",
        Lapse: "end its effect",
        Impose: _impose,
        Give: _give,
        Copy: _copy,
        TakeControl: lambda step: spaced(
            f"take control of {objects(step)}{DURATION_WORDS[step.until]}", zone_words(step.zone)
        ),
        SwapControl: lambda step: filled("exchange control of {given} and {taken}", step) + DURATION_WORDS[step.until],
        Later: _later,
        Pay: lambda step: f"pay {quantity(step.points, 'LP')}",
        PayHalf: "pay half your LP",
        Gain: lambda step: f"{acting(step.who, 'gain')} {quantity(step.points, 'LP')}",
        Lose: lambda step: f"{acting(step.who, 'lose')} {quantity(step.points, 'LP')}",
        Burn: lambda step: spaced(step.to == YOU and "you", acting(step.to, "take"), quantity(step.points, "damage")),
        Win: lambda step: {"you": "you win the duel", "opponent": "you lose the duel"}.get(step.who, "it is a draw"),
        BattleNow: "{attacker} must attack {target} at once, in a special Battle Phase with no battle damage",
        NegateLink: lambda step: spaced("negate the", step.part, step.destroy and "and destroy that card"),
        NegateChain: "negate every other Spell or Trap Card and monster effect in this chain, and destroy those cards",
        Retarget: lambda step: (
            filled("{to} takes the place of ", step)
            + (f"the {phrase(step.instead_of, '')} that it targets" if step.instead_of else "its first target")
        ),
        NegateSummon: lambda step: f"negate the Summon and {_FATES[step.to]}",
        SetLife: lambda step: (
            f"the LP of {'each player' if step.who == EITHER else WHO[step.who]} become {step.points}"
        ),
        Fight: "{attacker} battles {target} at once, going straight to damage calculation",
        UseAsOwn: lambda step: (
            f"activate {mention(step.what)}, with no chain link of its own"
            if step.activating
            else f"use {mention(step.what)} as if you had played it"
        ),
        UseEffectOf: lambda step: (
            f"do as {mention(step.what)} does, with no cost and with targets of its own"
            + (" that are picked on resolution" if step.targets_late else "")
        ),
        Rewrite: lambda step: f"that effect becomes this, for its own player: {sentence(step.steps)}",
        RepeatNextBattlePhase: lambda step: f"{WHOSE[step.who]} next Battle Phase is conducted twice",
        NegateAttack: "negate the attack",
        Redirect: lambda step: (
            f"the attacker battles {mention(step.to)} instead" if step.to else "it becomes a direct attack"
        ),
        AttackAgain: lambda step: spaced(
            f"{step.by} may make {'another' if step.again_and_again else 'a second'} attack in a row",
            step.on and f"on {step.on}",
        ),
    }
)
