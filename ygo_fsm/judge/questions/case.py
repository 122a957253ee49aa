"""A question made ready to play: its position, and every script that it could mean."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, product

from ygo_fsm.chart.model import is_inside
from ygo_fsm.judge.desk import desk_of
from ygo_fsm.judge.questions.implied import ImpliedMoves
from ygo_fsm.scenario.dialect import dialect_of
from ygo_fsm.scenario.schema import NEXT_TURN, Start
from ygo_fsm.scenario.sentences import positions, scripting
from ygo_fsm.scenario.sentences.actions import Action, Point, state_named
from ygo_fsm.scenario.sentences.errors import Span
from ygo_fsm.scenario.sentences.reading import Reading
from ygo_fsm.scenario.sentences.scripting import Data, Wording
from ygo_fsm.scenario.sentences.table import OTHER

_MOST_SCRIPTS = 24
_EVENTS = ("destroyed", "returned", "summoned", "banished", "sent", "discarded", "tributed")

_OUTCOMES = (*_EVENTS, "added", "damaged", "draws", "gains", "replay", "negated", "missed", "attack_goes_on")


@dataclass(frozen=True)
class Script:
    lines: tuple[Data, ...]
    actions: tuple[Action | None, ...]
    """For each line, the move of the text that it makes."""
    labels: tuple[str, ...] = ()
    """The choices that the text left open, as they are made here."""
    until: str | None = None
    supplies: tuple[tuple[str, str], ...] = ()
    """The players' zones that are given unnamed cards."""
    is_reordered: bool = False
    """Whether its lines are not in the order of the text, so that its failure shows nothing."""

    def with_line(self, place: int, line: Data, action: Action | None = None) -> "Script":
        lines, actions = self.lines, self.actions
        return replace(
            self, lines=(*lines[:place], line, *lines[place:]), actions=(*actions[:place], action, *actions[place:])
        )

    def changed(self, place: int, line: Data) -> "Script":
        return replace(self, lines=(*self.lines[:place], line, *self.lines[place + 1 :]))

    def without(self, place: int) -> "Script":
        lines, actions = self.lines, self.actions
        return replace(
            self, lines=(*lines[:place], *lines[place + 1 :]), actions=(*actions[:place], *actions[place + 1 :])
        )

    def labelled(self, label: str) -> "Script":
        return replace(self, labels=(*self.labels, label)) if label else self


def _may_vary(action: Action) -> bool:
    """Whether a move's effect is found by trying each."""
    return action.is_asked or bool(action.piece and action.piece.nature.is_newcomer and not action.piece.nature.answers)


