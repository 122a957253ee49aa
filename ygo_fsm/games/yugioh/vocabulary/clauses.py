"""The other clauses of a card: its continuous effects, how it may be Summoned, and facts about it."""

from collections.abc import Mapping, Sequence
from dataclasses import field
from typing import ClassVar, Literal

from ygo_fsm.files.errors import InputError
from ygo_fsm.games.yugioh.model.spec import Ability, Spec
from ygo_fsm.games.yugioh.model.terms import NO_LIMIT, YOU, Method, Stance, Who, Zone
from ygo_fsm.games.yugioh.syntax.filters import ANY, Filter
from ygo_fsm.games.yugioh.syntax.grants import Grant
from ygo_fsm.games.yugioh.syntax.steps import Step
from ygo_fsm.games.yugioh.syntax.values import Amount, Condition
from ygo_fsm.games.yugioh.vocabulary.conditions import NEVER
from ygo_fsm.games.yugioh.vocabulary.effects import Clause
from ygo_fsm.games.yugioh.vocabulary.extra_materials import LinkMaterials, OnTop, UseAsMaterials, XyzMaterials
from ygo_fsm.games.yugioh.vocabulary.grants import HasEffectsOf
from ygo_fsm.games.yugioh.vocabulary.materials import UseForSummon
from ygo_fsm.games.yugioh.vocabulary.summon_steps import ATTACK, FACE_UP
from ygo_fsm.games.yugioh.vocabulary.synchro_materials import SynchroMaterials


class WhileFaceUp(Clause):
    """Continuous effects, which apply while the card is face-up on the field and not negated."""

    grants: Sequence[Grant]

    def install(self, spec: Spec) -> None:
        spec.grants += self.grants


class WhileEquipCard(WhileFaceUp):
    """Continuous effects of a monster that has made itself an Equip Card."""

    def install(self, spec: Spec) -> None:
        spec.equip_grants += self.grants


class WhileScale(WhileEquipCard):
    """Continuous effects of a Pendulum Monster in a Pendulum Zone."""


class AsMaterial(Clause):
    """A monster that holds this card as material, and fits `holder` as it is printed, has these clauses."""

    holder: Filter
    clauses: Sequence[Clause]

    def install(self, spec: Spec) -> None:
        spec.traits["as material"] = self
        for clause in self.clauses:
            if isinstance(clause, WhileFaceUp):
                spec.zone_grants += [(("material",), grant) for grant in clause.grants]
            else:
                spec.lent.append(ability := Ability.of(clause, spec.facts))
                ability.id = ability.counts_as = f"lent {ability.id}"
        if spec.lent:
            spec.zone_grants.append((("material",), HasEffectsOf(spec.name, lent=True)))


class WhileIn(Clause):
    """What holds while the card is in certain zones, and not face-down there. It cannot be negated."""

    zones: tuple[Zone, ...]
    grants: Sequence[Grant]

    def install(self, spec: Spec) -> None:
        spec.zone_grants += [(tuple(self.zones), grant) for grant in self.grants]


class WhileFaceDown(Clause):
    """What holds while it is a face-down monster. It cannot be negated."""

    grants: Sequence[Grant]

    def install(self, spec: Spec) -> None:
        spec.zone_grants += [(("set",), grant) for grant in self.grants]


class AlwaysNamed(Clause):
    """For the rules it has another name, wherever it is."""

    name: str

    def install(self, spec: Spec) -> None:
        spec.known_as = self.name


class AlsoNamed(Clause):
    """It has a second name, wherever it is."""

    name: str

    def install(self, spec: Spec) -> None:
        spec.also_named = self.name


class SummonsItself(Clause, kw_only=True):
    """A Special Summon that starts no chain, from the hand or Extra Deck. A card may have several.

    It may go `to` the opponent's field, and remember `notes`. Cards that the cost put `into="bound"` are its `HOST`.
    """

    when: Condition | None = None
    cost: Sequence[Step] = ()
    positions: tuple[Stance, ...] = FACE_UP
    method: Method = "special"
    where: tuple[Zone, ...] = ("hand", "extra")
    to: Who = YOU
    notes: Mapping[str, Amount] = field(default_factory=dict)

    def install(self, spec: Spec) -> None:
        spec.procedures.append(self)


def synchro(
    tuner: Filter = ANY,
    others: Filter = ANY,
    at_least: int = 1,
    as_tuner: Filter | None = None,
    at_most: int = NO_LIMIT,
    including: Filter | None = None,
    tuners_too: bool = False,
) -> SummonsItself:
    """A Synchro Summon, of one Tuner and `at_least` so many non-Tuners. Another monster may count `as_tuner`."""
    return SummonsItself(
        cost=[UseForSummon(SynchroMaterials(tuner, others, at_least, as_tuner, at_most, including, tuners_too))],
        method="synchro",
    )


