"""The English of whole clauses."""

from collections.abc import Sequence
from itertools import groupby

from ygo_fsm.core.english import listed
from ygo_fsm.games.yugioh.english.cards import summoned
from ygo_fsm.games.yugioh.english.filters import a_monster, phrase, says
from ygo_fsm.games.yugioh.english.grammar import counted, spaced
from ygo_fsm.games.yugioh.english.grants import about, is_plain_ban, several_bans
from ygo_fsm.games.yugioh.english.narration import narrated
from ygo_fsm.games.yugioh.english.sentences import sentence
from ygo_fsm.games.yugioh.model.terms import (
    LIMIT_WORDS,
    NO_LIMIT,
    STANCE_WORDS,
    TIMING_WORDS,
    ZONE_WORDS,
    Zone,
    counter_name,
)
from ygo_fsm.games.yugioh.syntax.filters import ANY
from ygo_fsm.games.yugioh.syntax.grants import Grant
from ygo_fsm.games.yugioh.vocabulary.battle_triggers import Battles
from ygo_fsm.games.yugioh.vocabulary.borrowing import CopyLink, UseEffectOf
from ygo_fsm.games.yugioh.vocabulary.chain_grants import NoResponse
from ygo_fsm.games.yugioh.vocabulary.clauses import (
    AlsoNamed,
    AlwaysNamed,
    AsMaterial,
    AsTuner,
    CannotBeNegated,
    CountsAsTwoTributes,
    Fusion,
    FusionSubstitute,
    HoldsCounters,
    IgnoresSealedGraveyard,
    NeedsTributes,
    NoFusionMaterial,
    NoNormalSummon,
    SetsAsSpell,
    SpecialSummonOnlyIf,
    StaysOnField,
    SummonedOnlyIf,
    SummonsItself,
    WhileEquipCard,
    WhileFaceDown,
    WhileFaceUp,
    WhileIn,
    WhileScale,
    WholeRitualTribute,
    WithoutTribute,
)
from ygo_fsm.games.yugioh.vocabulary.conditions import NEVER, Source
from ygo_fsm.games.yugioh.vocabulary.effects import (
    Activate,
    AtWill,
    Effect,
    ForcedQuick,
    Ignition,
    Immediate,
    Mandatory,
    Optional,
    OptionalIf,
    Quick,
    QuickIf,
)
from ygo_fsm.games.yugioh.vocabulary.filters import Named
from ygo_fsm.games.yugioh.vocabulary.grants import Cannot
from ygo_fsm.games.yugioh.vocabulary.lasting_steps import Impose
from ygo_fsm.games.yugioh.vocabulary.particulars import IT
from ygo_fsm.games.yugioh.vocabulary.relocating import MayStayAsSpell

_TITLES = {
    Activate: "Activate",
    Ignition: "Ignition Effect",
    Quick: "Quick Effect",
    ForcedQuick: "Mandatory Quick Effect",
    AtWill: "At will, without a chain",
    Mandatory: "Mandatory trigger",
    Optional: "Optional trigger",
    Immediate: "Without a chain",
}
_PLACES = {"banished": "while banished", "spell": "as an Equip Card", "monster": "on the field"}


def _place(effect: Effect, zone: Zone) -> str:
    if zone == "spell" and effect.id.startswith("scale"):
        return "in a Pendulum Zone"
    return _PLACES.get(zone) or f"from the {ZONE_WORDS[zone]}"


def _effect(effect: Effect) -> str:
    on, when, still, activation, do = narrated((effect.on, effect.when, effect.still, effect.activation, effect.do))
    if isinstance(effect, Activate) and effect.id == "scale":
        return spaced("It may be activated as a Pendulum Scale", when and f"if {when}") + "."
    silencing = [step for step in activation if isinstance(step, Impose) and isinstance(step.grant, NoResponse)]
    notes = [
        effect.mode and f"choice {effect.mode}",
        isinstance(effect, OptionalIf | QuickIf) and "cannot miss the timing",
        effect.either_player and "for either player",
        effect.face_down and "while face-down",
        (effect.in_damage_step or (effect.also and "fast_effects" not in effect.also)) and "in the Damage Step too",
        effect.despite_negation and "even if it is negated",
        effect.counts_as_continuous and "no card can answer it",
        listed([_place(effect, zone) for zone in effect.where], "or"),
        LIMIT_WORDS.get(str(effect.limit)),
    ]
    title = next((_TITLES[kind] for kind in type(effect).__mro__ if kind in _TITLES), "Effect")
    remarks = ", ".join(str(note) for note in notes if note)
    terms = [spaced(title, remarks and f"({remarks})"), TIMING_WORDS.get(str(effect.during)), on]
    lasting = still and f"{still} (also on resolution)"
    if conditions := " and ".join(str(each) for each in (when != still and when, lasting) if each):
        terms.append(f"{'and' if isinstance(on, Battles) else 'if'} {conditions}")
    paid = sentence(
        [step for step in activation if not (isinstance(step, CopyLink | UseEffectOf) or step in silencing)]
    )
    body = "; ".join(filter(None, [paid, sentence(do), sentence(silencing)])) or "it stays face-up on the field"
    return f"{', '.join(str(term) for term in terms if term)}: {body}."


def _summons_itself(clause: SummonsItself) -> str:
    if clause.method in ("xyz", "link"):
        return f"{clause.method.title()} Summon: {sentence(clause.cost)}."
    stance = len(clause.positions) == 1 and f"in {STANCE_WORDS[clause.positions[0]]}"
    place = "hand" not in clause.where and f"from the {listed([ZONE_WORDS[zone] for zone in clause.where], 'or')}"
    title = spaced(
        f"{clause.method.title()} Summon",
        place,
        clause.to == "opponent" and "to your opponent's field",
        stance,
        clause.method == "special" and "(no chain)",
    )
    when, cost = f", if {clause.when}" if clause.when else "", f": {sentence(clause.cost)}" if clause.cost else ""
    return f"{title}{when}{cost}."


