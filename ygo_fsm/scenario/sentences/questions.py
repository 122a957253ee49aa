"""Reads the clauses that ask what comes of the moves."""

import re
from collections.abc import Callable
from dataclasses import replace

from ygo_fsm.scenario.sentences.actions import Point
from ygo_fsm.scenario.sentences.clauses import Clause, Thing, as_monster
from ygo_fsm.scenario.sentences.idiom import Nature
from ygo_fsm.scenario.sentences.table import OTHER, Piece, Table

_WHOLE = ("happens", "order", "winner", "tie", "priority")
_VALUES = ("atk", "def", "stats", "level", "position", "counters", "materials", "rank", "scale", "speed")
_FATES = {
    "destroy": "destroyed",
    "die": "destroyed",
    "survive": "survives",
    "banish": "banished",
    "negate": "negated",
    "return": "returned",
    "leave": "leaves",
    "fizzle": "fizzles",
    "resolve": "resolves",
    "miss": "missed",
    "flip": "flipped",
    "steal": "taken",
    "keep": "kept",
    "controls": "kept",
    "discard": "discarded",
    "tribute": "tributed",
    "search": "added",
    "send": "sent",
    "go": "sent",
    "tap": "tapped",
    **dict.fromkeys(("revive", "summon", "special_summon"), "summoned"),
    **dict.fromkeys(("activate", "trigger"), "activates"),
}
_OF_A_MONSTER = (
    *_VALUES[:-1],
    "has_counters",
    "has_materials",
    "gains_materials",
    "loses_materials",
    "materials_go",
    "rises",
    "falls",
    "controller",
    "kept",
    "taken",
    "flipped",
    "summoned",
    "lies",
    "survives",
)
_OF_AN_EFFECT = ("activates", "fetches", "missed", "fizzles", "resolves", "negated", "when")
_OF_A_BYSTANDER = ("destroyed", "survives", "banished", "fate")
_ZONE_FATES = {"banished": "banished", "field": "summoned"}


def _is_known_by_its_stance(thing: Thing) -> bool:
    """As "the Set card" is."""
    return thing.kind not in (None, "it") and thing.traits.get("position") == "set"


