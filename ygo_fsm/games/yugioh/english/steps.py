"""The English of single steps."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from ygo_fsm.core.english import listed
from ygo_fsm.games.yugioh.engine.lasting import Lapse
from ygo_fsm.games.yugioh.english.conditions import quantity, things
from ygo_fsm.games.yugioh.english.filters import (
    a_monster,
    filled,
    is_plural,
    mention,
    one_by_one,
    part,
    phrase,
    predicate,
    says,
)
from ygo_fsm.games.yugioh.english.grammar import WHO, WHOSE, acting, belonging, counted, ordinal, spaced, with_article
from ygo_fsm.games.yugioh.english.grants import with_condition
from ygo_fsm.games.yugioh.english.narration import EXCAVATED
from ygo_fsm.games.yugioh.english.sentences import offer, sentence
from ygo_fsm.games.yugioh.english.triggers import timing_words
from ygo_fsm.games.yugioh.model.terms import (
    DURATION_WORDS,
    EITHER,
    FIELD,
    OPPONENT,
    STANCE_WORDS,
    YOU,
    Stance,
    counter_name,
)
from ygo_fsm.games.yugioh.syntax.filters import ANY, SELF, Both, Filter
from ygo_fsm.games.yugioh.syntax.grants import Interception
from ygo_fsm.games.yugioh.syntax.values import Value
from ygo_fsm.games.yugioh.vocabulary.attaching import (
    AddCounters,
    AttachAsMaterial,
    Bind,
    ClearCounters,
    Detach,
    Equip,
    RemoveCounters,
)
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
from ygo_fsm.games.yugioh.vocabulary.borrowing import CopyLink, ForceActivation, UseAsOwn, UseEffectOf
from ygo_fsm.games.yugioh.vocabulary.card_steps import (
    Banish,
    ChangePosition,
    Choose,
    Destroy,
    Discard,
    FaceUpInDeck,
    Look,
    PlaceFaceUp,
    Reveal,
    Search,
    Send,
    SetSpellOrTrap,
    ShuffleOnField,
    Take,
    Target,
    ToDeck,
    ToExtraDeck,
    ToHand,
    Tribute,
)
from ygo_fsm.games.yugioh.vocabulary.chain_grants import NoResponse
from ygo_fsm.games.yugioh.vocabulary.choices import CardStep, Pick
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
from ygo_fsm.games.yugioh.vocabulary.deck_steps import Draw, Excavate, Mill, ShuffleDecks, SwapDeckAndGraveyard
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
from ygo_fsm.games.yugioh.vocabulary.extra_materials import UseAsMaterials, XyzMaterials
from ygo_fsm.games.yugioh.vocabulary.filters import In, MaterialOf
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
from ygo_fsm.games.yugioh.vocabulary.materials import SynchroMaterials, UseForSummon
from ygo_fsm.games.yugioh.vocabulary.memories import Mark, Note, NoteName, Schedule, Tag
from ygo_fsm.games.yugioh.vocabulary.normal_summons import NormalSummon, SummonByProcedure, UseNormalSummon
from ygo_fsm.games.yugioh.vocabulary.particulars import TopOfDeck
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
from ygo_fsm.games.yugioh.vocabulary.relocating import ChangeZone, ReturnToField
from ygo_fsm.games.yugioh.vocabulary.summon_steps import FACE_UP, SpecialSummon, Tokens
from ygo_fsm.games.yugioh.vocabulary.values import NoteOf

_COPIED = {"atk": "original ATK", "defense": "original DEF", "attribute": "Attribute", "level": "Level"}
_COPIED |= {"one activation": "activated effects, to use one once,"}
_FATES = {
    None: "destroy that monster",
    "hand": "return that monster to the hand",
    "deck": "shuffle that monster into the Deck",
    "banished": "banish that monster",
}


def objects(step: CardStep) -> str:
    return mention(step.what, taken=step.relocates)


def _discard(step: Discard) -> str:
    what, whose, end = step.what, step.hand, step.to_graveyard and "to the Graveyard"
    among = what.among if isinstance(what, Pick) else what
    if whose is None or not isinstance(among, Filter):
        return spaced("discard", objects(step), end)
    rest = tuple(each for each in among.conjuncts() if not isinstance(each, In))
    kind = Both(() if rest == (~SELF,) else rest)
    if not isinstance(what, Pick):
        return spaced(acting(whose, "discard"), mention(kind), f"in {'your' if whose == YOU else 'their'} hand", end)
    picker = whose == OPPONENT and what.by == YOU and not what.at_random and "of your choice"
    return spaced(acting(whose, "discard"), mention(replace(what, among=kind, by=YOU)), picker, end)


def _to_hand(step: ToHand) -> str:
    is_new = step.origins() - set(FIELD) or "excavated" in step.what.needs or EXCAVATED in step.what.walk()
    return f"{'add' if is_new else 'return'} {objects(step)} to the hand"


def _to_deck(step: ToDeck) -> str:
    if step.on_top and isinstance(step.what, Pick) and isinstance(step.what.among, TopOfDeck) and not step.what.least:
        return "put them back in any order"
    if step.on_top or step.on_bottom:
        return f"put {objects(step)} {'on top' if step.on_top else 'at the bottom'} of the Deck"
    return f"shuffle {objects(step)} into the Deck"


def _destroy(step: Destroy) -> str:
    it = "them" if is_plural(step.what) else "it"
    fate = {"graveyard": "", "banished": f"and banish {it}", "deck": f"and put {it} on top of the Deck"}
    return spaced("destroy", mention(step.what), fate[step.to])


def _change_position(step: ChangePosition) -> str:
    what = objects(step)
    change = f"change {what} to {STANCE_WORDS[step.to]}" if step.to else f"change the battle position of {what}"
    if step.keeps_stance:
        return f"turn {what} face-down in the same battle position"
    return change if step.flip_effects else f"{change} (with no Flip Effect)"


def _add_counters(step: AddCounters) -> str:
    unit = counter_name(step.counter)
    holders = step.counter == "spell" and not any(getattr(word, "definite", False) for word in step.what.walk())
    count = with_article("a ", unit) if step.count == 1 else quantity(step.count, f"{unit}s", unit)
    return spaced("put", count, "on", objects(step), holders and "that can hold one")


def _remove_counters(step: RemoveCounters) -> str:
    unit = counter_name(step.counter)
    count = f"all {unit}s" if step.count is None else quantity(step.count, f"{unit}s", unit)
    cards = phrase(step.what, plural=True) if step.in_all and isinstance(step.what, Filter) else objects(step)
    return f"remove {count} from {cards}"


def _note(step: Note) -> str:
    noted = NoteOf(step.name)
    if step.name == "materials":  # as a Summon does, without saying so
        return ""
    return f"add 1 to {noted}" if step.value == noted + 1 else f"set {noted} to {step.value}"


def _mill(step: Mill) -> str:
    whose = "each" if step.who == EITHER else WHOSE[step.who]
    if isinstance(step.count, int):
        return f"send the top {'card' if step.count == 1 else f'{step.count} cards'} of {whose} Deck to the Graveyard"
    return f"send {quantity(step.count, 'cards', 'card')} from the top of {whose} Deck to the Graveyard"


def _excavate(step: Excavate) -> str:
    if step.until:
        wanted = Pick(step.until, step.finds, step.finds)
        return f"excavate cards from your Deck until you find {mention(wanted)}"
    return f"excavate the top {counted(step.count, 'card')} of your Deck"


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


def _stance(positions: Sequence[Stance]) -> str:
    return "" if tuple(positions) == FACE_UP else f"in {' or '.join(STANCE_WORDS[each] for each in positions)}"


def _special_summon(step: SpecialSummon) -> str:
    form, noted = step.form, [name for name in step.notes if name != "materials"]
    shape = form and spaced(
        form.level and f"Level {form.level}",
        form.attribute,
        form.type,
        "Effect Monster" if "effect" in form.subkinds else "Normal Monster",
    )
    words = spaced(
        f"{step.method.title()} Summon {objects(step)}",
        form and f"as {with_article('a ', str(shape))} ({form.atk}/{form.defense})",
        form and "trap" in form.subkinds and "that is still a Trap",
        step.to == OPPONENT and "to your opponent's field",
        _stance(step.positions),
        _zone(step.zone),
        step.ignoring_conditions and "whatever its own conditions",
        step.as_if_by and f'as if by a "{step.as_if_by}" monster',
    )
    return f"{words}, noting the {listed(noted)}" if noted else words


def _tokens(step: Tokens) -> str:
    like = (
        step.like
        and f"with the {'original ' * step.originally}Level, Type, Attribute, ATK and DEF of {mention(step.like)}"
    )
    side = step.to == OPPONENT and "to your opponent's field"
    return spaced(
        "Special Summon", quantity(step.count, f"{step.name}s", step.name), like, side, _stance(step.positions)
    )


def _equip(step: Equip) -> str:
    kept = step.only_on != ANY and f"(for as long as that monster {predicate(step.only_on.conjuncts())})"
    return spaced(f"equip {objects(step)} to {mention(step.to)}", step.as_its_own and "as if by its own effect", kept)


def _use(step: UseForSummon) -> str:
    if step.to == "banished":
        return f"banish {objects(step)}"
    if step.banishing:
        return f"use {objects(step)}, banishing {mention(step.banishing).removeprefix('all ')} among them"
    if step.tribute or isinstance(step.what, SynchroMaterials):
        return f"use {objects(step)}"
    return f"send {objects(step)} to the Graveyard"


def _detach(step: Detach) -> str:
    what = step.what
    if isinstance(what, Pick) and isinstance(what.among, MaterialOf) and what.least == what.most:
        return f"detach {quantity(what.most, 'materials', 'material')} from {phrase(what.among.what, 'a ')}"
    return f"detach {objects(step)}"


def _use_as_materials(step: UseAsMaterials) -> str:
    top = step.what.on_top if isinstance(step.what, XyzMaterials) else None
    if top is None:
        return f"use {step.what}"
    terms = spaced(top.limit and "once a turn", top.when and f"if {top.when}")
    price = f" (if so, {sentence(top.cost)})" if top.cost else ""
    return (
        f"use {step.what}; or{terms and f', {terms},'} put it on top of {a_monster(top.what)} and its materials{price}"
    )


def _zone(demand: Filter | None) -> str:
    words = part(demand).words if demand else ""
    return f"in a zone {words}" if words.startswith("that") else words


def card_steps(table: Mapping[Any, str]) -> None:
    """In these templates `{what}` comes "from" its place, if the step moves it."""
    for kind, template in table.items():
        says({kind: lambda step, template=template: filled(template, step, what=objects(step))})


card_steps(
    {
        Target: "target {what}",
        Reveal: "show {what}",
        PlaceFaceUp: "put {what} face-up on your field",
        ForceActivation: "make {what} activate if it is a Trap, destroying it if this is not its moment",
        Look: "look at {what}",
        Take: "add {what} to your own hand",
        Send: "send {what} to the Graveyard",
        Tribute: "Tribute {what}",
        Search: "add {what} to your hand",
        ShuffleOnField: "shuffle {what} on the field",
        Bind: "attach {what} to {to}",
        AttachAsMaterial: "put {what} under {to} as material",
        Tag: "tag {what}",
        ClearCounters: "remove all counters from {what}",
    }
)
says(
    {
        Choose: lambda step: (
            "" if isinstance(step.what, Filter) and step.what.conjuncts()[0].definite else f"choose {objects(step)}"
        ),
        Banish: lambda step: spaced("banish", objects(step), step.face_down and "face-down"),
        FaceUpInDeck: lambda step: f"shuffle {objects(step)} face-up into {WHOSE[step.whose]} Deck",
        Together: lambda step: sentence(step.steps),
        OneOf: lambda step: f"do one of these: {'; or '.join(map(str, step.options))}",
        ForEach: lambda step: f"for {phrase(step.what, 'each ')}, {sentence(step.steps)}",
        Until: lambda step: f"{sentence(step.steps)}, again and again until {step.condition}",
        UseNormalSummon: "use up your Normal Summon",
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
        Equip: _equip,
        Discard: _discard,
        ToHand: _to_hand,
        ToDeck: _to_deck,
        ToExtraDeck: lambda step: (
            f"put {objects(step)} face-up in the Extra Deck"
            if "deck" in step.origins()
            else f"return {objects(step)} to the Extra Deck"
        ),
        Destroy: _destroy,
        ChangePosition: _change_position,
        SetSpellOrTrap: lambda step: f"Set {mention(step.what, taken=True)}",
        AddCounters: _add_counters,
        RemoveCounters: _remove_counters,
        Mark: lambda step: re.sub(
            "that that (card|monster)", "that it", f"note that {one_by_one(step.what)} {step.name}"
        ),
        Schedule: lambda step: f"{one_by_one(step.what)} {step.name} in your {ordinal(step.nth)} Standby Phase",
        NoteName: "",
        Note: _note,
        Draw: lambda step: f"{acting(step.who, 'draw')} {quantity(step.count, 'cards', 'card')}",
        Mill: _mill,
        ShuffleDecks: lambda step: (
            "shuffle both Decks" if step.whose == EITHER else f"shuffle {WHOSE[step.whose]} Deck"
        ),
        Excavate: _excavate,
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
            f"take control of {objects(step)}{DURATION_WORDS[step.until]}", _zone(step.zone)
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
        ReturnToField: lambda step: spaced(
            "return",
            objects(step),
            "to the field in the same position" if step.was else "to your field in Attack Position",
        ),
        ChangeZone: lambda step: (
            f"move {objects(step)} to {'an adjacent' if step.adjacent else 'another'} free Monster Zone"
            + ("" if step.to is None else f" that has {step.to}")
        ),
        NormalSummon: lambda step: spaced(
            "Normal Summon or Set",
            objects(step),
            step.without_tributes and "with no Tribute",
            step.at_once and "(that Summon cannot be negated)",
        ),
        SwapDeckAndGraveyard: "each player's Deck and Graveyard change places",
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
        SpecialSummon: _special_summon,
        Tokens: _tokens,
        Detach: _detach,
        UseAsMaterials: _use_as_materials,
        SummonByProcedure: lambda step: spaced(
            f"{step.method.title()} Summon {objects(step)}", step.including and f"with {step.including} as a material"
        ),
        UseForSummon: _use,
    }
)