def xyz(
    count: int,
    what: Filter = ANY,
    or_more: bool = False,
    alike_in: Literal["rank"] | None = None,
    on_top: OnTop | None = None,
) -> SummonsItself:
    """An Xyz Summon, of so many monsters whose Level is this card's Rank; or `on_top` of a single one."""
    materials = XyzMaterials(what, count, NO_LIMIT if or_more else count, alike_in=alike_in, on_top=on_top)
    return SummonsItself(cost=[UseAsMaterials(materials)], method="xyz", where=("extra",))


def link(
    count: int,
    what: Filter = ANY,
    or_more: bool = False,
    including: Filter | None = None,
    alike_in: Literal["type"] | None = None,
    different_names: bool = False,
) -> SummonsItself:
    """A Link Summon, of so many monsters that add up to this card's rating."""
    materials = LinkMaterials(what, count, NO_LIMIT if or_more else count, including, alike_in, different_names)
    return SummonsItself(cost=[UseAsMaterials(materials)], positions=ATTACK, method="link", where=("extra",))


class Trait(Clause, abstract=True):
    """A fact about a card that holds wherever it is, and cannot be negated."""

    key: ClassVar[str]

    def install(self, spec: Spec) -> None:
        if spec.traits.setdefault(self.key, self) != self:
            raise InputError(f"{spec.name}: it has {type(self).__name__} twice; say both things in one")


class NoNormalSummon(Trait):
    """It cannot be Normal Summoned, nor Set unless it `may_be_set`."""

    key = "no normal summon"
    may_be_set: bool = False


class SpecialSummonOnlyIf(Trait):
    """An effect may Special Summon it only if a condition holds, read as that effect would with this card as `IT`;
    `or_by` one of these kinds of Summon."""

    key = "special summon"
    condition: Condition = NEVER
    or_by: tuple[Method, ...] = ()
    from_graveyard: Sequence[Step] = ()
    """In place of those: what its Summoner must do first, as that effect resolves, to Summon it from a Graveyard."""


class WithoutTribute(Trait):
    """It may be Normal Summoned or Set with no Tribute, or with so many `tributes`. It then has `drawback`."""

    key = "without tribute"
    when: Condition | None = None
    drawback: Grant | None = None
    tributes: int = 0
    may_be_set: bool = True


class NeedsTributes(Trait):
    """Its Normal Summon takes so many Tributes, and it cannot be Set. From `either_side`, it goes to that side."""

    key = "tributes"
    count: int
    either_side: bool = False
    may_be_set: bool = False
    """Whether it can be Set after all, with the Tributes that its Level asks for."""
    set_alike: bool = False
    """Whether such a Set takes `count` Tributes too."""


class SetsAsSpell(Trait):
    """It may be Set from the hand in a Spell & Trap Zone, where it is a Spell."""

    key = "sets as spell"


class SummonedOnlyIf(Trait):
    """It can be Summoned, by one of `methods` if any are named, only if a condition holds for its Summoner."""

    key = "summoned only if"
    condition: Condition
    methods: tuple[Method, ...] = ()
    face_up_only: bool = False
    """Whether an effect may Summon it face-down all the same."""


class CountsAsTwoTributes(Trait):
    """It may count twice for the Tribute Summon of a monster that fits, unless its effects are negated."""

    key = "two tributes"
    what: Filter


class WholeRitualTribute(Trait):
    """It may be the only Tribute for a Ritual Monster that fits, unless its effects are negated."""

    key = "whole ritual tribute"
    what: Filter


class FusionSubstitute(Trait):
    """Outside the Deck it may stand in for one named Fusion Material, unless its effects are negated."""

    key = "fusion substitute"


class CannotBeNegated(Trait):
    """Neither its activation nor its effects can be negated."""

    key = "cannot be negated"


class Fusion(Trait):
    """A Fusion Monster's materials. With `more`, the last may be used any number of times."""

    key = "fusion"
    materials: Sequence[Filter]
    more: bool = False
    substitutes: bool = True


class NoFusionMaterial(Trait):
    """It cannot be used as Fusion Material."""

    key = "no fusion material"


class AsTuner(Trait, kw_only=True):
    """What a Tuner asks of the Synchro Monster and of the other materials, or which Tuners it `stands_in_for`."""

    key = "as tuner"
    only_for: Filter = ANY
    others: Filter = ANY
    stands_in_for: str = ""
    other_in_hand: bool = False
    """Whether the only other material is a monster in the hand."""


class HoldsCounters(Clause):
    """It can hold so many counters of a kind. Negating it takes them off."""

    counter: str
    most: int

    def install(self, spec: Spec) -> None:
        spec.traits[f"holds {self.counter}"] = self.most


class StaysOnField(Clause):
    """It stays on the field once activated. Unlike a Continuous card, it resolves even if it has left by then."""

    unless_negated: bool = False

    def install(self, spec: Spec) -> None:
        spec.stays = spec.traits["resolves off the field"] = True
        if self.unless_negated:
            spec.traits["goes if negated"] = True


class IgnoresSealedGraveyard(Trait):
    """`SealsGraveyard` does not stop it."""

    key = "ignores sealed graveyard"
