"""Words for continuous effects."""

from collections.abc import Sequence
from dataclasses import field, replace
from functools import cached_property
from typing import Literal

from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.spec import Ability
from ygo_fsm.games.yugioh.model.terms import EITHER, Stance, Who
from ygo_fsm.games.yugioh.syntax.filters import ANY, Filter
from ygo_fsm.games.yugioh.syntax.grants import LAYERS, Grant
from ygo_fsm.games.yugioh.syntax.steps import Step
from ygo_fsm.games.yugioh.syntax.values import Amount
from ygo_fsm.games.yugioh.vocabulary.battle_triggers import Damage
from ygo_fsm.games.yugioh.vocabulary.card_steps import Destroy
from ygo_fsm.games.yugioh.vocabulary.chain_triggers import WouldResolve
from ygo_fsm.games.yugioh.vocabulary.control_steps import IfAble
from ygo_fsm.games.yugioh.vocabulary.filters import AttachedTo, on_field, subkind
from ygo_fsm.games.yugioh.vocabulary.interceptions import Instead, Prevent, would_lose_battle
from ygo_fsm.games.yugioh.vocabulary.particulars import IT, THAT
from ygo_fsm.games.yugioh.vocabulary.values import ATK, DEF, Stat

Forbidden = Literal[
    "attack",
    "declare_attack",
    "attack_directly",
    "be_attacked",
    "be_destroyed_by_battle",
    "take_battle_damage",
    "change_position",
    "switch_control",
    "be_tributed",
    "be_tributed_for_summon",
    "be_tributed_for_face_up_summon",
    "be_tributed_except_for_summon",
    "be_used_as_cost",
    "be_targeted_to_destroy",
    "be_returned_to_deck",
    "be_fusion_summoned",
    "be_negated",
    "be_sent_from_deck",
    "be_fusion_material",
    "be_synchro_material",
    "be_xyz_material",
    "be_link_material",
    "be_added_from_deck",
    "be_banished",
    "be_targeted",
    "be_sole_target",
    "be_picked",
    "be_only_victim",
    "be_discarded_as_cost",
    "be_face_down",
    "be_activated",
    "activate_effects",
    "be_set",
    "be_summoned",
    "be_normal_summoned",
    "be_flip_summoned",
    "be_special_summoned",
    "summon_itself",
    "special_summon_twice",
    "draw",
    "normal_draw",
    "turn",
    "draw_phase",
    "standby_phase",
    "main_phase_1",
    "battle_phase",
    "main_phase_2",
]


_OF_A_PLAYER = ("be_activated", "activate_effects")


class Stats(Grant):
    """Changes ATK or DEF. `original` comes first; `added` and `fixed` follow, oldest first; `halved` comes last.

    `base` is what gains add to, without being the original value. `halved_now` takes its turn among the gains.
    After all those come `added_last`, `final` and `at_most`.
    An amount may speak of each monster as `IT`. One that reads ATK or DEF sees them after every grant that does not.
    """

    topic = "stats"
    layer: Literal["original", "base", "added", "fixed", "halved_now", "halved", "added_last", "final", "at_most"]
    atk: Amount | None = None
    defense: Amount | None = None

    @cached_property
    def layer_number(self) -> int:
        reads_stats = any(isinstance(word, Stat) and word.name in ("atk", "defense") for word in self.walk())
        return LAYERS.index("stats read from stats" if reads_stats else "stats") + 1


class Exchanged(Stats):
    """The class that `StatsSwapped` stands for. It reads ATK and DEF as the older grants leave them."""

    layer_number = LAYERS.index("stats") + 1


class StatsSwapped(Grant):
    """Its present ATK and DEF change places."""

    def stands_for(self) -> Sequence[Grant]:
        return [Exchanged("fixed", DEF(IT), ATK(IT), what=self.what & ~subkind("link"), while_=self.while_)]


class Becomes(Grant):
    """Changes a characteristic `to` something; or adds that, `as_well`. Off the field, `what` must name the place.

    A subkind is always added, except that `normal` and `effect` replace one another.
    """

    aspect: Literal["subkind", "name", "type", "attribute", "level", "scale"]
    to: str | Amount
    as_well: bool = False

    @property
    def topic(self) -> str:
        return self.aspect


class HasLevel(Grant):
    """Its Level becomes a number."""

    level: Amount

    def stands_for(self) -> Sequence[Grant]:
        return [Becomes("level", self.level, what=self.what, while_=self.while_)]


class HasName(Grant):
    """Its name becomes another."""

    name: str

    def stands_for(self) -> Sequence[Grant]:
        return [Becomes("name", self.name, what=self.what, while_=self.while_)]


class AlsoAttribute(Grant):
    """It has another Attribute as well as its own."""

    attribute: str

    def stands_for(self) -> Sequence[Grant]:
        return [Becomes("attribute", self.attribute, as_well=True, what=self.what, while_=self.while_)]


class HasEffectsOf(Grant):
    """For `Give`: the monster gains the effects that are printed on another card."""

    topic = "effects"
    copies: str
    lent: bool = False
    """Whether they are those that the card gives as a material."""
    once: bool = False
    """Whether it gains only those that make a chain link, until it has used one."""

    def abilities(self, duel: Duel) -> Sequence[Ability]:
        spec = duel.rules.spec(self.copies)
        abilities: list[Ability] = spec.lent if self.lent else spec.effects
        return [each for each in abilities if each.starts_chain] if self.once else abilities


