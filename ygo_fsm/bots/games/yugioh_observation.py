"""The observation of a duel, read straight from the position. Building a `view` costs more than the move itself.

It gives the numbers that `Encoder.encode` makes of the player's view, and a test holds it to that.
"""

from collections.abc import Sequence
from functools import reduce
from itertools import compress
from operator import iadd, is_, is_not, itemgetter
from struct import Struct

from ygo_fsm.bots.layout import Asking
from ygo_fsm.bots.observation import HIDDEN, LARGEST, WAITING_CARDS, Array, Blank, Encoder, row_of
from ygo_fsm.core.game import Game
from ygo_fsm.core.moves import Decision, Move
from ygo_fsm.games.yugioh.engine.characteristics import level, stat
from ygo_fsm.games.yugioh.engine.grants import all_in_force
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel, Grants
from ygo_fsm.games.yugioh.model.terms import FIELD, OTHER, Zone
from ygo_fsm.games.yugioh.syntax.filters import SELF
from ygo_fsm.games.yugioh.vocabulary.choices import Picking

_PILES: tuple[Zone, ...] = ("hand", "graveyard", "banished", "extra")
_ZONES = (*FIELD, *_PILES, "deck")
_OF_A_SIDE = itemgetter(*_ZONES)
_FIELD_PLACE = 1
_BLOCKS = (
    *((seat, zone, _FIELD_PLACE) for seat in (0, 1) for zone in FIELD),
    *((seat, zone, place) for place, zone in enumerate(_PILES, _FIELD_PLACE + 1) for seat in (0, 1)),
)
"""The seat, zone and place of each run of rows, in the table's order."""
_IN_ORDER = itemgetter(*(seat * len(_ZONES) + _ZONES.index(zone) for seat, zone, _ in _BLOCKS))
_NUMBERS = range(len(_BLOCKS))
_MONSTER_BLOCKS = [number for number in _NUMBERS if _BLOCKS[number][1] == "monster"]
_NONE_WAITING = (0,) * WAITING_CARDS


class _Table:
    """One player's table of cards as it last was. A zone's tuple is replaced whenever one of its cards changes."""

    def __init__(self) -> None:
        self.zones: Sequence[tuple[Card, ...]] = [()] * len(_BLOCKS)
        self.rows = [b""] * len(_BLOCKS)
        self.keys: list[list[int]] = [[]] * len(_BLOCKS)
        self.all_keys: list[int] = []
        self.on_field: dict[int, tuple[Card, bytes]] = {}
        """By id, a card and the row that it has while nothing outside it changes its figures."""
        self.changed: dict[int, tuple[object, bytes]] = {}
        """Likewise for a monster whose figures are changed: what its row was last made from, and that row."""
        self.deck: tuple[tuple[Card, ...], Sequence[int]] = (), ()


