"""What the sentences need to know about one game."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, ClassVar, NamedTuple

from ygo_fsm.core.names import Names, names_of
from ygo_fsm.core.registry import game_part
from ygo_fsm.core.ruleset import RuleSet


class Nature(NamedTuple):
    """What a card is, as far as that decides what a sentence about it means."""

    fights: bool = False
    """A monster or a creature."""
    rests: str = "hand"
    """The zone of a card that a player simply "has"."""
    used_from: str = "hand"
    """Where it must be for its player to use it."""
    summoned_from: str = "hand"
    play: str = "activate"
    """The script's verb for "plays"."""
    slow: bool = False
    """Whether it is used only in its player's own turn."""
    is_quick: bool = False
    """Whether it is played from the hand in its player's turn, and must be Set for any other."""
    usable: bool = True
    """Whether it has anything to activate."""
    stays: bool = False
    """Whether it lies face-up on the field once it has been used."""
    attaches: bool = False
    joins: bool = False
    """Whether it is a monster that equips itself to one on its own side."""
    flips: bool = False
    summons: tuple[str, ...] = ()
    """The script's verbs that can bring it out, likeliest first."""
    revives: bool = False
    """Whether it has an effect that works from the Graveyard."""
    comes_back: bool = False
    """Whether a trigger of its own Summons it."""
    is_partly_chainless: bool = False
    """Whether it also does something that starts no chain."""
    forbids: bool = False
    """Whether it is a monster that rules something out while it is face-up."""
    minds_attacks: bool = False
    """Whether the declaration of an attack triggers it."""
    minds_its_past: bool = False
    """Whether its use depends on something that it has noted, such as the turns gone by."""
    recalls_itself: bool = False
    """Whether an effect of its own returns it to the hand."""
    moment: str = ""
    """The phase in which that effect works, if it waits for one."""
    finds_in: str = "field"
    """The zone of what it picks."""
    helps: bool = False
    """Whether it is mostly used on its player's own cards."""
    targets: bool = False
    steals: bool = False
    negates: bool = False
    destroys: bool = False
    calls: bool = False
    """Whether its effect Summons other monsters."""
    spends_itself: bool = False
    """Whether it is used by Tributing, discarding or banishing it."""
    takes_monsters: bool | None = None
    """Whether what it picks is a monster; None if it may be any card."""
    answers: tuple[str, ...] = ()
    """The script's verbs for what it can only be used in answer to."""
    waits: bool = False
    """Whether its moment is its own, as a trigger's is, whatever a player says it responds to."""
    triggers: bool = False
    """Whether all that it activates is triggered."""
    follows: str = ""
    """The script's verb for the opponent's move that sets off its trigger from the hand."""
    arrives: bool = False
    """Whether its own Summon triggers it."""
    position: str = ""
    """How it lies if nothing is said, where that is not the usual way."""
    modes: int = 0
    choices: int = 0
    """How many effects it has that a player may choose to activate."""
    speeds: tuple[int, ...] = ()
    is_mandatory: bool | None = None
    """Whether its triggers must be activated; None if it has none, or they differ."""
    wants_set: bool = False
    """Whether it targets only a face-down monster."""
    takes_a_number: bool = False
    has_ignition: bool = False
    mills: bool = False
    avenges: bool = False
    """Whether its loss in a battle triggers it."""
    turns_monster: bool = False
    """Whether it is a Trap that becomes a monster."""
    fetches: bool = False
    """Whether it adds a card to the hand."""
    works_face_up: bool = False
    """Whether it is a Spell or Trap with an effect to use once it is face-up."""
    makes: tuple[str, ...] = ()
    """The tokens that it brings into play."""
    is_newcomer: bool = False
    """Whether it came after the game's older rule sets."""
    method: str = ""
    """`xyz` or `link`, for a monster that is made of materials so."""
    is_pendulum: bool = False
    is_big: bool = False
    """Whether its Normal Summon would take a Tribute."""
    punishes: bool = False
    """Whether it can be used only once the opponent has used a monster's effect."""
    purposes: tuple[frozenset[str], ...] = ()
    """For each of its effects, the words that tell it from the others, such as `search` and `trigger`."""
    works_as_scale: bool = False
    """Whether every effect that a player may choose to use is that of a scale."""
    lends: bool = False
    """Whether it gives an effect to the monster whose material it is."""
    their_turn: bool = False
    """Whether it is used only in the opponent's turn."""
    silences: bool = False
    """Whether it negates the effects of the monster that it picks."""
    sends_as_cost: bool = False
    sends_from: str = "hand"
    returns_as_cost: bool = False
    banishes_as_cost: bool = False
    lingers: bool = False
    """Whether it is used up, and leaves a rule in force."""
    declares_a_name: bool = False
    lands_on_them: bool = False
    """Whether it is Summoned by Tributing the opponent's monster."""
    counts_summons: int = 0
    """How many Summons of the opponent's it waits for."""
    counts_since_it_came: bool = False
    """Whether it minds the Summons that were made while it was on the field."""
    wants_special: bool = False
    """Whether it targets only a monster that was Special Summoned."""
    wants_no_monsters: bool = False
    points: bool = False
    """Whether its cost or target is a monster that it points to."""
    minds_column: bool = False
    counter: str = ""
    """The kind that it spends from itself, if that is not the game's usual one."""