class Cannot(Grant):
    """Forbids something. `who` is the player who would do it, and `by` the card that they would do it with."""

    act: Forbidden
    by: Filter | None = None
    binds_player: bool = field(default=True, kw_only=True)
    """Whether a ban on activating is one on the player, which a card that is unaffected does not escape."""
    is_a_count: bool = field(default=False, kw_only=True)
    """For `Impose`: whether `AdvanceCount` can shorten it."""

    @cached_property
    def topic(self) -> str:
        return f"cannot {self.act}"

    @cached_property
    def ignores_immunity(self) -> bool:
        return self.what == ANY or (self.act in _OF_A_PLAYER and self.binds_player)

    def stands_for(self) -> Sequence[Grant]:
        if self.act == "be_destroyed_by_battle":
            return [Prevent(replace(would_lose_battle(self.what), culprit=self.by), while_=self.while_)]
        if self.act == "take_battle_damage":
            return [Prevent(Damage(self.who, True, self.by or ANY, through=self.what), while_=self.while_)]
        return ()


class Can(Grant):
    """Allows something that the rules do not."""

    act: Literal[
        "pierce",
        "attack_directly",
        "attack_all",
        "attack_in_defense",
        "be_passed_over",
        "deal_effect_damage",
        "second_battle_phase",
        "choose_attack_targets",
        "be_activated_from_hand",
        "be_activated_without_paying",
        "be_tributed_by_opponent",
        "be_banished_as_if_in_graveyard",
        "be_whole_link_material",
        "count_as_two_tributes",
        "be_banished_for_ritual",
        "be_activated_when_just_set",
    ]
    once: bool = field(default=False, kw_only=True)
    """For `be_activated_from_hand`: whether using it ends it."""
    for_: Filter = field(default=ANY, kw_only=True)
    """For `count_as_two_tributes`: the monster that is Summoned."""
    at_will: bool = field(default=False, kw_only=True)
    """For `be_tributed_by_opponent`: whether other monsters may be Tributed in its place."""

    @cached_property
    def topic(self) -> str:
        return f"can {self.act}"

    @property
    def ignores_immunity(self) -> bool:
        return self.act == "be_whole_link_material"


class AttacksMonsters(Grant):
    """It may attack monsters so many times in each Battle Phase."""

    topic = "attacks"
    times: Amount


class ExtraAttacks(Grant):
    """It may attack so many more times in each Battle Phase, directly too. Of several such effects the best counts."""

    topic = "extra attacks"
    count: Amount = 1


class MustAttack(Grant):
    """It must attack if it can."""

    topic = "must_attack"


class DrawsAttacks(Grant):
    """The opponent can attack only such monsters, and not directly. One that `overrides` beats the rest, and bans."""

    topic = "draws attacks"
    overrides: bool = False
    replaces: bool = False
    """Whether, as the newest, it alone counts."""


class Negate(Grant):
    """Its effects are negated. They may still be activated."""

    topic = "negated"


class Silences(Grant):
    """A monster that it destroys by battle loses its effects, in the Graveyard too."""

    topic = "silences"
    victims: Filter = ANY


class Unaffected(Grant):
    """The effects of cards that fit `by` pass it by: only those of a player, or `activated` ones, if that is said."""

    topic = "unaffected"
    ignores_immunity = True
    by: Filter
    whose: Who = field(default=EITHER, kw_only=True)
    activated: bool = field(default=False, kw_only=True)


class Control(Grant):
    """`who` controls it."""

    topic = "control"


class KeptIn(Grant):
    """It is changed to a position, whenever it is face-up in another."""

    topic = "position"
    position: Stance
    even_face_down: bool = False
    flip_effects: bool = True


class SelfDestructs(Grant):
    """It is destroyed, without a chain."""

    topic = "self_destruction"


class Repels(Grant):
    """Cards that fit are negated and destroyed if they target it, or stay attached to it."""

    cards: Filter

    def stands_for(self) -> Sequence[Grant]:
        clinging, terms = self.cards & AttachedTo(self.what), self.while_
        aimed = WouldResolve(self.cards, targeting=self.what)
        return [
            Instead(aimed, [IfAble([Destroy(THAT & on_field)])], while_=terms),
            Negate(what=clinging, while_=terms),
            SelfDestructs(what=clinging, while_=terms),
        ]


class BlocksZones(Grant):
    """`who` cannot use so many Monster Zones; with no count, nobody can use those that `ChooseZones` picked."""

    topic = "blocked_zones"
    count: Amount | None = None


class BlocksSpellZones(Grant):
    """`who` cannot use so many Spell & Trap Zones: the free ones on the right."""

    topic = "blocked spell zones"
    count: int


class ExtraNormalSummon(Grant):
    """`who` may Normal Summon so many such monsters a turn, besides their own Normal Summon. The best such counts."""

    topic = "extra_summon"
    count: int = 1
    may_set: bool = False


class NormalSummonWith(Grant):
    """It may be Normal Summoned with one of these numbers of Tributes, which must all be `among` some cards.

    Those may be other cards than monsters, if the filter names them.
    """

    topic = "other tributes"
    counts: tuple[int, ...]
    among: Filter = ANY
    may_be_set: bool = False
    then: Sequence[Step] = ()
    """What is done, without a chain, if the Summon needed this."""
    only: bool = False
    """Whether it takes the place of what the Level asks for."""


class LowerAsMaterial(Grant):
    """It counts as so many Levels lower as Synchro Material `for_` a monster that fits."""

    topic = "synchro level"
    levels: int
    for_: Filter = ANY


class Awakened(Grant):
    """A Gemini monster counts as `summoned_again`."""

    topic = "awakened"


class Mirrors(Grant):
    """It always has the Type, Attribute, Level, ATK and DEF of the monster that it is bound to."""

    topic = "mirrors"


class MayCountAsLevel(Grant):
    """As a non-Tuner Synchro Material it may count as a monster of this Level."""

    topic = "other level"

    level: int
