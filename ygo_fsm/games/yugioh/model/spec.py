"""A card as one era prints it: its facts and its effects, indexed for the engine."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from pydantic_core import CoreSchema, core_schema

from ygo_fsm.core.nodes import adapter, dump
from ygo_fsm.games.yugioh.model.facts import Facts
from ygo_fsm.games.yugioh.model.terms import Category, Zone
from ygo_fsm.games.yugioh.model.word import Word

_STAYING = frozenset({"continuous", "equip", "field", "pendulum"})
LENDING = ("effects", "can be_activated_from_hand")
"""The topics of the grants that let a player use an effect which is not in its usual place."""
_NO_CARD = Facts("", kind="spell")


@dataclass(slots=True, eq=False, repr=False)
class Ability:
    """One effect of one card, with what follows from the kind of card that it is on.

    A save names it by its card and `id`, never by its place, which a correction of the card may change.
    """

    effect: Any = None
    name: str = ""
    """Its card's."""
    id: str = ""
    counts_as: str = ""
    """The id under which its uses are counted."""
    index: int = -1
    """Its place among its card's effects."""
    mode: int | None = None
    speed: int = 0
    zones: tuple[Zone, ...] = ()
    categories: frozenset[Category] = frozenset()
    is_card_activation: bool = False
    triggered: bool = False
    mandatory: bool = False
    starts_chain: bool = False
    face_down: bool = False
    lingers: bool = False
    """Whether a resolved effect left it behind, so that it is printed on no card."""
    topic: str = ""
    """That of the event which it waits for or answers."""
    phase_timing: str | None = None
    gist: str = ""
    """A few words that tell it from its card's other effects, once a move has needed them."""
    checks: Any = None
    """The rules of activation that concern it, once it has been tried."""

    @classmethod
    def of(cls, effect: Any, facts: Facts = _NO_CARD, index: int = -1) -> "Ability":
        ability = cls()
        ability.effect, ability.name, ability.index, ability.lingers = effect, facts.name, index, facts is _NO_CARD
        ability.id = ability.counts_as = effect.id or effect.ids[0]
        ability.mode, ability.speed = effect.mode, effect.speed(facts)
        ability.zones, ability.categories = effect.zones(facts), effect.categories(facts)
        ability.is_card_activation, ability.starts_chain = effect.is_card_activation, effect.starts_chain
        ability.triggered, ability.mandatory, ability.face_down = effect.triggered, effect.mandatory, effect.face_down
        if effect.on:
            ability.topic, ability.phase_timing = effect.on.topic, effect.on.phase_timing
        return ability

    @property
    def is_fast(self) -> bool:
        """Whether it could ever be used outside its player's own open game state."""
        return self.speed > 1 or bool(self.effect.also)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Ability) or (self.name, self.id) != (other.name, other.id):
            return False
        return not self.lingers or bool(self.effect == other.effect)

    def __hash__(self) -> int:
        return hash((self.name, self.id))

    def __repr__(self) -> str:
        return f"<{self.name}: {self.id}>"

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> CoreSchema:
        def read(data: Any, info: core_schema.ValidationInfo) -> Any:
            rules: Any = info.context
            if isinstance(data, dict):
                effect = adapter(Word).validate_python(data, context=rules)
                if hasattr(effect, "ids"):
                    return cls.of(effect)
            elif data is None:
                return NO_ABILITY
            elif isinstance(data, list) and [type(part) for part in data] == [str, str]:
                return rules.spec(data[0]).ability(data[1])
            raise ValueError(f"not an effect: {data!r:.60}")

        def write(ability: Ability) -> Any:
            if ability.lingers:
                return adapter(Word).dump_python(ability.effect, mode="json")
            return [ability.name, ability.id] if ability.id else None

        serialization = core_schema.plain_serializer_function_ser_schema(write)
        return core_schema.with_info_plain_validator_function(read, serialization=serialization)


NO_ABILITY = Ability()
"""Stands in where steps or a grant are at work, and no effect was activated."""


