"""The keys that Yu-Gi-Oh! adds to a scenario file."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, field_validator, model_validator

from ygo_fsm.chart.schema import Text
from ygo_fsm.files.errors import unknown
from ygo_fsm.files.models import Model
from ygo_fsm.games.yugioh.model.facts import all_facts
from ygo_fsm.games.yugioh.model.terms import EXTRA_SLOTS, Method, Slot, Stance, slot_answer
from ygo_fsm.scenario.schema import (
    OR_BLANK,
    OR_EMPTY,
    OR_NAME,
    CardEntry,
    Count,
    Expect,
    Line,
    Ordinal,
    Player,
    ScenarioFile,
)

Seat = Literal["A", "B"]
CARD_VERBS = ("summon", "set", "flip", "special_summon", "change_position", "attack", "activate")


class PlainMonster(Model):
    """A Normal Monster that the scenario makes up."""

    atk: Count
    defense: Count = Field(alias="def")
    level: Annotated[Ordinal, Field(le=12)] = 4
    type: str = "Warrior"
    attribute: Literal["DARK", "DIVINE", "EARTH", "FIRE", "LIGHT", "WATER", "WIND"] = "EARTH"
    tuner: bool = False

    @field_validator("type")
    @classmethod
    def _is_a_type(cls, name: str) -> str:
        types = sorted({facts.type for facts in all_facts().values() if facts.kind == "monster"})
        if name not in types:
            raise ValueError(unknown("Type", name, types).cause)
        return name


class YugiohCard(CardEntry):
    position: Stance | None = None
    new: bool = False
    equipped_to: Text | None = None
    owner: Seat | None = None
    counters: Mapping[str, Count] = Field(default_factory=dict)
    monster: PlainMonster | None = None
    slot: Slot | None = None
    declared: int | Text | None = None
    zones: tuple[Text, ...] = ()
    materials: tuple[Text, ...] = ()
    proper: bool = True
    attacked: bool = False
    used: bool | tuple[Ordinal, ...] = False
    summoned: Method | None = None
    made_of: tuple[Text, ...] = ()
    as_spell: bool = False


Cards = Annotated[tuple[Annotated[YugiohCard, OR_NAME], ...], OR_EMPTY]


class YugiohPlayer(Player):
    normal_summoned: bool = False
    special_summons: Annotated[Count, Field(le=99)] = 0
    hand: Cards = ()
    deck: Cards = ()
    field: Cards = ()
    graveyard: Cards = ()
    banished: Cards = ()
    extra: Cards = ()


class YugiohLine(Line):
    verbs: ClassVar[tuple[str, ...]] = (*CARD_VERBS, "go")
    aimed_verbs: ClassVar[tuple[str, ...]] = ("attack",)

    summon: Text | None = None
    set: Text | None = None
    flip: Text | None = None
    special_summon: Text | None = None
    change_position: Text | None = None
    attack: Text | None = None
    activate: Text | None = None
    effect: Ordinal | None = None
    slot: Slot | None = None
    go: Literal["end_phase"] | None = None

    @model_validator(mode="after")
    def _effect_is_activated(self) -> Self:
        if self.effect and self.verb not in ("activate", "special_summon", "set"):
            raise ValueError("`effect` goes with `activate`, or with a `special_summon` or `set` that has several ways")
        return self

    @property
    def promises(self) -> tuple[int | str, ...]:
        return super().promises if self.slot is None else (*super().promises, slot_answer(self.slot))

    @property
    def attacks_directly(self) -> bool:
        """The opponent may be named as the target of a direct attack, as in Magic."""
        return not self.target or {self.by, self.target[0]} == {"A", "B"}

    def cards_named(self) -> dict[str, str]:
        named = {self.verb: getattr(self, self.verb)} if self.verb in CARD_VERBS else {}
        return named | {"target": str(self.target[0])} if self.attack and not self.attacks_directly else named


def is_zone_answer(answer: int | str) -> bool:
    return answer in EXTRA_SLOTS or any(answer == slot_answer(slot) for slot in range(1, 11))


class CardCheck(Model):
    card: Text | None = None
    position: Stance | None = None
    atk: Count | None = None
    defense: Count | None = Field(None, alias="def")
    level: Count | None = None
    owner: Seat | None = None
    equipped_to: Text | None = None
    counters: Mapping[str, Count] = Field(default_factory=dict)
    slot: Slot | None = None
    materials: list[Text] | None = None
    rank: Count | None = None
    link: Count | None = None
    scale: Count | None = None
    face_up: bool | None = None
    name: Text | None = None
    type: Text | None = None
    attribute: Text | None = None
    shown: bool | None = None


Checks = Annotated[tuple[Annotated[CardCheck, OR_NAME], ...], OR_EMPTY]


class PlayerCheck(Model):
    life: Count | None = None
    hand: Checks = ()
    deck: Checks = ()
    field: Checks = ()
    graveyard: Checks = ()
    banished: Checks = ()
    extra: Checks = ()


class YugiohExpect(Expect):
    A: Annotated[PlayerCheck, OR_BLANK] | None = None
    B: Annotated[PlayerCheck, OR_BLANK] | None = None


class YugiohFile(ScenarioFile):
    players: Annotated[Mapping[str, Annotated[YugiohPlayer, OR_BLANK]], OR_BLANK] = Field(default_factory=dict)
    script: Annotated[tuple[YugiohLine, ...], OR_EMPTY] = ()
    expect: YugiohExpect | None = None
    choose_zones: bool = False

    @property
    def names_zones(self) -> bool:
        return self.choose_zones or any(line.slot is not None for line in self.script)