class DuelEncoder(Encoder):
    def prepare(self) -> None:
        self._tables = {player: _Table() for player in self.players}
        self._row, self._summary = Struct(f"{len(self.card_columns)}f"), Struct(f"{len(self.summary_names)}f")
        self._blank = Blank(self.size)
        self._pile_rows: list[dict[str, bytes]] = [{} for _ in _BLOCKS]
        self._is_full = "slot" in self.layout.words
        self._statuses = self.word_codes["status"] | {"destroyed": self.word_codes["status"]["doomed"]}

    def observe(self, game: Game, viewer: str, options: Sequence[Move], is_question: bool) -> tuple[Array, bytes]:
        duel: Duel = game.position
        grants = all_in_force(duel)
        if "shown" in grants or len(duel.cards) > self.rows:
            return super().observe(game, viewer, options, is_question)
        table, own, other = self._tables[viewer], duel.zones[viewer], duel.zones[OTHER[viewer]]
        zones = _IN_ORDER(_OF_A_SIDE(own) + _OF_A_SIDE(other))
        if changed := list(compress(_NUMBERS, map(is_not, zones, table.zones))):
            for number in changed:
                self._renew(table, number, zones[number], viewer)
            table.zones, table.all_keys = zones, reduce(iadd, table.keys, [])
        rows, materials = table.rows, own["material"] + other["material"] if self._is_full else ()
        if materials or "stats" in grants or "level" in grants or "mirrors" in grants:
            rows = self._with_figures(duel, grants, table, viewer, [card.host for card in materials])
        summary = self._summary_of(duel, viewer, len(options), is_question, table.all_keys)
        return self._blank.filled(summary + b"".join(rows)), self.option_rows(options, table.all_keys)

    def deck_ids(self, game: Game, player: str) -> Sequence[int]:
        table, cards, ids = self._tables[player], game.position.zones[player]["deck"], self.ids
        if cards is not table.deck[0]:
            table.deck = cards, sorted([ids[card.spec.name] for card in cards])
        return table.deck[1]

    def asking(self, game: Game, decision: Decision) -> Asking:
        duel: Duel = game.position
        plain = super().asking(game, decision)
        if duel.tasks and isinstance(task := duel.tasks[0], Picking):
            plain = Asking(task.step.tag(), picked=len(task.picked))
        if not duel.scopes:
            return plain
        scope = duel.scope
        is_on_chain = any(link.scope.card.key == scope.card.key for link in duel.chain)
        if not (is_on_chain or scope.card.known_to(decision.player)):
            return plain._replace(card=None)
        return plain._replace(card=scope.card.name, effect=scope.index + 1, is_cost=scope.paying)

    def _summary_of(self, duel: Duel, viewer: str, options: int, is_question: bool, keys: list[int]) -> bytes:
        numbers = [duel.turn, self.state_codes.get(duel.state, 0), duel.turn_player != viewer]
        numbers += options > 0, is_question, options
        for player in (viewer, OTHER[viewer]):
            monsters, spells, field_spells, hand, graveyard, banished, extra, deck = _OF_A_SIDE(duel.zones[player])
            life, in_play = duel.life[player], len(monsters) + len(spells) + len(field_spells)
            numbers += life if life < LARGEST else LARGEST, in_play, len(hand)
            numbers += len(graveyard), len(banished), len(extra), len(deck)
        links, battle, waiting, attacker, attacked, triggers = duel.chain, duel.battle, _NONE_WAITING, 0, 0, 0
        if links:
            waiting = (*[self.ids[link.scope.card.name] for link in links[::-1]], *waiting)[:WAITING_CARDS]
        if battle:
            attacker = row_of(battle.attacker.key, keys)
            attacked = row_of(battle.target.key, keys) if battle.target else 0
        if duel.triggers or duel.pending:
            triggers = sum(each.scope.card.known_to(viewer) for each in duel.triggers + duel.pending)
        numbers += waiting
        numbers += attacker, attacked, len(links), bool(links) and links[-1].scope.you == viewer, triggers
        return self._summary.pack(*numbers)

    def _renew(self, table: _Table, number: int, cards: tuple[Card, ...], viewer: str) -> None:
        seat, zone, place = _BLOCKS[number]
        rows, keys = b"", []
        if place == _FIELD_PLACE:
            for card in cards:
                kept = table.on_field.get(card.id)
                if kept is None or kept[0] is not card:
                    kept = table.on_field[card.id] = card, self._on_field(card, viewer, seat)
                rows += kept[1]
                keys.append(card.key)
        else:
            before, by_name = table.zones[number], self._pile_rows[number]
            if len(before) < len(cards) and all(map(is_, before, cards)):  # a pile mostly grows at its end
                rows, keys, cards = table.rows[number], table.keys[number].copy(), cards[len(before) :]
            is_open = seat == 0 or zone in ("graveyard", "banished")
            for card in cards:
                if card.position is None:
                    if not is_open:
                        continue
                    name = card.spec.name
                    rows += by_name.get(name) or by_name.setdefault(name, self._in_pile(card, seat, place))
                elif card.known_to(viewer):
                    rows += self._in_pile(card, seat, place)
                else:
                    continue
                keys.append(card.key)
        table.rows[number], table.keys[number] = rows, keys

    def _with_figures(
        self, duel: Duel, grants: Grants, table: _Table, viewer: str, hosts: list[int | None]
    ) -> list[bytes]:
        """Figures that effects change can depend on anything, so they are worked out at every step."""
        keys, concerns_all = set(), "mirrors" in grants
        for entry in (*grants.get("stats", ()), *grants.get("level", ())):
            if entry.subject is None and entry.grant.what is not SELF:
                concerns_all = True
            keys.add(entry.scope.card.key if entry.subject is None else entry.subject)
        rows = table.rows.copy()
        for seat, number in enumerate(_MONSTER_BLOCKS):
            block = b""
            for card in table.zones[number]:
                row = table.on_field[card.id][1]
                if concerns_all or card.key in keys or card.key in hosts:
                    figures = stat(duel, card, "atk"), stat(duel, card, "defense"), level(duel, card)
                    terms, kept = (row, figures, hosts.count(card.key)), table.changed.get(card.id)
                    if kept is None or kept[0] != terms:
                        kept = table.changed[card.id] = terms, self._on_field(card, viewer, seat, figures, terms[2])
                    row = kept[1]
                block += row
            rows[number] = block
        return rows

    def _in_pile(self, card: Card, seat: int, place: int) -> bytes:
        return self._row.pack(*self.card_row({"card": card.name, "face_up": card.face_up}, seat, place))

    def _on_field(
        self, card: Card, viewer: str, seat: int, figures: tuple[int, int, int] | None = None, materials: int = 0
    ) -> bytes:
        codes, card_id, atk, defense, stars = self.word_codes, HIDDEN, 0, 0, 0
        if card.known_to(viewer):
            card_id, facts = self.ids[card.spec.name], card.facts
            if card.zone == "monster":
                atk, defense, stars = figures or (facts.atk or 0, facts.defense or 0, facts.stars)
        counters = sum(card.counters.values()) if card.counters else 0
        numbers = card_id, seat, _FIELD_PLACE, min(atk, LARGEST), min(defense, LARGEST), stars, counters
        words = codes["zone"][card.zone], codes["position"].get(card.position, 0), self._statuses.get(card.status, 0)
        if self._is_full:
            return self._row.pack(*numbers, materials, 0, *words, codes["slot"].get(card.slot, 0))
        return self._row.pack(*numbers, *words)
