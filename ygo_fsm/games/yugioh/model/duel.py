"""A duel as plain data."""

import dataclasses
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass
from itertools import chain
from operator import attrgetter
from typing import Any, Literal, Self

from ygo_fsm.core.events import Event
from ygo_fsm.core.moves import Ref
from ygo_fsm.core.nodes import record
from ygo_fsm.core.position import Position, Snapshot, Unsaved
from ygo_fsm.core.slots import copied, packer, slotted
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.era import Options, StateRules
from ygo_fsm.games.yugioh.model.events import DuelEvent, SummonAttempted
from ygo_fsm.games.yugioh.model.history import NEW_TURN, History, Use
from ygo_fsm.games.yugioh.model.scope import Held, Result, Scope
from ygo_fsm.games.yugioh.model.spec import LENDING, Ability, Pool, pool_of
from ygo_fsm.games.yugioh.model.terms import FIELD, OTHER, PLAYERS, ZONES, Slot, Zone
from ygo_fsm.games.yugioh.model.under_way import Battle, Delayed, Lasting, Link, Triggered

_LIKELIEST_FIRST: tuple[Zone, ...] = (*FIELD, "hand", "graveyard", "extra", "banished", "deck", "material", "gone")
_OFFERED: tuple[Zone, ...] = ("monster", "spell", "field_spell", "hand", "graveyard", "banished")
_ID, _SPEC = attrgetter("id"), attrgetter("spec")
_HOLDING_OR_HELD = frozenset({"monster", "spell", "material"})
ALL_RANKS = 1 << 62  # above every rank; `sys.maxsize` is not, on a 32-bit Python such as a browser's
OPENS_A_RESPONSE = frozenset({"summoned", "attack"})
"""The topics after which both players are always asked for a response."""


@record
class InForce:
    """A grant that applies now: a card's own, or a lasting one. It is worked out, and never saved."""

    grant: Any
    declared: Any
    """The word that its card says, of which `grant` may be one part."""
    scope: Scope
    since: int
    subject: int | None
    rank: int
    """For one that changes characteristics, its place among the layers; it reads only those of a lower rank."""
    can_be_negated: bool


Grants = Mapping[str, list[InForce]]
Usable = list[tuple[int, Ability]]
"""Each effect with the id of its card."""


class _Indexes:
    """What is worked out from the saved fields."""

    options: Options
    states: Mapping[str, StateRules]
    cards: list[Card]
    pool: Pool
    watchers: Mapping[str, Usable]
    placed_watchers: dict[str, Usable]
    """What `watching` has given since a watcher last moved. Clones share it until then."""
    answered: frozenset[str]
    recalled: frozenset[str]
    """The topics of the events that some card here can answer, and of those that one asks about later."""
    kept: frozenset[str]
    """Both of those."""
    answered_late: frozenset[str]
    """The topics of the events that some card here can answer even if they were not the last to happen."""
    minded: frozenset[Zone]
    """The kinds of zone among which a player is asked to choose."""
    granting_elsewhere: tuple[int, ...]
    """The ids of the cards that may have a grant off the field."""
    summoning_elsewhere: tuple[int, ...]
    """The ids of those that may Summon themselves from another place than the hand or Extra Deck."""
    summoning_from_extra_deck: Set[str]
    """The owners of those that may Summon themselves from there."""
    extra_decks: dict[str, Any]
    """By player, what `flow.special_summons` knows of an Extra Deck, with that very pile. All clones share it."""
    usable_zones: tuple[Zone, ...]
    zones_of_fast_effects: tuple[Zone, ...]
    """Those from which some card here can be used, and those from which one can in the other player's turn."""
    cards_lend_effects: bool
    has_borrowed_effects: bool
    """Whether a player may have an effect that is printed on none of their cards."""
    grants: Grants | None = None
    """The grants in force by topic; None once a card or a lasting effect has changed them."""
    passing_grants: tuple[object, Grants] | None = None
    """Stands in for `grants` while what is negated depends on more than the cards, with what else it was read from."""
    is_contested: bool = False
    """Whether one grant may negate another, or copies a card, so that a change to any card may change the grants."""
    is_tidy: bool = False
    """Whether no monster, equipped card or grant has changed since the rules last found nothing to do by themselves."""
    horizon: int = ALL_RANKS
    """While one grant's terms are read: its rank."""
    verdicts: dict[object, bool] | None = None
    verdicts_stage: str = ""
    """Which candidates' terms are met, while players only pass in that stage; None once anything has happened."""
    candidates: dict[str, tuple[list[Any], list[Any]] | None]
    """By player, what `flow.candidates` has found; None once the turn or one of their cards has changed."""
    candidates_by_card: dict[int, Any]
    """By id. Each entry names the record that it holds for, so all clones share them."""


