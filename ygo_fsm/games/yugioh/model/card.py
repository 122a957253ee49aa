"""One card at one moment. A change makes a new record, so an old one is its last known state."""

from collections.abc import Iterable, Mapping
from dataclasses import field
from operator import attrgetter
from typing import Any, Literal

from ygo_fsm.core.nodes import changed, record
from ygo_fsm.games.yugioh.model.facts import Facts
from ygo_fsm.games.yugioh.model.spec import Spec
from ygo_fsm.games.yugioh.model.terms import FIELD, Method, Slot, Stance, Zone

Notes = Mapping[str, int | str]
NOTHING: Mapping[str, Any] = {}
_ID = attrgetter("id")
BLANK = Facts("", kind="", subkinds=frozenset())


@record
class Past:
    """What the rules remember of a card since it came to its zone. A number is that of a turn, unless it says so."""

    arrived: int = 0
    placed_by: str = ""
    home: str = ""
    """Who controls it when no effect says otherwise."""
    method: Method | None = None
    summoned_by: str = ""
    """The name of the monster whose effect Special Summoned it."""
    normal_summoned: int = 0
    summoned_again: bool = False
    """Whether a Gemini monster has had its second Normal Summon."""
    flipped: int = 0
    repositioned: int = 0
    attacked: int = 0
    attacks: int = 0
    """How many it declared in that turn's last Battle Phase."""
    fought: int = 0
    won_battle: int = 0
    silenced: bool = False
    """Whether it lost its effects to the monster that destroyed it by battle."""
    equipped_itself: int = 0
    absorbed: int = 0
    """When another card's effect made it an Equip Card, as which it has no effects."""
    tagged_by: tuple[int, ...] = ()
    """The keys of other cards."""
    used: tuple[str, ...] = ()
    """The ids of its effects that work once while it is face-up."""
    declared: int | str | None = None
    chosen_zones: tuple[tuple[str, int], ...] = ()
    """Each is a player and the number of a Monster Zone."""
    spell_slot: int | None = None
    """The Spell & Trap Zone that a Trap Monster still takes up."""
    materials: tuple[int, ...] = ()
    """The keys that the Tributes or materials of its Summon had once they were used."""
    came_by: Method | None = None
    """As `method`, but kept while it is face-down or banished for a while."""
    summoned: int = 0
    fused: bool = False
    """Whether it came here as Fusion Material."""
    batch: int = 0
    """The same for cards that left the field together."""
    lies_in_attack: bool = False
    """Whether it is face-down in Attack Position, which only an old card text brings about."""
    freed: int = 0
    """By the duel's clock, when an effect ended all the earlier claims to control it."""
    as_spell: bool = False
    """Whether it is a monster that was played as a Spell: a Pendulum Scale, or one whose text allows that."""
    from_hand: bool = False
    """Whether it is a Spell or Trap that was activated straight from the hand."""
    made_of: tuple[Facts, ...] = ()
    """The Tributes or materials of its Summon, if some card in the duel asks about such."""
    made_from: tuple[int, ...] = ()
    """Their ids, likewise."""
    lost_battle: int = 0
    """Likewise."""
    brought_by: str = ""
    """The name of any card whose effect Special Summoned it, if some card in the duel asks about that."""
    came_from: Zone | None = None
    """Where an effect Special Summoned it from, likewise."""

    but = changed

    def face_down(self) -> "Past":
        """What being turned face-down leaves of it."""
        kept = ("arrived", "placed_by", "home", "attacked", "attacks", "materials", "came_by", "freed")
        turned = max(self.repositioned, self.normal_summoned if self.summoned_again else 0)
        return Past(
            repositioned=turned,
            **{name: getattr(self, name) for name in (*kept, "made_of", "made_from", "brought_by", "came_from")},
        )

    def __hash__(self) -> int:
        return self.arrived  # only a hashable value may be a field's default


NO_PAST = Past()


@record
class Characteristics:
    """What a monster was as it left the field, where effects had changed that."""

    key: int
    name: str
    subkinds: tuple[str, ...]
    types: tuple[str, ...]
    attributes: tuple[str, ...]
    level: int
    atk: int
    defense: int
    original_atk: int
    original_defense: int


@record
class Card:
    """One card at one moment: where it is, how it lies, and what it remembers."""

    id: int
    """The piece of cardboard."""
    key: int
    """New with every change of zone: to the rules it is then another card."""
    spec: Spec
    owner: str
    controller: str
    zone: Zone
    position: Stance | None = None
    since: int = 0
    """When it last turned face-up, which orders its continuous effects."""
    notes: Notes = field(default_factory=dict)
    """What its own or another card's declaration has it remember. A mark of "this turn" holds the turn's number."""
    counters: Mapping[str, int] = field(default_factory=dict)
    host: int | None = None
    """The key of the monster that it is equipped or bound to, or is a material of."""
    status: Literal["", "summoning", "activating", "negated", "destroyed"] = ""
    """Not yet Summoned; on the chain, its activation perhaps negated; or destroyed by battle and still on the field."""
    proper: bool = False
    past: Past = NO_PAST
    slot: Slot | None = None
    form: Facts | None = None
    """The monster that an effect has made of a Spell or Trap. Its subkinds have `trap` if it is still one.

    A card that is banished face-down has the form `BLANK`."""
    last: Characteristics | None = None
    """Held by the record with which it left the field, and by the next one."""

    @property
    def name(self) -> str:
        """As printed."""
        return self.spec.name

    @property
    def facts(self) -> Facts:
        """Before any continuous effect."""
        return self.form or self.spec.facts

    @property
    def kind(self) -> str:
        kind = (self.form or self.spec.facts).kind
        return "spell" if kind == "monster" and self.zone == "spell" else kind

    @property
    def is_trap_monster(self) -> bool:
        return self.form is not None and self.zone == "monster" and "trap" in self.form.subkinds

    @property
    def on_field(self) -> bool:
        return self.zone in FIELD

    @property
    def face_up(self) -> bool:
        return self.position is not None and self.position != "set"

    @property
    def is_equip(self) -> bool:
        return self.zone == "spell" and (self.spec.can_be_equipped or self.form is not None) and not self.past.as_spell

    @property
    def is_scale(self) -> bool:
        """Whether it is a Pendulum Monster that lies in a Pendulum Zone as a Spell."""
        return self.past.as_spell and self.position == "face_up" and "pendulum" in self.spec.facts.subkinds

    @property
    def is_link(self) -> bool:
        return "link" in self.spec.facts.subkinds

    def known_to(self, viewer: str | None) -> bool:
        if viewer is None or self.face_up:
            return True
        if self.zone in ("graveyard", "banished", "material", "gone"):
            return self.position != "set" or viewer == self.controller
        return viewer == self.controller and self.zone != "deck"

    def named_for(self, viewer: str | None) -> str:
        if self.known_to(viewer):
            return self.spec.name
        if self.zone == "monster":
            return "a face-down monster"
        return "a Set card" if self.on_field else "a card"

    but = changed

    def __str__(self) -> str:
        return self.spec.name


def ids_of(cards: Iterable[Card]) -> frozenset[int]:
    return frozenset(map(_ID, cards))


@record
class Cause:
    """What brought an event about."""

    kind: Literal["effect", "cost", "battle", "rule", "summon"]
    player: str | None = None
    card: Card | None = None


BY_RULE = Cause("rule")
