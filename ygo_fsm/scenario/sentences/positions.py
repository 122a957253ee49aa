"""Reads the sentences that describe a position, and writes that position as a scenario's `players`."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from ygo_fsm.scenario.schema import ZONES
from ygo_fsm.scenario.sentences.clauses import Clause, Part, Thing
from ygo_fsm.scenario.sentences.lexicon.today import PLACING
from ygo_fsm.scenario.sentences.table import OTHER, Piece, Table

_LEAST_BARE_LIFE = 50
"""A number that stands alone, as in "I have 8000", is life if it is too great for cards."""
_BACK_ROW = ("spell", "trap", "backrow")
_VERB_ZONES = {"controls": "field", "holds": "hand"}


def read_position(table: Table, clause: Clause, players: list[str]) -> None:
    """`players` are those whom the clause is about; none if it begins with a card."""
    if clause.negated and not clause.parts and clause.verb is None and len(players) == 1 and table.is_described:
        table.closed.add((players[0], "field"))  # "my opponent controls a monster and I don't"
        return
    if clause.negated and not clause.parts:
        raise table.text.refusal("say what is so, and not what is not", clause.span)
    if clause.subjects and not players:
        _describe_subjects(table, clause)
        return
    for player in players or [None]:  # type: ignore[list-item]
        _Holdings(table, clause, player).read()


def _describe_subjects(table: Table, clause: Clause) -> None:
    for thing in clause.subjects:
        if thing.aspect == "life" and (amount := next((part.amount for part in clause.parts if part.amount), None)):
            player = table.owner_said(thing) or table.last_player or "A"
            table.sides[player]["life"] = amount.meaning.get("amount", amount.meaning.get("count"))
            continue
        if not thing.is_card or clause.negated:
            raise table.text.refusal("this is not understood as a part of the position", clause.span)
        traits = thing.traits | clause.traits
        traits = {"zone": "field"} | traits if PLACING & traits.keys() and not _has_moved(table, thing) else traits
        if thing.kind == "it" and (piece := table.known(thing)):
            thing = replace(thing, name=piece.name, kind=None)
        for piece in table.several(replace(thing, traits=traits), prefer=lambda each: not each.uses):
            if piece.uses and set(traits) & {"position", "zone", "counters"}:
                raise table.text.refusal(f"describe {piece.name} before the move that uses it", clause.span)
            table.is_described = piece.is_listed = True
            if "only" in traits and piece.player and traits.get("zone", "field") != "field":
                table.closed.add((piece.player, traits["zone"]))
            are_materials = any(map(is_material, clause.things()))  # "has Ratpier and Whiptail attached"
            for part in clause.parts:
                if part.thing and are_materials and piece.nature.method == "xyz":
                    part.thing.traits["material"] = True
                _add_to(table, piece, part, clause)


def _has_moved(table: Table, thing: Thing) -> bool:
    return bool((piece := table.known(thing)) and piece.uses)


def _add_to(table: Table, piece: Piece, part: Part, clause: Clause) -> None:
    thing = part.thing
    if thing and thing.aspect == "counters":
        table.describe(piece, {"counters": thing.traits.get("count", 1)}, thing.span)
    elif thing and thing.aspect == "materials":
        table.describe(piece, {"materials": thing.traits.get("count", 1)}, thing.span)
    elif thing and piece.nature.method == "xyz" and is_material(thing):
        for each in table.several(thing, piece.player, lambda each: each is not piece and not each.under):
            put_under(each, piece)
        table.mentions.append(piece)
    elif thing and thing.is_card and part.role in ("host", "on", "under"):
        attach(table, piece, table.find(thing, fits=lambda each: each is not piece and each.nature.fights))
    elif thing and thing.is_card and (part.role == "wearing" or (clause.verb == "has" and "worn" in thing.traits)):
        attach(table, table.find(thing, fits=lambda each: each is not piece and not each.host), piece)
        table.mentions += [] if table.mentions[-1].nature.fights else [piece]
    elif thing and clause.verb == "be" and thing.kind in ("monster", "card") and not part.role:
        zone = thing.traits.get("zone", "field")
        piece.lean(table.owner_said(thing), zone, sure=True)
        table.closed |= {(piece.player, zone)} if "only" in thing.traits and piece.player else set()
        table.describe(piece, thing.traits, thing.span)
    elif thing and clause.verb == "be" and piece.kind and thing.name and not piece.uses:
        piece.name, piece.nature, piece.kind = thing.name, table.idiom.nature(thing.name), None
        piece.keys.pop("monster", None)
    else:
        span = thing.span if thing else clause.span
        raise table.text.refusal(f"this is not understood as something about {piece.name}", span)


def is_material(thing: Thing) -> bool:
    return bool(thing.name and thing.traits.keys() & {"material", "worn"})


def put_under(piece: Piece, host: Piece) -> None:
    host.lean(piece.player, "field", sure=host.player is None)
    piece.under, piece.zone, piece.player, piece.is_placed = host, "material", host.player, False
    piece.unsure -= {"zone"}


def attach(table: Table, piece: Piece, host: Piece) -> None:
    if host.nature.method == "xyz" and piece.nature.fights and not piece.nature.joins:
        put_under(piece, host)
        return
    piece.host = host
    for each in (piece, host):
        each.lean(zone="field", sure=True)
    is_absorbed = piece.nature.fights and not (piece.nature.joins and not host.nature.targets)
    is_taken = piece.nature.steals or is_absorbed
    if is_absorbed and piece.player:
        host.lean(OTHER[piece.player], sure=True)
    piece.lean(host.player)
    host.lean(piece.player)
    if is_taken and piece.player and host.player:
        taken, taker = (piece, host) if piece.nature.fights else (host, piece)
        taken.keys.setdefault("owner", OTHER[str(taker.player)])
        taken.wanted_by |= set(OTHER)
        taken.player = taker.player
        taken.unsure -= {"player"}


class _Holdings:
    """A list of what one player has."""

    def __init__(self, table: Table, clause: Clause, player: str | None) -> None:
        self.table, self.clause, self.player = table, clause, player
        self.zone: str | None = clause.traits.get("zone") or _VERB_ZONES.get(clause.verb or "")
        self.last: list[Piece] = []
        self.after_set = False
        self.unplaced: list[Piece] = []
        """Those in the list so far of which no place was said."""

    def read(self) -> None:
        table, clause = self.table, self.clause
        if clause.traits.get("normal_summoned") and self.player:
            table.sides[self.player]["normal_summoned"] = True
            table.turn_player = table.turn_player or self.player
        if "summons" in clause.traits and self.player:
            table.note_summons(self.player, clause.traits["summons"])
        if set(clause.traits) - {"zone", "there", "normal_summoned", "nothing", "only", "summons"}:
            raise table.text.refusal("say which card this is about", clause.span)
        for part in [*(Part("", each) for each in clause.subjects), *clause.parts]:
            if part.amount and self.player and part.amount.meaning.get("aspect") == "life":
                if "amount" not in part.amount.meaning:
                    raise table.text.refusal("give the number", part.amount.span)
                table.sides[self.player]["life"] = part.amount.meaning["amount"]
            elif part.amount and part.amount.meaning.get("aspect") == "scales":
                table.note_scales(self.player or "A", part.amount.meaning)
            elif part.thing and self.last and self.last[-1].nature.method == "xyz" and is_material(part.thing):
                _add_to(table, self.last[-1], part, clause)
            elif part.amount and self.player and part.amount.meaning.get("count", 0) >= _LEAST_BARE_LIFE:
                table.sides[self.player]["life"] = part.amount.meaning["count"]
            elif part.thing and part.role in ("host", "wearing", "on", "under") and self.last:
                for piece in self.last:
                    _add_to(table, piece, part, clause)
            elif part.thing and part.role == "with" and self.last and self._is_on_a_card(part.thing):
                _add_to(table, self.last[-1], part._replace(role="wearing"), clause)
            elif part.thing and part.thing.is_card and not part.thing.aspect and part.role in ("", "with"):
                self.zone = None if part.role == "with" and self.last else self.zone
                self._add(part.thing)
            else:
                span = part.thing.span if part.thing else part.amount.span if part.amount else clause.span
                raise table.text.refusal("this is not understood as something that a player has", span)

    def _is_on_a_card(self, thing: Thing) -> bool:
        attaches = bool(thing.name) and self.table.nature(str(thing.name)).attaches
        is_plain = "zone" not in thing.traits and thing.traits.get("position") != "set"
        return "worn" in thing.traits or thing.aspect == "counters" or (attaches and is_plain)

    def _add(self, thing: Thing) -> None:
        table = self.table
        zone = thing.traits.get("zone") or self.zone or ("field" if PLACING & thing.traits.keys() else None)
        is_owned = "owner" in thing.traits and "zone" not in thing.traits and self.player is not None
        player = self.player if is_owned else table.owner_said(thing) or self.player
        table.is_described = True
        if self.clause.negated or thing.traits.get("count") == 0:
            table.closed |= {(each, zone or "field") for each in ([player] if player else OTHER)}
            if zone == "deck" and thing.kind != "card" and player:
                # "No Warriors in my Deck" leaves other cards.
                other = table.new(Thing(thing.span, kind="monster" if thing.kind in _BACK_ROW else "spell"))
                other.lean(player, zone, sure=True)
            return
        traits = {**thing.traits, **({"zone": zone} if zone else {})}
        traits |= {"owned": traits["owner"]} if is_owned and table.owner_said(thing) != player else {}
        traits.pop("owner", None)
        thing, self.last = replace(thing, traits=traits), []
        for _ in range(table.count(thing)):
            piece = self._mentioned(thing, player) or table.new(thing)
            piece.lean(player, sure=True)
            table.describe(piece, traits, thing.span)
            piece.is_listed = True
            table.mentions.append(piece)
            self.last.append(piece)
        if "worn" in traits and len(table.mentions) > 1:
            _add_to(table, self.last[0], Part("host", Thing(thing.span, kind="it")), self.clause)
        if player and (zone in ("hand", "deck", "graveyard", "extra") or "only" in traits):
            table.closed.add((player, zone or "field"))
        self._share(thing, zone)

    def _mentioned(self, thing: Thing, player: str | None) -> Piece | None:
        """A card that has been spoken of, but not yet listed."""
        if thing.kind == "it":
            return self.table.known(thing)
        unlisted = [each for each in self.table.pieces if each.name == thing.name and not each.is_listed]
        zone = thing.traits.get("zone")
        fitting = [each for each in unlisted if each.may_be(player or "") and zone in (None, each.zone)]
        return None if thing.traits.get("another") else next(iter(fitting), None)

    def _share(self, thing: Thing, zone: str | None) -> None:
        """In "Sangan and Jinzo in the Graveyard" the place is that of both, unless a move shows otherwise."""
        if zone is None and "position" not in thing.traits:
            is_set_too = self.after_set and not any(each.nature.fights or each.nature.slow for each in self.last)
            self.unplaced += [] if is_set_too else self.last
            return
        self.after_set = thing.traits.get("position") == "set"
        for piece in self.unplaced if thing.kind != "card" else ():
            is_attached = piece.host or any(piece in (each.host, each.under) for each in self.table.pieces)
            can_be_there = zone not in ("hand", "deck", "extra") or (zone == "extra") == (
                piece.nature.summoned_from == "extra"
            )
            can_be_there &= not piece.said.keys() & {"materials", "reincarnated"}
            can_be_there = piece.nature.is_pendulum or (can_be_there and zone != "scales")
            if zone and can_be_there and not is_attached and not PLACING & thing.traits.keys():
                piece.lean(zone=zone, sure=zone == "scales")
        self.unplaced = []


def settle(table: Table) -> None:
    """Gives each card the place and position that nothing has said."""
    for piece in table.pieces:
        nature = piece.nature
        piece.lean(piece.host.player if piece.host else piece.under.player if piece.under else None)
        piece.player = piece.player or table.guess("bystander", piece)
        piece.zone = piece.zone or nature.rests
        if nature.position and piece.zone == "field":
            piece.keys.setdefault("position", nature.position)
        if nature.flips and piece.uses[:1] == ["attacked"] and not (piece.is_listed or piece.is_put or piece.keys):
            piece.keys["position"] = "set"
            table.assume(f"{piece.name} is attacked face-down.")
        is_idle = "activate" not in piece.uses[:1] and "position" not in piece.keys and not nature.fights
        if piece.zone == "field" and is_idle and nature.stays and "position" in table.idiom.keys and not piece.host:
            if not nature.attaches:
                piece.keys["position"] = "face_up"
            elif nature.slow and "zone" in piece.unsure:
                piece.zone = "hand"


def words_for(pieces: Iterable[Piece]) -> dict[Piece, str]:
    """What a script calls each card: its name, or an id if another card shares that."""
    placed = [each for each in pieces if each.is_placed]
    shared, seen, words = Counter(each.name for each in placed), Counter[str](), {}
    for piece in pieces:
        seen[piece.name] += 1
        is_told_apart = piece.uses or any(each.host is piece for each in placed)
        needs_id = piece.is_placed and shared[piece.name] > 1 and is_told_apart
        words[piece] = f"{piece.name} ({seen[piece.name]})" if needs_id else piece.name
    return words


def players_of(table: Table, words: dict[Piece, str]) -> tuple[dict[str, Any], dict[Piece, tuple[str, str, int]]]:
    """A scenario's `players`, and each card's player, zone and place there."""
    players: dict[str, Any] = {player: dict(side) for player, side in table.sides.items()}
    places = {}
    for zone in ZONES:
        for piece in (each for each in table.pieces if each.is_placed and each.zone == zone):
            entry = {"card": piece.name, **({"id": words[piece]} if words[piece] != piece.name else {}), **piece.keys}
            entry |= {table.idiom.attachment: words[piece.host]} if piece.host else {}
            cards = players[str(piece.player)].setdefault(zone, [])
            places[piece] = (str(piece.player), zone, len(cards))
            cards.append(entry if len(entry) > 1 else piece.name)
    return players, places