class QuestionReader:
    def __init__(self, table: Table, clause: Clause, player: str | None) -> None:
        self.table, self.clause, self.player = table, clause, player
        self.things = [*clause.subjects, *clause.things()]

    def read(self) -> list[Point]:
        points = self._points()
        if not points:
            raise self.table.text.refusal("this question is not understood", self.clause.span)
        return points

    def _points(self) -> list[Point]:
        clause = self.clause
        cards = [each for each in self.things if each.is_card]
        aspect = next((each for each in self.things if each.aspect not in (None, "effect", "activation")), None)
        if clause.wh in _WHOLE:
            is_fate = clause.wh == "happens" and cards
            return [self._about("fate", each) for each in cards] if is_fate else [self._point(clause.wh)]
        if clause.wh == "strength":
            return [self._about("stats", each) for each in cards[:1]]
        if clause.verb == "start_chain":
            return [self._about("starts_chain", each) for each in cards[:1]]
        if clause.verb == "replay":
            return [self._point("replay")]
        if clause.wh in ("controller", "who") and any(each.aspect == "effect" for each in self.things):
            return [
                self._about("activates", each) for each in cards[:1] or self._latest(lambda nature: nature.triggers)
            ]
        if clause.wh in ("controller", "who") and clause.verb == "search":
            return [self._about("activates", each) for each in self._latest(lambda nature: nature.fetches)]
        if clause.wh == "who":
            is_hurt = clause.verb in ("take", "lose") and aspect and aspect.aspect in ("damage", "life")
            return [self._point("damage" if is_hurt else "drawn")] if is_hurt or clause.verb == "draw" else []
        if clause.verb == "pierce" and (attacker := self.table.attacker) and attacker.player:
            return [self._point("damaged", None, OTHER[attacker.player])]
        if (
            clause.verb == "target"
            and clause.subjects
            and all(each.thing and not each.thing.name for each in clause.parts)
        ):
            return [self._about("targets", clause.subjects[0])]
        if clause.wh in ("controller", "where", "when"):
            return [self._about(clause.wh, each) for each in cards[:1]]
        if aspect:
            return self._of_aspect(aspect, cards)
        if clause.verb == "draw" and (amount := next((part.amount for part in clause.parts if part.amount), None)):
            return [self._point("draws", player=self._who(), value=amount.meaning.get("count"))]
        if amount := next((part.amount for part in clause.parts if part.amount), None):
            return self._of_amount(amount.meaning, cards)
        if clause.verb in ("draw", "win", "lose") and not (clause.verb == "lose" and cards):
            count = next((each.traits.get("count") for each in cards if each.kind == "card"), None)
            topic = {"draw": "drawn" if clause.wh == "what" else "draws", "win": "wins", "lose": "loses"}[clause.verb]
            return [self._point(topic, player=self._who(), value=count)]
        if clause.wh == "what":
            return self._what(cards)
        stats = {
            key: said[key]
            for said in (clause.traits, *(each.traits for each in cards))
            for key in ("atk", "def")
            if key in said
        }
        if stats and clause.subjects and clause.verb in (None, "has", "be", "go"):
            card = clause.subjects[0].without(*stats)
            return [self._about(key, card, value) for key, value in stats.items()]
        return self._of_fate(cards)

    def _point(self, topic: str, piece: Piece | None = None, player: str | None = None, value: object = None) -> Point:
        return Point(topic, self.clause.span, piece, player, value, dict(self.clause.when))

    def _latest(self, fits: Callable[[Nature], object]) -> list[Thing]:
        """The card that a question must be about, where it names none."""
        pieces = [
            each for each in dict.fromkeys([*reversed(self.table.mentions), *self.table.pieces]) if fits(each.nature)
        ]
        own = [each for each in pieces if self.player in (None, each.player)] or pieces
        return [Thing(self.clause.span, each.name) for each in own[:1]] if len({each.name for each in own}) == 1 else []

    def _who(self) -> str | None:
        said = next((part.player for part in self.clause.parts if part.player), None)
        return self.table.player(said, self.clause.span) if said and said != "both" else self.player

    def _about(self, topic: str, thing: Thing, value: object = None) -> Point:
        """What is asked about a card's place is no description of where it starts."""
        table, thing = self.table, as_monster(thing)
        said = thing.traits
        traits = {key: each for key, each in said.items() if key in ("owner", "another", "effect", "type", "attribute")}

        if _is_known_by_its_stance(thing):
            traits["position"] = said["position"]

        def fits(piece: Piece) -> bool:
            if thing.name or not any(each.is_monster and each.kind != "card" for each in table.pieces):
                is_the_means = piece.uses == ["activate"] and topic == "banished" and thing.kind == "it"
                return bool(thing.name) or (topic not in _OF_A_MONSTER and not is_the_means) or piece.nature.fights
            if topic in ("atk", "def", "stats"):
                return piece.is_monster and piece.kind != "card"
            is_discarded = (
                piece.nature.used_from == "hand" and piece.nature.spends_itself and piece.uses == ["activate"]
            )
            if is_discarded and (topic in ("survives", "lies") or (topic, value) == ("is_in", "field")):
                return False
            if topic in _OF_A_MONSTER:
                return piece.nature.fights
            is_spent = not (piece.nature.fights or piece.nature.stays) and piece.uses == ["activate"]
            return not (is_spent and thing.kind == "it" and topic in ("destroyed", "banished", "returned"))

        def prefer(piece: Piece) -> bool:
            if thing.kind == "it" and topic in ("sent", "banished", "where") and table.paid:
                return piece in table.paid
            if thing.kind == "it" and value == "extra":
                return piece.nature.is_pendulum or (piece.nature.summoned_from == "extra" and piece.uses != ["summon"])
            if thing.kind == "it" and topic == "fetches":
                return piece.nature.fetches or piece.nature.calls
            if thing.kind == "it" and topic == "flipped":
                return piece.keys.get("position") == "set" or "attacked" in piece.uses
            if (
                thing.kind == "it"
                and topic in ("returned", "summoned")
                and any(each.may_return for each in table.pieces)
            ):
                return piece.may_return
            if (
                thing.kind == "it"
                and topic in ("activates", "missed")
                and any(each.nature.triggers for each in table.pieces)
            ):
                return piece.nature.triggers
            if "materials" in topic:
                return piece.nature.method == "xyz"
            if topic in _OF_AN_EFFECT:
                return piece.nature.usable and self.player in (None, piece.player)
            if (
                topic in _VALUES
                and thing.kind == "it"
                and any("target" in each.uses and not each.wanted_by for each in table.pieces)
            ):
                return "target" in piece.uses
            if table.attacked and thing.kind == "it" and topic == "destroyed" and piece is table.attacker:
                return False
            if thing.kind == "it" and "activate" in piece.uses[-1:] and piece.nature.fights and piece.nature.targets:
                return not any("target" in each.uses for each in table.pieces if each is not piece)
            return bool(piece.uses) and (piece.nature.fights or "target" in piece.uses or bool(thing.name))

        thing = replace(thing, traits=traits)
        piece = table.known(thing, None, fits, prefer)
        is_plural = thing.kind == "it" and re.search(r"(?i)\b(?:are|do) they\b", table.text.text[slice(*thing.span)])
        if (
            piece
            and is_plural
            and sum(each.name == piece.name and each.player == piece.player for each in table.pieces) > 1
        ):
            raise table.text.refusal("ask about one card, or ask what happens", thing.span)
        is_made = thing.kind == "token" and any(each.nature.makes and each.uses for each in table.pieces)
        may_be_new = topic in (
            *_VALUES,
            "has_level",
            "when",
            "targets",
            "starts_chain",
            "activates",
            "fetches",
            "added",
            "summoned",
            "returned",
        )
        if (
            piece is None
            and thing.name
            and topic in (*_OF_A_BYSTANDER, "has_counters", "rises", "falls", "lies", "flipped")
            and said.keys() & {"owner", "position"}
        ):
            piece = table.find(replace(thing, traits={key: said[key] for key in ("owner", "position") if key in said}))
            piece.lean(OTHER[table.last_player or "A"], "field")
        if piece is None and thing.kind == "monster" and topic in ("summoned", "returned"):
            piece = self._to_be_called(thing)
        if piece is None and not (is_made or (thing.name and may_be_new)):
            placing = f"My opponent has {thing.name}. {table.text.text}" if thing.name else None
            raise table.text.refusal("no sentence before this has put that card anywhere", thing.span, placing)
        if piece is None:
            piece = table.new(thing)
            piece.is_placed &= not any(piece.name in each.nature.makes for each in table.pieces) or topic != "summoned"
            piece.lean(table.owner_said(thing) or self.player)
            piece.lean(zone={"added": "deck", "summoned": "deck"}.get(topic) if not piece.nature.revives else None)
        if topic in ("atk", "def", "stats"):
            table.asked_about.append(piece)
            piece.lean(zone="field", sure=not piece.is_put)
        table.mentions.append(piece)
        return self._point(topic, piece, self.player, value)

    def _to_be_called(self, thing: Thing) -> Piece | None:
        """ "The monster" of a card that revives one, where no sentence has named it."""
        callers = [each for each in self.table.pieces if each.nature.calls and "activate" in each.uses]
        if len(callers) != 1 or callers[0].nature.finds_in != "graveyard":
            return None
        piece = self.table.new(thing)
        piece.lean(callers[0].player, "graveyard", sure=True)
        return piece

    def _of_aspect(self, aspect: Thing, cards: list[Thing]) -> list[Point]:
        clause, kind = self.clause, aspect.aspect
        kind = "atk" if kind == "attack" and clause.wh == "what" else kind
        if kind in _VALUES:
            card = aspect if aspect.is_card else cards[0] if cards else Thing(aspect.span, kind="it")
            amounts = [part.amount.meaning["count"] for part in clause.parts if part.amount]
            if clause.wh != "what" and kind in ("atk", "def") and clause.verb in ("gain", "lose", "get", "keep"):
                return [self._about("falls" if clause.verb == "lose" else "rises", card, kind)]
            if clause.wh != "what" and kind == "counters":
                return [self._about("has_counters", card)]
            if clause.wh != "what" and kind == "materials":
                if clause.verb in ("get", "gain"):
                    return [self._about("gains_materials", card)]
                is_kept = clause.verb in ("has", "keep", "survive")
                if not (is_kept or clause.verb in ("lose", "go", "send")):
                    return []
                zone = aspect.traits.get("zone", clause.traits.get("zone"))
                topic = "has_materials" if is_kept else "materials_go" if zone else "loses_materials"
                return [self._about(topic, card, zone or aspect.traits.get("count"))]
            if kind == "level" and clause.wh is None and clause.verb == "has" and not amounts:
                return [self._about("has_level", card)]
            return [self._about(str(kind), card, next(iter(amounts), None))] if clause.wh or amounts else []
        if kind in ("life", "damage"):
            return self._of_amount({"aspect": kind}, cards, self.table.owner_said(aspect))
        if kind == "replay":
            return [self._point("replay")]
        if kind == "attack" and clause.verb in ("resolve", "negate", "fizzle", "occur"):
            return [self._point("attack_goes_on" if clause.verb in ("resolve", "occur") else "attack_fails")]
        if kind == "summon" and clause.verb in ("negate", "resolve"):
            card = aspect if aspect.is_card else Thing(aspect.span, kind="monster")
            return [self._about("negated" if clause.verb == "negate" else "summoned", card)]
        if kind == "control" and clause.verb in ("keep", "get", "has", "lose", "return", "take"):
            point = self._about("kept", aspect)
            point.player = OTHER[point.player] if clause.verb == "lose" and point.player else point.player
            return [point] if point.player else [self._about("controller", aspect)]
        return []

    def _of_amount(self, said: dict[str, object], cards: list[Thing], owner: str | None = None) -> list[Point]:
        clause, amount = self.clause, said.get("amount", said.get("count"))
        player = owner or self._who()
        if clause.verb == "deal" and self.player and player == self.player:
            player = OTHER[player]
        if clause.verb == "deal" and player is None and cards and (source := self.table.known(cards[0])):
            player = OTHER[source.player] if source.player else None
        if said.get("aspect") == "damage" or clause.verb in ("take", "deal", "lose"):
            return [self._point("damage" if clause.wh == "what" else "damaged", None, player, amount)]
        if said.get("aspect") != "life" and cards and isinstance(amount, int):
            return []
        if clause.verb in ("gain", "get") and not any(each.traits.get("destination") for each in self.things):
            return [self._point("gained" if clause.wh == "what" else "gains", None, player, amount)]
        is_asked = clause.verb in (None, "has", "be", "go", "survive") and (clause.wh or amount is not None)
        return [self._point("life", None, player, amount)] if is_asked else []

    def _what(self, cards: list[Thing]) -> list[Point]:
        """As in "Which monster is destroyed?"."""
        if self.clause.verb in ("destroy", "die", "survive") and not any(each.name for each in cards):
            return [self._point("happens")]
        zone = self.clause.traits.get("zone") or next((each.traits.get("zone") for each in cards), None)
        if self.clause.verb in ("has", "controls", "holds", None) and [each.kind for each in cards] == ["card"]:
            return [self._point("holdings", None, self._who(), zone or "hand")]
        return []

    def _of_fate(self, cards: list[Thing]) -> list[Point]:
        clause = self.clause
        objects = [each for each in clause.things("", "for") if each.is_card]
        effect = next((each for each in self.things if each.aspect in ("effect", "activation")), None)
        traits = clause.traits | {key: value for each in self.things for key, value in each.traits.items()}
        if effect and clause.verb in ("get", "activate", "trigger", "occur"):
            named = [effect] if effect.is_card else cards or self._latest(lambda nature: nature.triggers) or [effect]
            if effect.kind == "it" and clause.subjects and clause.subjects[0].name:
                named = clause.subjects
            is_a_search = clause.verb == "get" and effect.traits.get("purpose") == "search"
            return [self._about("fetches" if is_a_search else "activates", named[0])]
        is_vague = not any(each.name or each.kind in ("it", "token") for each in objects)
        if is_vague and (clause.verb == "search" or (clause.verb == "get" and objects)):
            named = clause.subjects or clause.things("with", "by") or self._latest(lambda nature: nature.fetches)
            named = named or self._latest(lambda nature: nature.calls)
            return [self._about("fetches", each) for each in named[:1]]
        if clause.verb == "get" and any(each.kind == "token" or "Token" in str(each.name) for each in objects):
            return [self._about("summoned", objects[0])]
        if traits.keys() & {"tie", "ties"}:
            return []
        if slots := (traits["slot"],) if "slot" in traits else traits.get("slots"):
            return [self._about("in_slot", each, slots) for each in objects or clause.subjects]
        if "home" in traits:
            return [self._about("home", each) for each in objects or clause.subjects]
        if clause.verb == "attack":
            return [self._point("attack_goes_on")]
        about = objects or clause.subjects
        if not about and clause.verb in ("destroy", "die", "survive") and self.table.attacker and self.table.attacked:
            return [self._point(_FATES[clause.verb], each) for each in (self.table.attacker, self.table.attacked)]
        topic = _FATES.get(str(clause.verb))
        if clause.verb in ("get", "take") and objects:
            topic = "gotten"
        if clause.verb == "survive" and (traits.get("position") or any(p.role == "host" for p in clause.parts)):
            topic = None
        if topic is None and clause.verb in (None, "be", "survive", "change", "has", "set"):
            if any(map(_is_known_by_its_stance, about)) and "zone" in traits:
                return [self._about("is_in", each, traits["zone"]) for each in about]
            if traits.get("position") or clause.verb == "set":
                return [self._about("lies", each, traits.get("position", "set")) for each in about]
            if "worn" in traits or any(part.role == "host" for part in clause.parts):
                return [self._about("attached", each) for each in clause.subjects]
            if "tapped" in traits:
                return [self._about("tapped" if traits["tapped"] else "untapped", each) for each in about]
            if "zone" in traits:
                return [self._about("is_in", each, traits["zone"]) for each in about]
        zone = traits.get("zone") if "destination" in traits or topic == "survives" else None
        if zone and topic in ("sent", "returned", "added", "survives"):
            return [self._about("is_in" if topic == "survives" else "sent", each, zone) for each in about]
        if topic == "sent" and traits.get("position"):
            return [self._about("lies", each, traits["position"]) for each in about]
        if topic == "sent":
            return []
        value = "battle" if traits.get("by_battle") else None
        agent = next(iter((clause.subjects if objects else []) + clause.things("by", "with")), None)
        if agent and agent.kind == "it" and not objects and " own" not in self.table.text.text[slice(*agent.span)]:
            agent = None  # "by its effect" may be either card's
        cause = self.table.known(agent) if agent and agent.is_card else None
        return [self._about(topic, each, value or cause) for each in about if topic]
