"""The Duelists of the Roses at the judge's desk."""

from collections.abc import Iterator, Sequence
from typing import Any

from ygo_fsm.core.game import Game
from ygo_fsm.core.moves import Move
from ygo_fsm.core.refusals import Refusal
from ygo_fsm.core.ruleset import RuleSet
from ygo_fsm.games.roses.engine.stats import strength
from ygo_fsm.games.roses.legality.moves import OPEN_HAND_FIRST, acts_to, move_for, whole_play
from ygo_fsm.games.roses.legality.rules import Plan, hand_when_opened
from ygo_fsm.games.roses.model import events, library
from ygo_fsm.games.roses.model.duel import Duel
from ygo_fsm.games.roses.model.squares import NAMES, square_named
from ygo_fsm.games.roses.model.terms import FLIP, MOVE, PLAY, PLAYERS
from ygo_fsm.games.roses.vocabulary.standing import COPIES_LEADERS, Nature, WinsWith
from ygo_fsm.games.roses.vocabulary.timings import Effect as Declared
from ygo_fsm.judge.answers import Effect, Note
from ygo_fsm.judge.desk import Aimed, Desk, against_its_target, aimed, is_named

_FLIPS = ("flip_defender", "flip_attacker", "resolve_own_flip")
_STEPS = ("spring_limited_trap", "combine_on_board", "advance_attacker")
_EQUIPS = ("combine_played_cards", "combine_on_board", "apply_enemy_power_up")
_REVIVALS = (*_FLIPS, "destroy_losers", "resolve_spell")
_CALLBACKS: dict[str, tuple[str, ...]] = {
    "flip": _FLIPS,
    "battle": ("resolve_battle_effects",),
    "destroyed": ("destroy_losers",),
    "step": _STEPS,
    "turn_start": ("resolve_turn_effects",),
    "countdown": ("resolve_turn_effects",),
    "activate": ("resolve_spell",),
    "equip": _EQUIPS,
    "near": ("spring_limited_trap",),
    "attacked": ("spring_full_range_traps",),
    "acts": ("take_up_stance",),
    "enemy_casts": ("resolve_spell",),
    "harms": (*_STEPS, *_EQUIPS, "destroy_losers", "resolve_spell"),
    "heals": (*_FLIPS, "resolve_turn_effects", "resolve_spell", "recover_life"),
    "powers_up": _EQUIPS,
    "revives": _REVIVALS,
    "completes": ("check_exodia",),
}
"""For each timing, the chart's callbacks that set it off."""
_CALLBACKS["springs"] = tuple(
    name
    for timing in ("near", "attacked", "acts", "enemy_casts", "harms", "heals", "powers_up", "revives", "completes")
    for name in _CALLBACKS[timing]
)


def _looks_like_square(word: str) -> bool:
    return len(word) <= 3 and word[:1].isalpha() and word[1:].isdigit()


def _square_meant(game: Game, target: str) -> int | None:
    """A square, or that of a card. Of several copies, one of the turn player's opponent."""
    if _looks_like_square(target):
        return square_named(target)
    duel: Duel = game.position
    copies = [card for card in duel.board.values() if is_named(game, target, card.ref)]
    return min(copies, key=lambda card: (card.is_leader, card.owner == duel.turn_player)).square if copies else None


def _asks(game: Game, move: Move) -> bool:
    """Whether a move is legal, and sets off an effect that has its player choose."""
    if game.why_not(move):
        return False
    twin = game.clone()
    twin.step(move)
    while twin.decision is None and not twin.over:
        twin.step()
    return twin.decision is not None and twin.decision.is_question


