"""The judge's desk for Yu-Gi-Oh!."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import Any

from ygo_fsm.chart.model import Chart
from ygo_fsm.core.events import Event, LogEntry
from ygo_fsm.core.game import Game
from ygo_fsm.core.moves import Move
from ygo_fsm.core.refusals import Refusal
from ygo_fsm.core.ruleset import RuleSet
from ygo_fsm.files.errors import folded
from ygo_fsm.games.yugioh.engine.grants import granted
from ygo_fsm.games.yugioh.flow.moves import scope_of
from ygo_fsm.games.yugioh.library import own_cards
from ygo_fsm.games.yugioh.model import events
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.facts import Facts, all_facts
from ygo_fsm.games.yugioh.model.spec import Spec
from ygo_fsm.games.yugioh.model.terms import PLAYERS
from ygo_fsm.games.yugioh.ruleset import Yugioh
from ygo_fsm.judge.answers import Effect, Happening, Note
from ygo_fsm.judge.desk import Aimed, Desk, against_its_target, aimed, is_named
from ygo_fsm.judge.games.yugioh_grounds import grounds
from ygo_fsm.judge.games.yugioh_happenings import happenings
from ygo_fsm.judge.games.yugioh_notes import notes
from ygo_fsm.judge.games.yugioh_obstacles import obstacles
from ygo_fsm.judge.games.yugioh_pendulums import BY_SCALES, against_pendulum_summon, pendulum_moves
from ygo_fsm.judge.games.yugioh_windows import Timetable
from ygo_fsm.judge.games.yugioh_zones import zone_kinds

_SUMMONS = ("summon", "special_summon")
_ON_THE_FIELD = ("attack", "flip", "change_position")
_DIRECT = ("direct", "directly")
_BLANK = Facts(name="a card from the Deck", kind="spell", subkinds=frozenset())
_SPARE_CARDS = 2


class YugiohDesk(Desk):
    def moves(self, game: Game, target: str | None) -> Sequence[Move]:
        by_scales = list(pendulum_moves(game.position))
        cards = {move.card for move in by_scales if not _has_a_way_of_its_own(game.position, move)}
        found = [move for move in game.moves() if move.verb != "special_summon" or move.card not in cards] + by_scales
        if target is None or folded(target) in _DIRECT:
            return found
        return [*found, *(aimed(move, target) for move in found if move.verb == "activate")]

    def against(self, game: Game, move: Move) -> list[Refusal]:
        if move.value == BY_SCALES:
            return against_pendulum_summon(game.position, game.position.card_of(move.card))
        if not isinstance(detail := move.detail, Aimed):
            return game.why_not(move)
        return game.why_not(detail.move) or against_its_target(game, detail.move, detail.target)

    def may_be_offered(self, game: Game, options: Sequence[Move]) -> Sequence[Move]:
        may_summon = any(move.verb == "special_summon" for move in options)
        return [*options, *pendulum_moves(game.position)] if may_summon else options

    def asked_about(self, game: Game, moves: Sequence[Move]) -> Sequence[Move]:
        """Its effects, if it has one that works from where it is; otherwise what a monster there can do."""
        duel: Duel = game.position
        card = duel.by_key(moves[0].card.key) if moves[0].card else None
        options = game.decision.options if game.decision else ()
        effects = [move for move in moves if move.verb == "activate" or (move.verb == "apply" and move in options)]
        if card is None:
            return effects or moves
        if in_place := [move for move in effects if move in options or _works_from_here(card, move)]:
            may_attack = duel.here.phase == "battle" and any(isinstance(move.detail, Aimed) for move in moves)
            return in_place + [move for move in moves if may_attack and move.verb == "attack"]
        if card.kind != "monster":
            return [move for move in effects if move.value == effects[0].value] or moves
        if card.zone in ("hand", "extra"):
            ways = ("special_summon",) if card.zone == "extra" else _SUMMONS if card.spec.procedures else ("summon",)
            return [move for move in moves if move.verb in ways or move.value == BY_SCALES]
        if card.zone != "monster":
            return effects or [move for move in moves if move.verb == "summon"]
        verbs = ("attack",) if duel.here.phase == "battle" else _ON_THE_FIELD
        return [move for move in moves if move.verb in verbs]

    def aims_at(self, game: Game, move: Move, target: str) -> bool:
        """A direct attack goes by the player's name."""
        if move.verb != "attack":
            return isinstance(move.detail, Aimed)
        if move.target is None:
            return target.upper() in set(PLAYERS) - {move.player} or folded(target) in _DIRECT
        return is_named(game, target, move.target)

    def is_target(self, game: Game, word: str) -> bool:
        return folded(word) in _DIRECT

    def notes(self, games: Sequence[Game]) -> list[Note]:
        return list(notes([game.position for game in games]))

    def obstacles(self, game: Game, card: str, reasons: Sequence[Refusal], using: Sequence[int] = ()) -> list[Note]:
        found = obstacles(game.position, card, {each.rule for each in reasons}, using)
        return [note for note in found if all(note.message != each.message for each in reasons)]

    def negator(self, game: Game, number: int) -> str | None:
        card = game.position.cards[number]
        entry = granted(game.position, "negated", card) if card.on_field and card.face_up else None
        return entry.scope.card.name if entry else None

    def happenings(self, log: Sequence[LogEntry]) -> list[Happening]:
        return list(happenings(log))

    def is_trigger(self, game: Game, move: Move) -> bool:
        scope = scope_of(game.position, move)
        return move.verb == "activate" and scope is not None and scope.ability.triggered

    def why_allowed(self, game: Game, move: Move) -> list[Note]:
        return list(grounds(game.position, move))

    def answer_kinds(self, game: Game, is_rough: bool) -> Sequence[Hashable] | None:
        decision = game.decision
        return zone_kinds(game.position, decision.options, is_rough) if decision and decision.is_aside else None

    def prolong(self, game: Game) -> None:
        """Puts blank cards under a Deck that is about to run out."""
        duel: Duel = game.position
        for player in PLAYERS:
            zones = duel.zones[player]
            for _ in range(_SPARE_CARDS - len(zones["deck"])):
                blank = Card(len(duel.cards), duel.tick(), Spec(_BLANK, (), custom=True), player, player, "deck")
                zones["deck"] += (blank,)
                duel.cards.append(blank)

    def effects(self, rules: RuleSet[Any], card: str) -> list[Effect]:
        assert isinstance(rules, Yugioh)
        return list(_timetable(rules, len(all_facts()) + len(own_cards())).effects(rules.spec(card)))

    def rulebook_step(self, chart: Chart, path: str) -> str:
        """A phase; but in the Battle Phase a step, or a sub-step if it has them."""
        steps = chart.steps(path)
        return steps[: 3 if steps[0].rules.get("phase") == "battle" else 1][-1].path

    def is_compared(self, event: Event) -> bool:
        return not isinstance(
            event,
            events.DestroyedByBattle | events.TriggerLost | events.Suppressed | events.Imposed | events.ChainEnded,
        )


@lru_cache(maxsize=8)
def _timetable(rules: Yugioh, cards: int) -> Timetable:
    """`cards` counts the declared cards, since a new one may give the others something to answer."""
    return Timetable(rules)


def _has_a_way_of_its_own(duel: Duel, move: Move) -> bool:
    card = duel.card_of(move.card)
    return bool(card.spec.procedures) and not card.is_scale


def _works_from_here(card: Card, move: Move) -> bool:
    if not isinstance(move.value, int) or move.value < 0:
        return isinstance(move.value, str)
    ability = card.spec.effects[move.value]
    trigger = ability.effect.on
    if trigger and ability.triggered and trigger.about_self and trigger.topic == "moved":
        return card.zone in ("graveyard", "banished", "deck")
    if ability.is_card_activation:
        return card.zone in ability.zones and not card.face_up
    return card.zone in ability.zones and (card.position != "set" or (card.zone == "monster" and ability.triggered))


DESK = YugiohDesk()