class Idiom:
    """A game whose questions are not read in sentences has only this, for its names."""

    moments: ClassVar[Mapping[str, str]] = {}
    """From states, joined by ` or `, to a pattern whose first choice is the plainest name for them."""
    attachment: ClassVar[str] = ""
    """The key of a card that names its host."""
    keys: ClassVar[frozenset[str]] = frozenset()
    """The other keys that a card of a position may have."""
    families: ClassVar[Mapping[str, str]] = {}
    """The first words of names, by their folded short forms."""
    examples: ClassVar[tuple[str, ...]] = ()
    """Sentences to offer for one that cannot be read, with `{0}` and `{1}` for cards."""
    example_cards: ClassVar[tuple[str, ...]] = ()
    in_battle: ClassVar[tuple[str, ...]] = ()
    """Those of `moments` that play reaches only after an attack."""
    attacks_players: ClassVar[bool] = False
    """Whether an attack is aimed at a player, and needs no card as its target."""
    moment_words: ClassVar[Mapping[str, str]] = {}
    """How to write those of `moments` whose first choice will not do."""
    zone_words: ClassVar[Mapping[str, str]] = {}
    life_word: ClassVar[str] = "life"
    tributed_word: ClassVar[str] = "sacrificed"
    strong_monster: ClassVar[Mapping[str, Any]] = {}
    """The traits of an unnamed monster that wins a battle."""
    after_a_battle: ClassVar[str] = ""
    """The moments of a move that is told after a battle's outcome."""
    after_an_attack: ClassVar[str] = ""
    """Where play starts if a monster is said to have attacked."""
    counter: ClassVar[str] = ""
    """The kind that "a counter" means."""
    harmless_reply: ClassVar[str] = ""
    """A monster whose effect may be used from the hand in the opponent's turn, and changes little."""

    def __init__(self, rules: RuleSet[Any]) -> None:
        self.rules = rules

    @property
    def names(self) -> Names:
        return names_of(self.rules)

    def nature(self, name: str) -> Nature:
        return Nature()

    def of_its_time(self, names: Sequence[str]) -> list[str]:
        """Those of some cards that players of this rule set had."""
        return list(names)

    def stand_in(self, kind: str, traits: Mapping[str, Any]) -> dict[str, Any] | None:
        """The entry for a card that is only described, such as "a monster"."""
        return None

    def fitting(self, names: Sequence[str], zone: str) -> list[dict[str, Any]]:
        """Unnamed cards for a zone, of the kinds that some cards' effects look for. `lands` is a zone here too."""
        return []

    def materials(self, name: str) -> list[dict[str, Any]]:
        """Unnamed monsters from which a card can be Summoned, if it takes more than any will do for."""
        return []

    def site(self, source: str, zone: str | None, name: str, role: str) -> tuple[str, bool | None] | None:
        """Where a card that is used from a zone would find another, and whether on its own side, if that is known."""
        return None

    def provocation(self, name: str) -> str | None:
        """A card whose use this one could answer."""
        return None

    def complete(self, table: Any, actions: list[Any]) -> None:
        """Supplies what the cards of a `Table` and its `Action`s need, and no sentence has told."""

    def place(self, table: Any, actions: list[Any]) -> None:
        """Chooses the very zones, once it is settled which cards are on the field."""

    def verb(self, said: str, nature: Nature, zone: str | None) -> str:
        """The script's verb for "activates" or "plays"."""
        return nature.play if said == "play" else "activate"


@lru_cache(maxsize=16)
def idiom_of(rules: RuleSet[Any]) -> Idiom:
    """A game's idiom is the class `IDIOM` in the module of its name."""
    kind: type[Idiom] = game_part(rules.chart.game, "idiom", "ygo_fsm.scenario.sentences.games") or Idiom
    return kind(rules)
