"""The English of steps that act on cards and Decks, Summons among them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from ygo_fsm.core.english import listed
from ygo_fsm.games.yugioh.english.conditions import quantity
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
from ygo_fsm.games.yugioh.english.grammar import WHOSE, acting, counted, ordinal, spaced, with_article
from ygo_fsm.games.yugioh.english.narration import EXCAVATED
from ygo_fsm.games.yugioh.english.sentences import sentence
from ygo_fsm.games.yugioh.model.terms import (
    EITHER,
    FIELD,
    OPPONENT,
    STANCE_WORDS,
    YOU,
    Stance,
    counter_name,
)
from ygo_fsm.games.yugioh.syntax.filters import ANY, SELF, Both, Filter
from ygo_fsm.games.yugioh.vocabulary.attaching import (
    AddCounters,
    AttachAsMaterial,
    Bind,
    ClearCounters,
    Detach,
    Equip,
    RemoveCounters,
)
from ygo_fsm.games.yugioh.vocabulary.borrowing import ForceActivation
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
from ygo_fsm.games.yugioh.vocabulary.choices import CardStep, Pick
from ygo_fsm.games.yugioh.vocabulary.deck_steps import Draw, Excavate, Mill, ShuffleDecks, SwapDeckAndGraveyard
from ygo_fsm.games.yugioh.vocabulary.extra_materials import UseAsMaterials, XyzMaterials
from ygo_fsm.games.yugioh.vocabulary.filters import In, MaterialOf
from ygo_fsm.games.yugioh.vocabulary.materials import UseForSummon
from ygo_fsm.games.yugioh.vocabulary.memories import Mark, Note, NoteName, Schedule, Tag
from ygo_fsm.games.yugioh.vocabulary.normal_summons import NormalSummon, SummonByProcedure, UseNormalSummon
from ygo_fsm.games.yugioh.vocabulary.particulars import TopOfDeck
from ygo_fsm.games.yugioh.vocabulary.relocating import ChangeZone, ReturnToField
from ygo_fsm.games.yugioh.vocabulary.summon_steps import FACE_UP, SpecialSummon, Tokens
from ygo_fsm.games.yugioh.vocabulary.synchro_materials import SynchroMaterials
from ygo_fsm.games.yugioh.vocabulary.values import NoteOf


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
        zone_words(step.zone),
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


def zone_words(demand: Filter | None) -> str:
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
        UseNormalSummon: "use up your Normal Summon",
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
