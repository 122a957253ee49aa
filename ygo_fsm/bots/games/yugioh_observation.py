"""The observation of a duel, read straight from the position. Building a `view` first would halve the steps a second.

It gives the numbers that `Encoder.encode` makes of the player's view, and a test holds it to that.
"""

from collections.abc import Sequence
from operator import is_
from struct import Struct
from typing import Any, NamedTuple

import numpy as np

from ygo_fsm.bots.layout import Asking
from ygo_fsm.bots.observation import HIDDEN, LARGEST, WAITING_CARDS, Array, Encoder, code_of
from ygo_fsm.core.game import Game
from ygo_fsm.core.moves import Decision, Move
from ygo_fsm.games.yugioh.engine.characteristics import level, stat
from ygo_fsm.games.yugioh.engine.grants import all_in_force
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.terms import OTHER, Zone
from ygo_fsm.games.yugioh.vocabulary.choices import Picking

_PILES: tuple[Zone, ...] = ("hand", "graveyard", "banished", "extra")
_FIELD_PLACE = 1


class _Block(NamedTuple):
    """The rows of one zone. A zone's tuple is replaced whenever one of its cards changes, so they hold until then."""

    cards: object
    rows: bytes
    keys: list[int]


_NO_BLOCK = _Block(None, b"", [])


class DuelEncoder(Encoder):
    def prepare(self) -> None:
        self._blocks: dict[str, dict[object, _Block]] = {player: {} for player in self.players}
        self._row, self._summary = Struct(f"{len(self.card_columns)}f"), Struct(f"{len(self.summary_names)}f")
        self._padding = (0,) * (len(self.card_columns) - 3)
        self._is_full = "slot" in self.layout.words

    def observe(self, game: Game, viewer: str, options: Sequence[Move], is_question: bool) -> tuple[Array, Array]:
        duel: Duel = game.position
        grants, sides = all_in_force(duel), (viewer, OTHER[viewer])
        if "shown" in grants or len(duel.cards) > self.rows:
            return super().observe(game, viewer, options, is_question)
        blocks, parts, keys = self._blocks[viewer], [b""], list[int]()
        has_materials = self._is_full and any(zones["material"] for zones in duel.zones.values())
        is_printed = not ("stats" in grants or "level" in grants or has_materials)
        for seat, player in enumerate(sides):
            zones = duel.zones[player]
            for zone in ("monster", "spell", "field_spell"):
                if cards := zones[zone]:
                    block, may_keep = blocks.get((seat, zone), _NO_BLOCK), is_printed or zone != "monster"
                    if block.cards is not cards or not may_keep:
                        rows = b"".join([self._on_field(duel, card, viewer, seat) for card in cards])
                        block = _Block(may_keep and cards, rows, [card.key for card in cards])
                        blocks[seat, zone] = block
                    parts.append(block.rows)
                    keys += block.keys
        for place, pile in enumerate(_PILES, _FIELD_PLACE + 1):
            for seat, player in enumerate(sides):
                if cards := duel.zones[player][pile]:
                    block = blocks.get((seat, place), _NO_BLOCK)
                    if block.cards is not cards:
                        block = blocks[seat, place] = self._pile(block, cards, viewer, seat, place)
                    parts.append(block.rows)
                    keys += block.keys
        row_of = dict(zip(keys, range(1, len(keys) + 1), strict=True)) if options or duel.battle else {}
        parts[0] = self._summary.pack(*self._summary_of(duel, viewer, len(options), is_question, row_of))
        data, observation = b"".join(parts), np.zeros(self.size, np.float32)
        observation.data.cast("B")[: len(data)] = data
        return observation, self.option_table(options, row_of)

    def deck_of(self, game: Game, player: str) -> Sequence[Any]:
        duel: Duel = game.position
        return duel.zones[player]["deck"]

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

    def _summary_of(self, duel: Duel, viewer: str, options: int, is_question: bool, rows: dict[int, int]) -> list[int]:
        summary = [duel.turn, self.state_codes.get(duel.state, 0), duel.turn_player != viewer]
        summary += options > 0, is_question, options
        for player in (viewer, OTHER[viewer]):
            zones = duel.zones[player]
            summary += min(duel.life[player], LARGEST), len(zones["monster"] + zones["spell"] + zones["field_spell"])
            summary += map(len, (zones["hand"], zones["graveyard"], zones["banished"], zones["extra"], zones["deck"]))
        chain, battle = duel.chain, duel.battle
        waiting = [self.card_id(link.scope.card.name) for link in chain[::-1][:WAITING_CARDS]] if chain else []
        summary += waiting + [0] * (WAITING_CARDS - len(waiting))
        if battle:
            summary += rows.get(battle.attacker.key, 0), rows.get(battle.target.key, 0) if battle.target else 0
        else:
            summary += 0, 0
        triggers = duel.triggers + duel.pending
        known = sum(each.scope.card.known_to(viewer) for each in triggers) if triggers else 0
        summary += len(chain), bool(chain) and chain[-1].scope.you == viewer, known
        return summary

    def _pile(self, old: _Block, cards: tuple[Card, ...], viewer: str, seat: int, place: int) -> _Block:
        """A pile mostly grows at its end, and then its earlier rows stay."""
        before = old.cards if isinstance(old.cards, tuple) else ()
        if not (len(before) < len(cards) and all(map(is_, before, cards))):
            old, before = _NO_BLOCK, ()
        known = [card for card in cards[len(before) :] if card.known_to(viewer)]
        rows = [self._off_field(card, seat, place) for card in known]
        return _Block(cards, old.rows + b"".join(rows), old.keys + [card.key for card in known])

    def _off_field(self, card: Card, seat: int, place: int) -> bytes:
        if self._is_full and card.face_up:
            return self._row.pack(*self.card_row({"card": card.name, "face_up": True}, seat, place))
        return self._row.pack(self.card_id(card.spec.name), seat, place, *self._padding)

    def _on_field(self, duel: Duel, card: Card, viewer: str, seat: int) -> bytes:
        is_known, words = card.known_to(viewer), self.layout.words
        figures = 0, 0, 0
        if is_known and card.zone == "monster":
            atk, defense = stat(duel, card, "atk"), stat(duel, card, "defense")
            figures = min(atk, LARGEST), min(defense, LARGEST), level(duel, card)
        numbers = [self.card_id(card.spec.name) if is_known else HIDDEN, seat, _FIELD_PLACE, *figures]
        numbers.append(sum(card.counters.values()))
        if self._is_full:
            numbers += len(duel.materials(card)) if card.zone == "monster" else 0, 0
        numbers += code_of(card.zone, words["zone"]), code_of(card.position, words["position"])
        numbers.append((card.status and code_of(card.status.replace("destroyed", "doomed"), words["status"])) or 0)
        if self._is_full:
            numbers.append(code_of(card.slot, words["slot"]))
        return self._row.pack(*numbers)
