"""Puts unnamed cards in the zones of which a question says nothing, where a move needs them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, product

from ygo_fsm.core.position import ForbiddenPosition
from ygo_fsm.judge.questions.ways import Runs, Way
from ygo_fsm.scenario.sentences.scripting import USING
from ygo_fsm.scenario.sentences.table import OTHER

_MOST_RUNS_TO_SUPPLY = 120
_HIDDEN = ("deck", "hand", "lands", "extra")
_PUBLIC = ("graveyard", "field")
_HELPINGS = {"hand": 2, "field": 2}
"""How many times over a zone may be given cards."""
_FATES_OF_A_LINK = ("resolved", "acted", "negated", "lost")


def _idle(way: Way) -> set[int | None]:
    """The cards that triggered in vain, or resolved unhindered and did nothing."""
    cards = {kind: {each.card for each in way.happenings if each.kind == kind} for kind in _FATES_OF_A_LINK}
    return cards["lost"] | (cards["resolved"] - cards["acted"] - cards["negated"])


class Supplier:
    def __init__(self, runs: Runs) -> None:
        self.runs, self.case = runs, runs.case

    def supplied(self, way: Way, zones: tuple[str, ...] | None = None) -> Way:
        """With unnamed cards in zones of which the text says nothing, as far as that lets play go on."""
        while way.failed is not None or way.is_decked:
            if not way.is_decked and all(each.about_timing for each in way.reasons) and not self._waits(way):
                break
            given = way.script.supplies
            spare = [each for each in self._spare(way, zones) if given.count(each) < _HELPINGS.get(each[1], 1)]
            twice = [(each, each) for each in spare if each[1] in _HELPINGS and each not in given]
            tries = [*([each] for each in spare), *twice, *combinations(spare[:5], 2)]
            if all(each.about_timing for each in way.reasons) and not way.is_decked:
                tries = tries[: len(spare)]
            tried = (self._with(way, each) for each in tries if self.runs.count < _MOST_RUNS_TO_SUPPLY)
            better = next((each for each in tried if each and each.is_better_than(way)), None)
            better = better or self._with_the_fewest(way, spare)
            if better is None:
                break
            way = better
        return self._with_piles(way) if zones is None else way

    def with_hidden_cards(self, way: Way) -> Way:
        """A card must not seem to fail only because the text says nothing of a Deck or a hand."""
        for player, zone in product(OTHER, ("deck", "hand")):
            if (player, zone) in self.case.table.closed or (player, zone) in way.script.supplies:
                continue
            is_needed = zone == "deck" and self._searches_in_vain(way, player)
            idle = _idle(way) if way.failed is None and self.runs.count < _MOST_RUNS_TO_SUPPLY else set()
            if (is_needed or idle) and (other := self._with(way, [(player, zone)])):
                does_more = other.failed is None and (_idle(other) < idle or len(other.open) > len(way.open))
                way = other if is_needed or does_more else way
        return way

    def _searches_in_vain(self, way: Way, player: str) -> bool:
        searchers = {each.name for each in self.case.table.pieces if each.nature.finds_in == "deck"}
        used = {each.name for each in way.happenings if each.kind == "activated" and each.player == player}
        return bool(searchers & used) and not self.case.players[player].get("deck")

    def _with_the_fewest(self, way: Way, spare: list[tuple[str, str]]) -> Way | None:
        """For a card that needs several things at once: all that could be supplied, less what turns out idle."""
        action = way.failed_action
        if not (action and any(each.nature.is_newcomer for each in self.case.table.pieces)):
            return None
        if self.runs.count + 2 * len(spare) > _MOST_RUNS_TO_SUPPLY:
            return None
        for kept in (spare, [each for each in spare if each != (action.by, "field")]):
            best = self._with(way, kept)
            if best and best.progress[:3] > way.progress[:3]:
                for each in reversed(kept):
                    fewer = [other for other in kept if other != each]
                    if (tried := self._with(way, fewer)) and tried.progress[:3] >= best.progress[:3]:
                        best, kept = tried, fewer
                return best
        return None

    def _with_piles(self, way: Way) -> Way:
        """A Deck or Graveyard of which nothing is said is never the reason for a no, if another lies behind it."""
        piles = (
            [each for each in self._spare(way, None) if each not in way.script.supplies] if way.failed_action else []
        )
        for zone in ("deck", "graveyard"):
            if any(zone.title() in each.message for each in way.reasons):
                other = self._with(way, [each for each in piles if each[1] == zone])
                way = (
                    other if other and other.reasons != way.reasons and other.progress[:3] >= way.progress[:3] else way
                )
        return way

    def _with(self, way: Way, more: Sequence[tuple[str, str]]) -> Way | None:
        try:
            return self.runs.play(replace(way.script, supplies=(*way.script.supplies, *more)))
        except ForbiddenPosition:
            return None

    def _waits(self, way: Way) -> bool:
        """Whether the failed move is a trigger, which is never offered if it would find nothing."""
        return bool(way.failed_action and way.failed_action.piece and way.failed_action.piece.nature.waits)

    def _spare(self, way: Way, zones: tuple[str, ...] | None) -> Iterator[tuple[str, str]]:
        table, action = self.case.table, way.failed_action
        if way.is_decked:
            yield from ((each, "deck") for each in OTHER if (each, "deck") not in table.closed)
            return
        if action is None:
            return
        if zones is None and self.case.summons_wanted(OTHER[action.by]):
            yield OTHER[action.by], "summons"
        is_open = not (action.is_asked and table.is_described)
        # Those who speak of A and B list a whole position. Others seldom mention a Graveyard.
        public = _PUBLIC if is_open else () if table.names_players else ("graveyard",)
        # Nor do they list a field of which they say nothing at all, where today's cards are concerned.
        is_terse = action.piece and action.piece.nature.is_newcomer and not (is_open or table.names_players or zones)
        seen = {each.player for each in table.pieces if each.zone == "field" and each.is_monster}
        for zone in zones or (*_HIDDEN, *public, *(("field",) if is_terse else ())):
            for player in (action.by, OTHER[action.by]):
                if zone == "field" and is_terse and player in seen:
                    continue
                has_lands = any(
                    each.nature.play == "play" and each.zone == "field" and each.player == player
                    for each in table.pieces
                )
                is_closed = (player, zone) in table.closed or (zone == "lands" and (has_lands or player != action.by))
                is_summon = zone == "field" and action.is_asked and not (action.verb in USING or action.has_tributes)
                if not (is_closed or is_summon) and self.case.supply(player, zone):
                    yield player, zone