def _only_if(clause: SpecialSummonOnlyIf) -> str:
    if clause.from_graveyard:
        return f"To Special Summon it from a Graveyard, a player must first {sentence(clause.from_graveyard)}."
    if isinstance(clause.condition, Source) and not clause.or_by:
        return f"Only the effect of {phrase(clause.condition.what)} may Special Summon it."
    ways = [] if clause.condition == NEVER else [f"if {clause.condition}"]
    ways += [f"as a {method.title()} Summon" for method in clause.or_by]
    return f"An effect may Special Summon it only {' or '.join(ways)}." if ways else "No effect may Special Summon it."


def _without_tribute(clause: WithoutTribute) -> str:
    drawback = f", but then {about(clause.drawback, IT)}" if clause.drawback else ""
    tributes = counted(clause.tributes, "Tribute") if clause.tributes else "no Tribute"
    terms = spaced(clause.may_be_set and "or Set", "with", tributes, clause.when and f"if {clause.when}")
    return f"It may be Normal Summoned {terms}{drawback}."


def _fusion(clause: Fusion) -> str:
    materials = [phrase(kind, "" if isinstance(kind, Named) else "a ") for kind in clause.materials]
    if clause.more:
        materials[-1] = phrase(clause.materials[-1], "1 or more ", plural=True)
    return f"Fusion Materials: {' + '.join(materials)}{'' if clause.substitutes else ', and no substitute'}."


def _as_tuner(clause: AsTuner) -> str:
    terms = [
        clause.only_for != ANY and f"it can make only {phrase(clause.only_for, 'a ')}",
        clause.others != ANY and f"each other material must be {phrase(clause.others, 'a ')}",
        clause.other_in_hand and "the only other material is a monster in the hand",
        clause.stands_in_for and f'it can only stand in for a "{clause.stands_in_for}" Tuner that the monster names',
    ]
    return f"As Synchro Material, {listed(filter(None, terms))}."


def _holds(clause: HoldsCounters) -> str:
    most = "any number of" if clause.most == NO_LIMIT else clause.most
    return f"It can hold {counted(most, counter_name(clause.counter))}."


def _same_ban(grant: Grant) -> object:
    """Bans on the same cards are said together."""
    return isinstance(grant, Cannot) and is_plain_ban(grant) and (grant.what, grant.while_)


def _while(title: str, grants: Sequence[Grant]) -> str:
    runs = groupby(grants, lambda grant: _same_ban(grant) or grant)
    return f"{title}: {'; '.join(several_bans(list(run)) for _, run in runs)}."


def _while_in(clause: WhileIn) -> str:
    words = _PLACES | {"spell": "in a Spell & Trap Zone"}
    places = listed([words.get(zone) or f"in the {ZONE_WORDS[zone]}" for zone in clause.zones], "or")
    return _while("Wherever it is" if len(clause.zones) > 4 else f"While {places}", clause.grants)


says(
    {
        Effect: _effect,
        WhileFaceUp: lambda clause: _while("While face-up", clause.grants),
        WhileEquipCard: lambda clause: _while("While it is an Equip Card", clause.grants),
        WhileScale: lambda clause: _while("While in a Pendulum Zone", clause.grants),
        AsMaterial: lambda clause: (
            f"While it is a material of {a_monster(clause.holder)}, that monster has this:"
            f" {' '.join(map(str, clause.clauses))}"
        ),
        NeedsTributes: lambda clause: (
            f"{'Its' if clause.may_be_set else 'It cannot be Set, and its'} Normal Summon"
            f"{' or Set' * clause.set_alike} takes "
            f"{clause.count} Tribute{'' if clause.count == 1 else 's'}"
            f"{' from one player and goes to that field' if clause.either_side else ''}."
        ),
        MayStayAsSpell: "If it is destroyed face-up in a Monster Zone, it may stay on the field as a Continuous Spell.",
        SetsAsSpell: "It may be Set from the hand as a Spell.",
        WhileIn: _while_in,
        WhileFaceDown: lambda clause: _while("While face-down", clause.grants),
        AlwaysNamed: 'Its name is always "{name}".',
        AlsoNamed: 'It is always also named "{name}".',
        SummonsItself: _summons_itself,
        NoNormalSummon: lambda clause: (
            f"It cannot be Normal Summoned{', but it can be Set' if clause.may_be_set else ' or Set'}."
        ),
        SpecialSummonOnlyIf: _only_if,
        WithoutTribute: _without_tribute,
        SummonedOnlyIf: lambda clause: (
            f"It cannot be {summoned(clause.methods)}."
            if clause.condition == NEVER
            else f"It can be {summoned(clause.methods)} only if {clause.condition}."
        ),
        WholeRitualTribute: lambda clause: f"It may be the only Tribute to Ritual Summon {a_monster(clause.what)}.",
        CountsAsTwoTributes: lambda clause: f"It may count as two Tributes for {a_monster(clause.what)}.",
        FusionSubstitute: "It may stand in for one named Fusion Material, if the others are the right ones.",
        CannotBeNegated: "Its activation and its effects cannot be negated.",
        Fusion: _fusion,
        NoFusionMaterial: "It cannot be used as Fusion Material.",
        AsTuner: _as_tuner,
        HoldsCounters: _holds,
        StaysOnField: lambda clause: (
            f"It stays on the field once activated{', unless negated' if clause.unless_negated else ''}."
        ),
        IgnoresSealedGraveyard: "An effect that seals the Graveyards does not stop it.",
    }
)