class Spec:
    """Shared by every copy of the card in every game of a rule set. Each clause installs itself here."""

    def __init__(self, facts: Facts, clauses: Sequence[Any] = (), custom: bool = False) -> None:
        self.facts = facts
        self.name = facts.name
        self.known_as = facts.name
        """The name that it has for the rules."""
        self.also_named = ""
        self.clauses = tuple(clauses)
        self.custom = custom
        """Whether a scenario defined it in place, so that a save must hold its facts."""
        self.effects: list[Ability] = []
        self.usable: dict[Zone, list[Ability]] = {}
        """What a player may choose to activate, by the zone that the card is in."""
        self.own_triggers: dict[str, list[Ability]] = {}
        """By topic, the triggers that wait for something to happen to this very card."""
        self.watches: list[tuple[str, Ability]] = []
        self.grants: list[Any] = []
        self.equip_grants: list[Any] = []
        """What a monster does while it is an Equip Card or a Pendulum Scale."""
        self.lent: list[Ability] = []
        """The effects that it gives to a monster whose material it is."""
        self.zone_grants: list[tuple[tuple[str, ...], Any]] = []
        """What holds while it is in certain zones, or while it is `set`, and cannot be negated."""
        self.procedures: list[Any] = []
        """Its ways to Special Summon itself without a chain."""
        self.traits: dict[str, Any] = {}
        self.stays = bool(facts.subkinds & _STAYING)
        self.can_be_equipped = facts.kind == "monster" or "equip" in facts.subkinds
        self.is_token = "token" in facts.subkinds
        for clause in clauses:
            clause.install(self)
        self._tell_effects_apart()
        every_grant = [*self.grants, *self.equip_grants, *(grant for _, grant in self.zone_grants)]
        self.has_grants = bool(every_grant)
        self.usable_in_either_turn = {
            zone for zone, abilities in self.usable.items() if any(each.is_fast for each in abilities)
        }
        self.watches_from = {zone for _, ability in self.watches for zone in ability.zones}
        self.summons_from_elsewhere = any(set(each.where) - {"hand", "extra"} for each in self.procedures)
        self.gives_effects = any(part.topic in LENDING for each in every_grant for part in each.in_effect)
        self.is_shared = any(ability.effect.either_player for ability in self.effects)
        self.at_once = self._combined_activations()
        """Flipping a Continuous Trap and using one of its effects, as one chain link."""
        words = [word for clause in clauses for word in clause.walk()]
        effects = [word for word in words if hasattr(word, "ids")] + [each.effect for each in self.at_once]
        topics = [effect.answered_topic for effect in effects] + [getattr(word, "awaits", None) for word in words]
        self.answers: set[str] = set(filter(None, topics))
        """The topics of the events that a player may answer with it."""
        standing = [*self.grants, *self.equip_grants, *(ability.effect.on for ability in self.effects)]
        self.keeps_declaration = any("declared" in word.needs for word in standing if word)
        """Whether what is declared for it still matters once that effect has resolved."""
        self.recalls = {each for word in words for each in getattr(word, "recalls", "").split(", ") if each}
        """The topics of the events that it asks about later in the turn, and what else must be remembered for it."""
        self.answers_late = {effect.on.topic for effect in effects if effect.answers_late and effect.on}
        self.minds = {zone for word in words for zone in getattr(word, "minds", ())}
        """The kinds of zone in which it matters, with this card in the duel, which one a card takes."""
        self.minds |= {zone for kind, zone in (("link", "monster"), ("pendulum", "spell")) if kind in facts.subkinds}

    def add_effect(self, effect: Any) -> None:
        ability = Ability.of(effect, self.facts, len(self.effects))
        self.effects.append(ability)
        if not (effect.triggered and effect.on):
            for zone in ability.zones:
                self.usable.setdefault(zone, []).append(ability)
        elif effect.on.about_self:
            self.own_triggers.setdefault(effect.on.topic, []).append(ability)
        else:
            self.watches.append((effect.on.topic, ability))

    def ability(self, id_: str) -> Ability:
        for ability in (*self.effects, *self.at_once, *self.lent):
            if ability.id == id_:
                return ability
        if len(alike := [each for each in self.effects if id_ in each.effect.ids]) == 1:
            return alike[0]  # the effect that it had to be told from is gone
        known = ", ".join(repr(each.id) for each in self.effects) or "none"
        raise ValueError(
            f"{self.name} no longer has the effect {id_!r} (it has {known}); `id=` gives an effect that id"
        )

    def _tell_effects_apart(self) -> None:
        """Each takes the shortest of its ids that no other effect of the card shares."""
        if len(self.effects) < 2:
            return
        taken = Counter(each for ability in self.effects for each in {ability.effect.id, *ability.effect.ids})
        seen = Counter[str]()
        for ability in self.effects:
            ids = ability.effect.ids
            id_ = ability.effect.id or next((each for each in ids if taken[each] == 1), ids[-1])
            seen[id_] += 1  # only effects that are the same in every part are left to number
            ability.id = ability.counts_as = id_ if seen[id_] == 1 else f"{id_} {seen[id_]}"

    def _combined_activations(self) -> list[Ability]:
        flip = next((each for each in self.effects if each.is_card_activation), None)
        if flip is None or self.facts.kind != "trap" or not self.stays:
            return []
        combined = []
        for ability in self.effects:
            if effect := flip.effect.together_with(ability.effect):
                twin = Ability.of(effect, self.facts, flip.index)
                twin.id, twin.counts_as = f"{ability.id}, at once", ability.id
                combined.append(twin)
        return combined

    def __repr__(self) -> str:
        return f"<{self.name}>"

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> CoreSchema:
        def read(data: Any, info: core_schema.ValidationInfo) -> Any:
            rules: Any = info.context
            return rules.spec(data) if isinstance(data, str) else Spec(adapter(Facts).validate_python(data), (), True)

        def write(spec: Spec) -> Any:
            return dump(spec.facts, with_defaults=True) if spec.custom else spec.name

        serialization = core_schema.plain_serializer_function_ser_schema(write)
        return core_schema.with_info_plain_validator_function(read, serialization=serialization)


class Pool(NamedTuple):
    """What any of a duel's cards is or does, mostly under the names that `Spec` has for it."""

    answers: frozenset[str]
    answers_late: frozenset[str]
    recalls: frozenset[str]
    minds: frozenset[Zone]
    usable: frozenset[Zone]
    usable_in_either_turn: frozenset[Zone]
    is_shared: bool
    gives_effects: bool
    names: frozenset[str]
    has_fusion_substitute: bool


@lru_cache(maxsize=8)  # a series of games deals the same cards again and again
def pool_of(specs: frozenset[Spec]) -> Pool:
    def joined(name: str) -> frozenset[Any]:
        return frozenset().union(*(getattr(spec, name) for spec in specs))

    return Pool(
        joined("answers"),
        joined("answers_late"),
        joined("recalls"),
        joined("minds"),
        joined("usable"),
        joined("usable_in_either_turn"),
        any(spec.is_shared for spec in specs),
        any(spec.gives_effects for spec in specs),
        frozenset(name for spec in specs for name in (spec.known_as, spec.also_named)),
        any("fusion substitute" in spec.traits for spec in specs),
    )