class Case:
    def __init__(self, reading: Reading) -> None:
        self.reading, self.table, self.idiom = reading, reading.table, reading.table.idiom
        self.rules, self.actions = self.idiom.rules, reading.actions
        self.asks_what_happens = not reading.asked or reading.supposes
        implied = ImpliedMoves(reading, reading.points or ([] if reading.asked else [Point("happens", Span(0, 0))]))
        implied.add()
        self.points = implied.points
        self._require_a_move()
        positions.settle(self.table)
        self.idiom.complete(self.table, self.actions)
        player = self.table.turn_player or scripting.first_player(self.actions, self.points) or "A"
        self.start = scripting.start_of(self.idiom, reading.setting, (self.actions or self.points)[0].when, player)
        if "at" not in self.start and any(each.keys.get("attacked") for each in self.table.pieces):
            self.start["at"] = self.idiom.after_an_attack
        self.until: str | None = None
        self._count_turns(player)
        self.idiom.place(self.table, self.actions)
        self.words = positions.words_for(self.table.pieces)
        self.players, self.places = positions.players_of(self.table, self.words)

    @property
    def asked(self) -> list[Action]:
        return self.reading.asked

    @property
    def looks_ahead(self) -> bool:
        """Whether the question is if something ever happens, which it may yet do later in the turn."""
        return (
            not (self.asked or self.until)
            and self.points[0].topic in _EVENTS
            and not self.points[0].when.keys() - {"relation"}
        )

    def scripts(self) -> list[list[Script]]:
        """One list for each way that the text leaves open. Any script in a list will do for its way."""
        options = [
            self._wordings(action, before) for action, before in zip(self.actions, [None, *self.actions], strict=False)
        ]
        ways: dict[tuple[str, ...], list[Script]] = {}
        every = list(islice(product(*options), _MOST_SCRIPTS + 1))
        if len(every) > _MOST_SCRIPTS:
            vaguest = max(zip(self.actions, options, strict=True), key=lambda pair: len(pair[1]))[0]
            raise self.reading.text.refusal("too much is left open; say more exactly what this move is", vaguest.span)
        for chosen in every:
            labels = tuple(each.label for each in chosen if each.label)
            script = Script(tuple(each.line for each in chosen), tuple(self.actions), labels, self.until)
            ways.setdefault(labels, []).extend([script, *self._with_trigger_earlier(script)])
            if self.looks_ahead:
                ways[labels].append(replace(script, until=NEXT_TURN))
        return list(ways.values())

    def data(self, script: Script) -> Data:
        """A scenario's values."""
        players = {player: dict(side) for player, side in self.players.items()}
        for player, zone in script.supplies:
            if zone == "summons":
                players[player]["special_summons"] = self.summons_wanted(player)
                continue
            key = "field" if zone == "lands" else zone
            players[player][key] = [*players[player].get(key, ()), *self.supply(player, zone)]
        data: Data = {"rules": self.rules.name, "start": self.start, "chance": self.reading.chance, "players": players}
        data |= {"script": list(script.lines), "until": script.until}
        return {key: value for key, value in data.items() if value}

    def summons_wanted(self, player: str) -> int:
        """How many earlier Summons to suppose for a card that counts them, if the text is not counting itself."""
        told = sum(each.by == player and each.verb in ("summon", "special_summon") for each in self.actions)
        wanted = [each.piece.nature.counts_summons for each in self.actions if each.piece and each.by != player]
        is_counted = told > 1 or not {"special_summons", "normal_summoned"}.isdisjoint(self.table.sides[player])
        return 0 if is_counted else max(wanted, default=0)

    def supply(self, player: str, zone: str) -> list[Data]:
        own = [each for each in self.table.pieces if each.player == player and not each.kind]
        own += [each for each in self.table.pieces if each.player == player and each.kind == "cause"]
        used = [each.piece for each in self.actions if each.piece in own and each.piece and each.verb != "attack"]
        summoned = [
            each.piece
            for each in self.actions
            if each.piece in own and each.verb == "special_summon" and not (each.answers or each.aims)
        ]
        if zone == "field" and summoned and summoned[0] and (materials := self.idiom.materials(summoned[0].name)):
            return materials
        # What a card picks on the field or in a Graveyard is as often the opponent's.
        others = [each.piece for each in self.actions if each.piece and each.by != player and each.verb == "activate"]
        own += [each for each in others if each.nature.is_newcomer and zone in ("field", "graveyard")]
        found = self.idiom.fitting([each.name for each in (used if zone == "lands" else own)], zone)
        taken = {each.name for each in self.table.pieces if "monster" in each.keys}
        return [each | {"card": f"Other {each['card']}"} if each["card"] in taken else each for each in found]

    def _require_a_move(self) -> None:
        """With no move told, nothing would happen, and a "no" would be no ruling."""
        for each in self.points if not self.actions else ():
            if each.topic == "draws" and (each.when.get("turn") or self.reading.setting.get("turn")):
                each.when["at"] = next(name for name in self.idiom.moments if "draw" in name)
        point = next((each for each in self.points if each.topic in _OUTCOMES and "at" not in each.when), None)
        if point and not self.actions and not self.table.is_described:
            raise self.reading.text.refusal("no move is told that could bring this about", point.span)

    def _count_turns(self, player: str) -> None:
        first = self.start.get("turn", Start().turn)
        calendar = scripting.Calendar(self.idiom, first, player, infers=True)
        for action in self.actions:
            before = calendar.turn
            action.turn = calendar.advance(action.when, action)
            if action.turn > before and not action.when.keys() & {"next_turn", "ends_turn", "turn"}:
                self.table.assume(f"Play goes on to turn {action.turn}, which is {calendar.player}'s.")
        for point in self.points:
            if point.when.keys() & {"at", "next_turn", "turn", "owner", "ends_turn"}:
                point.turn = calendar.advance(point.when)
                self._play_on(point, calendar.player)
        self._first_turn = first
        for action in self.actions:
            piece, is_own_turn = action.piece, (action.by == player) == ((action.turn or first) % 2 == first % 2)
            if (
                piece
                and is_own_turn
                and piece.nature.is_quick
                and piece.uses[:1] == ["activate"]
                and not (piece.is_put or piece.keys)
            ):
                piece.zone = "hand"

    def _play_on(self, point: Point, player: str) -> None:
        """So that the run comes to a moment that is asked about, and goes through it."""
        chart, at = self.rules.chart, state_named(point.when)
        first = dialect_of(chart.game).first_state
        if at in self.idiom.in_battle:
            return
        if point.turn != (self.actions[-1].turn if self.actions else self.start.get("turn", Start().turn)):
            self.actions.append(Action(point.span, player, ("pass",), when={"at": at or first}, turn=point.turn))
        if not at:
            self.until = NEXT_TURN if point.when.get("ends_turn") else None
            return
        path = chart.find_all(at)[0]
        later = list(chart.states)[list(chart.states).index(path) :]
        phases = [
            each for each in later if "." not in each and not is_inside(each, path) and chart.states[each].children
        ]
        self.until = next(iter(phases), NEXT_TURN)

    def _wordings(self, action: Action, before: Action | None) -> list[Wording]:
        before = before or Action(action.span, action.by, (), turn=self._first_turn)
        found = scripting.wordings(action, before, scripting.named_by(self.words))
        piece = action.piece
        if piece and action.verb == "attack" and not (action.aims or action.directly or self.idiom.attacks_players):
            found = [*self._aimed(action, found), *found]
        if piece and action.verb == "activate" and piece.nature.modes and not action.effect:
            found = [
                Wording(
                    each.line | {"effect": mode}, "" if action.is_asked else f"{piece.name} is used for choice {mode}"
                )
                for each in found
                for mode in range(1, piece.nature.modes + 1)
            ]
        elif piece and action.verb == "activate" and action.claims and not action.effect and _may_vary(action):
            numbers = range(
                2, piece.nature.choices + 1 + sum(e.under is piece and e.nature.lends for e in self.table.pieces)
            )
            moments = self._moments_of_triggers(action, found[0].line)
            found += [Wording(each.line | {"effect": number}) for each in found for number in numbers] + moments
        if (
            piece
            and action.is_asked
            and self.asks_what_happens
            and not action.names_player
            and (piece.wanted_by or "owner" in piece.keys)
        ):
            found += [Wording(each.line | {"by": OTHER[action.by]}) for each in found]
        return found

    def _moments_of_triggers(self, action: Action, line: Data) -> list[Wording]:
        """A line takes a Quick Effect at the first chance, unless it is held back for the trigger that is meant."""
        if not (action.piece and any(each.topic == "serves" and action.piece.nature.choices for each in action.claims)):
            return []
        effects = desk_of(self.rules.chart.game).effects(self.rules, action.piece.name)
        states = [state for each in effects if each.kind == "trigger" for state in each.states if "battle" in state]
        free = {key: value for key, value in line.items() if key not in ("response", "link")}
        is_in_battle = "at" not in line and any(each.verb == "attack" for each in self.actions)
        return [*(Wording(free | {"at": state}) for state in states if is_in_battle), Wording(free | {"link": 1})]

    def _aimed(self, action: Action, found: Sequence[Wording]) -> Iterator[Wording]:
        """An attack at each monster that may be there."""
        side = OTHER[action.by]
        pieces = [each for each in self.table.pieces if each.nature.fights and each is not action.piece]
        aims = [each for each in pieces if each.may_be(side) and (each.zone == "field" or each.uses)]
        tokens = [name for each in self.table.pieces if each.uses and each.player == side for name in each.nature.makes]
        words = {each.name: self.words[each] for each in reversed(aims)} | {name: name for name in tokens}
        for name, word in words.items():
            label = "" if action.is_asked or len(words) == 1 else f"{action.piece and action.piece.name} attacks {name}"
            yield from (Wording(each.line | {"target": word}, label) for each in found)

    def _with_trigger_earlier(self, script: Script) -> Iterator[Script]:
        """A trigger that is asked about may have had its moment before the last move that is told."""
        action = self.actions[-1] if self.actions else None
        if action and action.is_asked and action.piece and action.piece.nature.waits and action.verb == "activate":
            line = script.lines[-1]
            if line.keys().isdisjoint({"response", "link", "turn"}) and action.piece.nature.triggers:
                for place in range(len(script.lines) - 2, 0, -1):
                    moved = script.without(len(script.lines) - 1).with_line(place, line, action)
                    yield replace(moved, is_reordered=True)