def _swapping(cards: tuple[Card, ...], card_id: int, *new: Card) -> tuple[Card, ...]:
    if cards[0].id == card_id:
        return new + cards[1:]
    if cards[-1].id == card_id:
        return cards[:-1] + new
    for place, card in enumerate(cards):
        if card.id == card_id:
            return cards[:place] + new + cards[place + 1 :]
    return cards


_UNSAVED = (*_Indexes.__annotations__, *Unsaved.__annotations__)


@slotted(*_UNSAVED)
@dataclass(kw_only=True, eq=False)
class Duel(Position, _Indexes):
    life: Mapping[str, int]
    zones: dict[str, dict[Zone, tuple[Card, ...]]]
    """By controller. The top of a Deck is its first card."""
    clock: int = 0
    priority: str = "A"
    other_passed: bool = False
    chain: tuple[Link, ...] = ()
    spent: tuple[Card, ...] = ()
    """Spells and Traps that leave the field when the chain has resolved."""
    chains_in_step: int = 0
    moment: int = 0
    """Events with the same number are simultaneous."""
    recent: tuple[DuelEvent, ...] = ()
    """The events of this moment that could be answered."""
    answerable: tuple[DuelEvent, ...] = ()
    last_act: Literal["", "move", "chain"] = ""
    pending: tuple[Triggered, ...] = ()
    triggers: tuple[Triggered, ...] = ()
    """Those that are being put on the chain."""
    immediate_effects: tuple[Scope, ...] = ()
    """Effects that apply as soon as they can, without a chain."""
    summoning: SummonAttempted | None = None
    battle: Battle | None = None
    lasting: tuple[Lasting, ...] = ()
    delayed: tuple[Delayed, ...] = ()
    history: History = NEW_TURN
    scopes: tuple[Scope, ...] = ()
    skips_battle: bool = False
    may_not_pass: bool = False
    """Both players have passed over a mandatory effect, and may not do so again."""
    forced_run: int = 0
    """How many mandatory effects have followed one another in this step."""
    decked_out: tuple[str, ...] = ()
    uses: tuple[Use, ...] = ()
    """Of the effects that work once a duel."""
    paid: Mapping[str, int] = dataclasses.field(default_factory=dict)
    """The Life Points that each player paid in their last turn, if a card here asks about payments."""
    decks_are_turned: bool = False
    first_turn: int = 1
    """That of the starting position."""
    passed_over: tuple[DuelEvent, ...] = ()
    """Of the events that can be answered late, those since triggers were last collected that are not `recent`."""
    answerable_late: tuple[DuelEvent, ...] = ()
    reserved: tuple[tuple[int, str, Slot], ...] = ()
    """The id of a card that is about to be put on the field, and the player and zone that have been chosen for it."""
    chooses_zones: bool = False
    """Whether players are asked for zones even though no card here minds them."""

    def attach(self, rules: "object") -> None:
        self.rules = rules
        self.options, self.states = self.rules.options, self.rules.states
        self.cards = sorted(chain(*self.zones["A"].values(), *self.zones["B"].values()), key=_ID)
        if [*map(_ID, self.cards)] != list(range(len(self.cards))):
            raise ValueError("a card is missing, or is there twice")
        watchers: dict[str, Usable] = {}
        for card in self.cards:
            for topic, ability in card.spec.watches:
                watchers.setdefault(topic, []).append((card.id, ability))
        self.watchers, self.placed_watchers = watchers, {}
        self.pool = pool = pool_of(frozenset(map(_SPEC, self.cards)))
        self.answered, self.recalled, self.answered_late = (
            pool.answers | OPENS_A_RESPONSE,
            pool.recalls,
            pool.answers_late,
        )
        self.kept = self.answered | self.recalled
        self.minded = frozenset(FIELD) if self.chooses_zones else pool.minds
        self.granting_elsewhere = tuple([card.id for card in self.cards if card.spec.zone_grants])
        summoning = [card for card in self.cards if card.spec.procedures]
        self.summoning_elsewhere = tuple(card.id for card in summoning if card.spec.summons_from_elsewhere)
        self.summoning_from_extra_deck = {
            card.owner for card in summoning for each in card.spec.procedures if "extra" in each.where
        }
        self.usable_zones = tuple(zone for zone in _OFFERED if zone in pool.usable)
        self.zones_of_fast_effects = tuple(zone for zone in _OFFERED if zone in pool.usable_in_either_turn)
        self.cards_lend_effects = pool.is_shared or pool.gives_effects
        self.candidates, self.candidates_by_card, self.verdicts = dict.fromkeys(PLAYERS), {}, None
        self.is_tidy, self.extra_decks = False, {}
        self.set_lasting(self.lasting)

    def clone(self) -> Self:
        twin = copied(self)
        twin.zones = {"A": self.zones["A"].copy(), "B": self.zones["B"].copy()}
        twin.cards = self.cards.copy()
        twin.candidates = self.candidates.copy()
        return twin

    def snapshot(self, earlier: Snapshot | None) -> Snapshot:
        """One flat tuple: on a long history of clones, the garbage collector would take a tenth of play."""
        return _pack(earlier, self)

    def restored(self, snapshot: Snapshot) -> Self:
        twin, values = copied(self), iter(snapshot[1:])
        for name in _PACKED:
            setattr(twin, name, next(values))
        twin.zones = {player: {zone: next(values) for zone in ZONES} for player in PLAYERS}
        twin.asked = None
        twin.attach(self.rules)
        return twin

    def record(self, event: Event) -> None:
        self.log = (self.turn, self.state, event, self.log)
        self.verdicts = None

    @property
    def here(self) -> StateRules:
        return self.states[self.state]

    @property
    def scope(self) -> Scope:
        return self.scopes[-1]

    def watching(self, topic: str) -> Usable:
        """The triggers on a topic whose cards are in a zone that they work from."""
        found = self.placed_watchers.get(topic)
        if found is None:
            found = []
            for watcher in self.watchers.get(topic, ()):
                if self.cards[watcher[0]].zone in watcher[1].zones:
                    found.append(watcher)
            self.placed_watchers[topic] = found
        return found

    def bind(self, name: str, value: Held) -> None:
        scopes = self.scopes
        self.scopes = scopes[:-1] + (scopes[-1].binding(name, value),)  # noqa: RUF005 (slower)

    def report(self, done: bool) -> None:
        """Whether the running step did its work, for one that acts on no card."""
        scope = self.scopes[-1]
        result = Result(done, scope.result.cards, scope.result.amount) if scope.result else Result(done)
        self.scopes = (*self.scopes[:-1], scope.but(result=result))

    def tick(self) -> int:
        self.clock += 1
        return self.clock

    def next_moment(self) -> None:
        self.moment += 1
        if self.answered_late:
            for event in self.recent:
                if event.topic in self.answered_late:
                    self.passed_over += (event,)
        self.recent = ()

    def note_history(self, **changes: Any) -> None:
        self.history = self.history.but(**changes)

    def note_move(self, player: str) -> None:
        if not self.history.has_acted and self.states[self.state].phase == "main_1":
            self.note_history(has_acted=True)

    def field(self) -> list[Card]:
        """The turn player's cards first. A monster whose Summon may yet be negated is not on the field."""
        first, second = self.zones[self.turn_player], self.zones[OTHER[self.turn_player]]
        cards = [*first["monster"], *first["spell"], *first["field_spell"]]
        cards += second["monster"] + second["spell"] + second["field_spell"]
        return [card for card in cards if card.status != "summoning"] if self.summoning else cards

    def monsters(self, player: str) -> tuple[Card, ...]:
        return self.zones[player]["monster"]

    def spell_room(self, player: str) -> int:
        zones = self.zones[player]
        room = self.options.spell_zones - len(zones["spell"])
        for card in zones["monster"]:
            if card.form and card.past.spell_slot:
                room -= 1
        return room

    def materials(self, card: Card) -> list[Card]:
        return [each for zones in self.zones.values() for each in zones["material"] if each.host == card.key]

    def live(self, card: Card) -> Card | None:
        """The card as it is now, unless it has changed zones since."""
        now = self.cards[card.id]
        return now if now.key == card.key else None

    def latest(self, card: Card) -> Card:
        """The card as it is now; or, if it has changed zones, with the values that it left with."""
        now = self.cards[card.id]
        if now.key == card.key:
            return now
        return card.but(last=now.last) if now.last and now.last.key == card.key else card

    def by_key(self, key: int | None) -> Card | None:
        first, second = self.zones[self.priority], self.zones[OTHER[self.priority]]
        for card in first["monster"] + first["hand"] + first["spell"]:
            if card.key == key:
                return card
        for zone in () if key is None else _LIKELIEST_FIRST:
            for card in first[zone] + second[zone]:
                if card.key == key:
                    return card
        return None

    def last_known(self, key: int) -> Card | None:
        """As `by_key`; but a card that has moved since its effect triggered, or was put off, is given as it was."""
        if card := self.by_key(key):
            return card
        scopes = [each.scope for each in self.triggers + self.pending] + [each.scope for each in self.delayed]
        scopes += [each.scope for each in self.lasting]
        return next((scope.card for scope in scopes if scope.card.key == key), None)

    def card_of(self, ref: Ref | None) -> Card:
        card = self.last_known(ref.key) if ref else None
        if card is None:
            raise LookupError(f"{ref} is no longer where it was")
        return card

    def update(self, card: Card) -> Card:
        """Replaces a card where it stands."""
        zones = self.zones[card.controller]
        zones[card.zone] = _swapping(zones[card.zone], card.id, card)
        self.cards[card.id], self.is_tidy = card, False
        if card.zone in card.spec.usable:
            self.candidates[card.controller] = None
        if self.is_contested or card.spec.has_grants:
            self.grants = self.passing_grants = None
        return card

    def note_past(self, card: Card, **changes: Any) -> Card:
        card = self.cards[card.id]
        return self.update(card.but(past=card.past.but(**changes)))

    def note(self, card: Card, name: str, value: int | str) -> Card:
        card = self.cards[card.id]
        return self.update(card.but(notes={**card.notes, name: value}))

    def mark(self, card: Card, name: str) -> Card:
        """Notes that something which a declaration names has happened to a card this turn."""
        return self.note(card, name, self.turn)

    def relocate(self, card: Card, on_top: bool = False) -> Card:
        """Takes a card from where it is, and puts it where its new record says."""
        old = self.cards[card.id]
        zones = self.zones[old.controller]
        zones[old.zone] = _swapping(zones[old.zone], old.id)
        zones = self.zones[card.controller]
        zones[card.zone] = (card,) + zones[card.zone] if on_top else zones[card.zone] + (card,)
        self.cards[card.id] = card
        if old.zone == "monster" or card.zone in _HOLDING_OR_HELD:
            self.is_tidy = False
        if card.spec.watches and (old.zone in card.spec.watches_from or card.zone in card.spec.watches_from):
            self.placed_watchers = {}
        usable = card.spec.usable
        if old.zone in usable or card.zone in usable:
            self.candidates[old.controller] = self.candidates[card.controller] = None
        grants_itself = card.spec.has_grants and (card.spec.zone_grants or old.face_up or card.face_up)
        if grants_itself or (self.is_contested and (old.zone in FIELD or card.zone in FIELD)):
            self.grants = None
        self.passing_grants = None
        return card

    def set_lasting(self, lasting: Iterable[Lasting]) -> None:
        self.lasting = tuple(lasting)
        topics = {grant.filed_under for each in self.lasting for grant in each.grant.in_effect}
        self.has_borrowed_effects = self.cards_lend_effects or not topics.isdisjoint(LENDING)
        self.grants = self.passing_grants = None


_NOT_PACKED = ("zones", "first_turn", "chooses_zones")  # play never changes the last two
_PACKED = ("log", *(field.name for field in dataclasses.fields(Duel) if field.name not in _NOT_PACKED))
_pack = packer(*_PACKED, *(f"zones[{player!r}][{zone!r}]" for player in PLAYERS for zone in ZONES))