class RosesDesk(Desk):
    def moves(self, game: Game, target: str | None) -> Sequence[Move]:
        """With a square, every way in which a card might be meant to get there, however far away it is."""
        duel: Duel = game.position
        square = None if target is None else _square_meant(game, target)
        flips = [aimed(move, target) for move in game.moves(verb=FLIP) if target and _asks(game, move)]
        if square is None:
            return [*game.moves(), *flips]
        found = [move for move in game.moves() if move.verb not in (MOVE, PLAY) or move.value != NAMES[square]]
        found += flips
        for player in PLAYERS:
            for card in (*duel.cards(player), duel.leader(player)):
                acts = [act for turns_up in (False, True) for act in acts_to(card, square, turns_up)]
                found += [move_for(duel, act) for act in acts]
            found += [whole_play(Plan(player, (card,), square)) for card in hand_when_opened(duel, player)]
        return found

    def aims_at(self, game: Game, move: Move, target: str) -> bool:
        square = _square_meant(game, target)
        return isinstance(move.detail, Aimed) or (square is not None and move.value == NAMES[square])

    def against(self, game: Game, move: Move) -> list[Refusal]:
        """A whole play counts as legal if its steps would be."""
        if isinstance(move.detail, Aimed):
            return against_its_target(game, move.detail.move, move.detail.target)
        return [reason for reason in game.why_not(move) if reason.rule != OPEN_HAND_FIRST]

    def may_be_offered(self, game: Game, options: Sequence[Move]) -> Sequence[Move]:
        return [*options, *(move for move in game.moves(verb=PLAY) if options)]

    def asked_about(self, game: Game, moves: Sequence[Move]) -> Sequence[Move]:
        """The legal moves. Of refused ones, one is enough if the same rules refuse them all."""
        reasons = {move: self.against(game, move) for move in moves}
        legal = [move for move in moves if not reasons[move]]
        fewest = min(moves, key=lambda move: len(reasons[move]), default=None)
        if legal or fewest is None:
            return legal
        return [fewest] if all(set(reasons[fewest]) <= set(each) for each in reasons.values()) else moves

    def notes(self, games: Sequence[Game]) -> list[Note]:
        game = games[-1]
        return [*_happenings(game), *_sums(game.position)]

    def effects(self, rules: RuleSet[Any], card: str) -> list[Effect]:
        spec, states = library.spec(card), rules.chart.states

        def calling(callbacks: Sequence[str]) -> tuple[str, ...]:
            return tuple(path for path, state in states.items() if set(state.does) & set(callbacks))

        free = tuple(path for path, state in states.items() if state.own_rules.get("moves"))
        found = [Effect("It is played, and then has one action a turn.", "activated", free)]
        for clause in spec.clauses:
            if isinstance(clause, Declared):
                found.append(Effect(str(clause), "applies", calling(_CALLBACKS[clause.timing])))
            elif isinstance(clause, Nature):
                found.append(Effect(str(clause), "continuous", calling(("take_up_stance", "flip_defender"))))
            elif isinstance(clause, WinsWith):
                found.append(Effect(str(clause), "applies", calling(_CALLBACKS["completes"])))
            elif clause == COPIES_LEADERS:
                found.append(Effect(str(clause), "continuous", calling(("calculate_damage",))))
            else:
                found.append(Effect(str(clause), "applies", calling(("take_step",))))
        if spec.facts.kind == "power_up" and not spec.clauses:
            found.append(Effect("Its bonus goes to a monster that it fits.", "applies", calling(_CALLBACKS["equip"])))
        return found


def _happenings(game: Game) -> Iterator[Note]:
    for entry in game.log:
        event = entry.event
        if isinstance(event, events.Stopped):
            yield Note("no_advance", event.tell(), (event.card.name,), "dotr.battle.advance")
        elif isinstance(event, events.Failed):
            yield Note("no_effect", event.tell(), (event.card.name,), "dotr.effect.impossible")
        elif isinstance(event, events.Adjusted):
            yield Note("stats", f"In turn {entry.turn}, {event.tell()}", (event.card.name,))
        elif isinstance(event, events.Measured) and len(event.sums) > 1:
            yield Note("stats", f"In the battle of turn {entry.turn}, {event.tell()}", (event.card.name,))
        elif isinstance(event, events.TurnedUp) and event.by and "flip" in event.card.powers.effects:
            words = f"{event.card.name} had no flip effect, because {event.by} turned it face-up."
            yield Note("lost_trigger", words, (event.card.name,), "dotr.flip.by_effect")


def _sums(duel: Duel) -> Iterator[Note]:
    for card in duel.cards():
        if card.is_monster and len((now := strength(duel, card)).parts) > 1:
            atk, defense = (events.arithmetic(now.parts, stat) for stat in ("atk", "defense"))
            words = f"{card.placed_for(None)} has {now.atk} ATK ({atk}) and {now.defense} DEF ({defense})."
            yield Note("stats", words, (card.name,))


DESK = RosesDesk()
