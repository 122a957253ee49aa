"""The cards that a text has mentioned so far, and which of them a word means."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from ygo_fsm.scenario.sentences.clauses import Text, Thing
from ygo_fsm.scenario.sentences.errors import Span
from ygo_fsm.scenario.sentences.idiom import Nature
from ygo_fsm.scenario.sentences.lexicon.today import PLACING

OTHER = {"A": "B", "B": "A"}
MOST_COPIES = 20
FIRST_GUESSES = {"mover": "A", "user": "A", "bystander": "A"}
"""Whose a card is if nothing shows that: one whose move is told, one whose move is asked about, and any other."""
_PLAIN_MONSTER = Nature(fights=True, rests="field", used_from="field", play="summon", usable=False, summons=("summon",))


@dataclass(eq=False)
class Piece:
    """One card. What was only implied is in `unsure`, and a later sentence may overrule it."""

    name: str
    nature: Nature
    span: Span
    player: str | None = None
    zone: str | None = None
    keys: dict[str, Any] = field(default_factory=dict)
    """The rest of its entry in a position."""
    host: "Piece | None" = None
    kind: str | None = None
    """What it was called, if it has no name of its own."""
    is_placed: bool = True
    """Whether it is there from the start. A token may not be."""
    is_owned: bool = False
    """Whether it has been called by its player, as in "B's Sangan"."""
    is_listed: bool = False
    """Whether a sentence has said that a player has it."""
    is_put: bool = False
    """Whether a sentence has said where it lies."""
    unsure: set[str] = field(default_factory=lambda: {"player", "zone"})
    uses: list[str] = field(default_factory=list)
    """The verbs of the moves made with it, and `target` for those made at it."""
    wanted_by: set[str] = field(default_factory=set)
    """The players who may have taken control of it."""
    under: "Piece | None" = None
    """The monster whose material it is from the start."""
    said: dict[str, Any] = field(default_factory=dict)
    """The traits that it has been given."""

    def lean(self, player: str | None = None, zone: str | None = None, sure: bool = False) -> None:
        """Fills in what is not known. If `sure`, also what was implied, unless a move has relied on that."""
        if player and "player" in self.unsure and (sure or self.player is None):
            self.player = player
            self.unsure -= {"player"} if sure else set()
        if zone and "zone" in self.unsure and not self.uses and (sure or self.zone is None):
            self.zone = zone
            self.unsure -= {"zone"} if sure else set()

    @property
    def is_monster(self) -> bool:
        """An equipped monster is a Spell, and so is a scale."""
        is_a_spell = self.host is not None or self.zone == "scales" or "scale" in self.uses
        return (self.nature.fights and not is_a_spell) or (self.nature.turns_monster and "activate" in self.uses)

    @property
    def may_return(self) -> bool:
        """Whether it may Summon itself from the Graveyard, as Stardust Dragon may once it has been used."""
        return self.nature.revives or (self.nature.comes_back and self.nature.spends_itself and "activate" in self.uses)

    def may_be(self, player: str) -> bool:
        return self.player == player or "player" in self.unsure or player in self.wanted_by


Fits = Callable[[Piece], object]


class Table:
    def __init__(self, text: Text, guesses: Mapping[str, str] = FIRST_GUESSES) -> None:
        self.text, self.idiom = text, text.idiom
        self.pieces: list[Piece] = []
        self.mentions: list[Piece] = []
        """Oldest first."""
        self.sides: dict[str, dict[str, Any]] = {player: {} for player in OTHER}
        """Each player's keys other than the zones."""
        self.closed: set[tuple[str, str]] = set()
        """The zones whose cards have been said, by player."""
        self.scales: dict[str, tuple[int, int]] = {}
        """Those that are told only by their numbers."""
        self.is_described = False
        self.assumed: list[str] = []
        self.attacker: Piece | None = None
        self.told_attackers: list[Piece] = []
        """Those whose attack is told, and not asked about."""
        self.asked_about: list[Piece] = []
        """The cards whose use or whose numbers are asked about."""
        self.attacked: Piece | None = None
        self.paid: list[Piece] = []
        """What the latest move gave up, if it had no target."""
        self.turn_player: str | None = None
        self.last_player: str | None = None
        self.guesses = guesses
        self.guessed: dict[str, Piece] = {}
        """For each of `guesses` that was needed, the card that it was about."""
        named = {word.meaning.get(key) for word in text.words for key in ("player", "owner", "who")} - {None}
        named |= {"A" for word in text.words if word.text == "A"}
        self.has_speaker = bool(named & {"me", "opponent"})
        self.names_players = bool(named & set(OTHER))
        """Whether it speaks of A or B."""
        self.is_impersonal = not named

    def seed(self, known: Iterable[tuple[str, str | None, str, str]]) -> None:
        """Cards that are there already: what a script calls each, its name, its player and its zone."""
        for word, name, player, zone in known:
            nature = self.idiom.nature(name) if name else _PLAIN_MONSTER
            self.pieces.append(Piece(word, nature, Span(0, 0), player, zone, unsure=set()))

    def nature(self, name: str) -> Nature:
        own = next((each.nature for each in self.pieces if each.name == name), None)
        return own or self.idiom.nature(name)

    def player(self, said: str, span: Span) -> str:
        if said in OTHER:
            return said
        if said in ("me", "opponent"):
            return "A" if said == "me" else "B"
        if said in ("they", "other") and self.has_speaker:
            return "B"
        if said == "they" and self.last_player:
            return self.last_player
        if said == "other":
            return OTHER[self.last_player or "A"]
        if said in ("turn player", "other than turn player"):
            self.turn_player = self.turn_player or "A"
            return self.turn_player if said == "turn player" else OTHER[self.turn_player]
        raise self.text.refusal("say which player this is: A or B, or I and my opponent", span)

    def guess(self, what: str, piece: Piece | None) -> str:
        if piece:
            self.guessed.setdefault(what, piece)
        return self.guesses[what]

    def owner_said(self, thing: Thing) -> str | None:
        return self.player(thing.traits["owner"], thing.span) if "owner" in thing.traits else None

    def find(self, thing: Thing, player: str | None = None, fits: Fits = bool, prefer: Fits = bool) -> Piece:
        """The card that a mention means, which is new if none so far will do. It must be `player`'s, if given."""
        piece = (not thing.traits.get("fresh") and self.known(thing, player, fits, prefer)) or self.new(thing)
        piece.is_owned |= "owner" in thing.traits
        piece.lean(self.owner_said(thing) or player, sure=True)
        piece.said |= {key: value for key, value in thing.traits.items() if key in PLACING or key in ("atk", "def")}
        if not piece.uses and (
            thing.kind != "it" or "position" not in thing.traits or thing.traits.keys() & {"new", "of_subject"}
        ):
            self.describe(piece, thing.traits, thing.span)
        self.mentions.append(piece)
        return piece

    def several(self, thing: Thing, player: str | None = None, fits: Fits = bool, prefer: Fits = bool) -> list[Piece]:
        """As `find`, for a mention that may have a number."""
        found: list[Piece] = []
        for _ in range(self.count(thing)):
            found.append(self.find(thing, player, lambda each: each not in found and fits(each), prefer))
        return found

    def count(self, thing: Thing) -> int:
        count: int = thing.traits.get("count", 1)
        if count > MOST_COPIES:
            raise self.text.refusal(f"a question may have up to {MOST_COPIES} copies of a card", thing.span)
        return count

    def known(self, thing: Thing, player: str | None = None, fits: Fits = bool, prefer: Fits = bool) -> Piece | None:
        player = self.owner_said(thing) or player
        found = [each for each in self._meant(thing) if fits(each) and (player is None or each.may_be(player))]
        if thing.kind in ("it", None) and not thing.name:
            return self._pronoun(thing, [each for each in found if prefer(each)] or found)
        if thing.traits.get("another"):
            found = [each for each in found if not each.uses]
        elif thing.traits.get("indefinite") and not thing.name:
            found = [each for each in found if not {"activate", "summon"} & set(each.uses) or each.nature.fights]
        zone, position = thing.traits.get("zone"), thing.traits.get("position")
        if zone:
            found = [each for each in found if each.zone == zone or each.uses or "zone" in each.unsure]
        if position and not thing.name:
            found = [each for each in found if each.uses or _lies(each, position)]

        def rank(each: Piece) -> tuple[bool, ...]:
            is_elsewhere = bool(zone) and each.zone != zone
            lies_otherwise = bool(position) and not _lies(each, str(position))
            return bool(player) and each.player != player, is_elsewhere, lies_otherwise, not prefer(each)

        found.sort(key=rank)
        rivals = {(each.name, each.player) for each in found if rank(each) == rank(found[0])}
        if len({name for name, _ in rivals}) > 1 and not (thing.traits.get("indefinite") or "count" in thing.traits):
            names = " or ".join(sorted({name for name, _ in rivals})[:3])
            raise self.text.refusal(f"this could be {names}; name the card", thing.span)
        if len(rivals) > 1:
            self.assume(f'"{self._said(thing)}" is {found[0].player}\'s {found[0].name}.')
        return found[0] if found else None

    def new(self, thing: Thing) -> Piece:
        if thing.name:
            piece = Piece(thing.name, self.nature(thing.name), thing.span)
        else:
            kind = "monster" if thing.kind in ("attacker", "attacked") else str(thing.kind)
            made = [name for each in self.pieces if each.uses for name in each.nature.makes]
            entry = {"card": made[-1]} if kind == "token" and made else self.idiom.stand_in(kind, thing.traits)
            if entry is None or (kind == "token" and made and made[-1] not in self.idiom.names.playable):
                raise self.text.refusal("name this card", thing.span)
            piece = self.unnamed(entry, thing.span, kind)
            piece.said |= thing.traits
        piece.is_placed = not any(piece.name in each.nature.makes for each in self.pieces if each.uses)
        if piece not in self.pieces:
            self.pieces.append(piece)
        return piece

    def unnamed(self, entry: Mapping[str, Any], span: Span, kind: str = "monster") -> Piece:
        keys = dict(entry)
        name = keys.pop("card")
        nature = _PLAIN_MONSTER if "monster" in keys else self.idiom.nature(name)
        if "monster" not in keys and kind != "token":
            self.assume(f"{name} stands in for a card that is not named.")
        if "monster" not in keys and kind in ("spell", "trap", "backrow", "card") and not nature.fights:
            nature = nature._replace(rests="field")
        self.pieces.append(Piece(name, nature, span, keys=keys, kind=kind))
        return self.pieces[-1]

    def describe(self, piece: Piece, traits: Mapping[str, Any], span: Span) -> None:
        """Puts into a card's entry what is said of it."""
        said = {key: traits[key] for key in ("position", "new", "proper", "attacked", "tapped") if key in traits}
        if said.get("position") == "face_up" and piece.nature.fights:
            del said["position"]
            piece.lean(zone=traits.get("zone") if traits.get("zone") in ("extra", "scales") else "field", sure=True)
        piece.said |= traits
        if "used" in traits:
            said["used"] = [traits["used"]]
        if "owned" in traits:
            said["owner"] = self.player(traits["owned"], span)
        if "counters" in traits:
            said["counters"] = {traits.get("counter") or piece.nature.counter or self.idiom.counter: traits["counters"]}
        if stranger := next((key for key in said if key not in self.idiom.keys), None):
            raise self.text.refusal(f"a card in this game cannot be described by `{stranger}`", span)
        if "zone" in traits and "destination" not in traits:
            piece.lean(zone=traits["zone"], sure=True)
        if set(said) - {"proper", "new"}:
            piece.lean(zone="field", sure=True)
        piece.keys |= said
        piece.is_put |= "zone" in traits or "position" in traits
        if traits.get("normal_summoned") and piece.player:
            self.sides[piece.player]["normal_summoned"] = True
        if (said.get("attacked") or (said.get("new") and piece.zone != "graveyard")) and piece.player:
            self.turn_player = self.turn_player or piece.player

    def note_scales(self, player: str, said: Mapping[str, Any]) -> None:
        self.scales[player] = min(said["low"], said["high"]), max(said["low"], said["high"])

    def note_summons(self, player: str, count: int) -> None:
        """Those of this turn that no sentence tells as moves."""
        self.sides[player]["special_summons"] = max(count, 0)
        self.turn_player = self.turn_player or player

    def assume(self, words: str) -> None:
        if words not in self.assumed:
            self.assumed.append(words)

    def _said(self, thing: Thing) -> str:
        return self.text.text[thing.span.start : thing.span.end]

    def _meant(self, thing: Thing) -> Iterator[Piece]:
        """The latest mention first."""
        for piece in dict.fromkeys([*reversed(self.mentions), *self.pieces]):
            nature = piece.nature
            is_meant = {
                "monster": nature.fights,
                "token": piece.name.endswith("Token"),
                "land": nature.play == "play",
                "card": piece.kind in ("card", "backrow") or not thing.traits.keys() & {"indefinite", "count"},
                "attacker": piece is self.attacker,
                "attacked": piece is self.attacked,
                "equipped": any(each.host is piece for each in self.pieces) or "target" in piece.uses,
            }.get(str(thing.kind), thing.kind in ("it", None) or self._is_of_kind(piece, str(thing.kind)))
            if piece.name == thing.name if thing.name else is_meant and self._has_stats(piece, thing.traits):
                yield piece

    def _is_of_kind(self, piece: Piece, kind: str) -> bool:
        if piece.nature.fights or piece.kind:
            return piece.kind == kind or (kind == "backrow" and piece.kind in ("spell", "trap", "card"))
        if kind in ("quick_play", "normal_spell"):
            return piece.nature.is_quick if kind == "quick_play" else piece.nature.slow
        return kind == "backrow" or self.idiom.rules.card_info(piece.name).facts["kind"] in (kind, "card")

    def _has_stats(self, piece: Piece, traits: Mapping[str, Any]) -> bool:
        wanted = {key: traits[key] for key in ("atk", "def", "level", "attribute", "type") if key in traits}
        if "subkind" in traits and not self._is_of_subkind(piece, traits["subkind"]):
            return False
        if not wanted:
            return True
        facts = piece.keys.get("monster") or self.idiom.rules.card_info(piece.name).facts
        return all(facts.get(key) == value for key, value in wanted.items())

    def _is_of_subkind(self, piece: Piece, subkind: str) -> bool:
        if "monster" in piece.keys or piece.nature is _PLAIN_MONSTER:
            return subkind == "normal"
        return subkind in self.idiom.rules.card_info(piece.name).facts.get("subkinds", ())

    def _pronoun(self, thing: Thing, found: list[Piece]) -> Piece:
        if not found:
            raise self.text.refusal("it is not clear which card this is; name it", thing.span)
        if len({each.name for each in found}) > 1:
            self.assume(f'"{self._said(thing)}" speaks of {found[0].name}.')
        return found[0]


def _lies(piece: Piece, position: str) -> bool:
    own = piece.keys.get("position")
    if position == "face_up":
        return own != "set"
    return bool(own == position or (own is None and position == ("attack" if piece.nature.fights else "set")))
