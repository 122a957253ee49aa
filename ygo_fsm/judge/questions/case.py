"""A question made ready to play: its position, and every script that it could mean."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, product

from ygo_fsm.chart.model import is_inside
from ygo_fsm.judge.desk import desk_of
from ygo_fsm.scenario.dialect import dialect_of
from ygo_fsm.scenario.schema import NEXT_TURN, Start
from ygo_fsm.scenario.sentences import positions, scripting
from ygo_fsm.scenario.sentences.actions import Action, Point, narrow_effect
from ygo_fsm.scenario.sentences.errors import Span
from ygo_fsm.scenario.sentences.reading import Reading
from ygo_fsm.scenario.sentences.scripting import Data, Wording
from ygo_fsm.scenario.sentences.table import OTHER, Piece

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
        self.points = reading.points or ([] if reading.asked else [Point("happens", Span(0, 0))])
        self.asks_what_happens = not reading.asked or reading.supposes
        self._ask_about_trigger()
        self._add_provocations()
        self._add_causes()
        self._add_battle()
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

    def _ask_about_trigger(self) -> None:
        """ "Does it activate?" is answered by trying to, since that gives the rule against it."""
        point = self.points[0] if self.points and not self.asked else None
        if point and point.piece and point.topic == "resolves" and point.piece.nature.triggers:
            point.topic = point.topic if "activate" in point.piece.uses else "fetches"
        if point and point.piece and point.topic in ("returned", "summoned") and point.piece.may_return:
            is_brought = any(point.piece in each.aims and each.verb in scripting.USING for each in self.actions[-2:])
            if not is_brought or point.when.get("at"):
                self._try(point, point.piece).claims.append(replace(point, topic="returned", when={}))
                return
        piece = point.piece if point and point.topic in ("activates", "fetches", "when") else None
        if point is None or piece is None or (point.topic == "when" and not self.actions):
            return
        nature = piece.nature
        has_later_trigger = point.topic == "activates" and nature.waits and (nature.stays or nature.attaches)
        if any(each.piece is piece and each.verb in scripting.USING for each in self.actions) and not (
            has_later_trigger and piece.uses.count("activate") == 1 and not nature.triggers
        ):
            point.topic = "resolves" if point.topic == "activates" else point.topic
        elif not piece.nature.usable:
            point.topic = "fate" if point.topic != "when" else point.topic
        elif point.topic != "when":
            tried = self._try(point, piece)
            narrow_effect(tried, ["search" if point.topic == "fetches" else "trigger"])
            tried.claims += [replace(point, topic="resolves", when={})] if point.topic == "fetches" else []

    def _try(self, point: Point, piece: Piece) -> Action:
        piece.lean(point.player, piece.nature.used_from)
        by = point.player or piece.player or "A"
        if (
            piece.nature.stays
            and piece.nature.waits
            and not (piece.nature.fights or piece.uses)
            and piece.zone != "graveyard"
        ):
            piece.zone, piece.keys["position"] = "field", piece.keys.get("position", "face_up")
        self.actions.append(Action(point.span, by, ("activate",), piece, when=point.when, is_asked=True))
        self.actions[-1].names_player = bool(point.player)
        piece.uses.append("activate")
        self.points = self.points[1:]
        return self.actions[-1]

    def _add_provocations(self) -> None:
        """A hand trap that is told with nothing to answer follows the monster just Summoned, or some card's use."""
        for action in [each for each in self.actions if each.piece and each.verb == "activate"]:
            piece, place = action.piece, self.actions.index(action)
            assert piece
            if piece.nature.punishes:
                self._add_monster_effect(action)
            name = None if piece.kind else self.idiom.provocation(piece.name)
            before = self.actions[place - 1] if place else None
            if name is None or action.when.get("at", "").split(" or ")[0] in self.idiom.in_battle:
                continue
            if before and before.by != action.by:
                source = before.piece
                is_summon = before.verb in ("summon", "special_summon") and "summon" not in piece.nature.answers
                if source and is_summon and source.nature.arrives:
                    source.uses.append("activate")
                    self.actions.insert(place, Action(action.span, before.by, ("activate",), source, is_implied=True))
                    self.table.assume(f"{before.by} uses the effect of {source.name}.")
                continue
            is_the_same = before and before.piece and before.piece.name == piece.name
            is_whole = action.is_asked and self.table.is_described and self.table.names_players
            is_its_own_trigger = piece.nature.waits and (before or not piece.nature.answers)
            if (before and not is_the_same and before.verb != "set") or is_whole or is_its_own_trigger:
                continue
            source = self.table.unnamed({"card": name}, action.span, "cause")
            source.lean(OTHER[action.by], source.nature.used_from, sure=True)
            source.uses.append("activate")
            when = {key: action.when.pop(key) for key in action.when.keys() & {"owner", "next_turn", "ends_turn"}}
            cause = Action(action.span, OTHER[action.by], ("activate",), source, when=when, is_implied=True)
            action.when.pop("relation", None)
            self.actions.insert(place, cause)

    def _add_monster_effect(self, action: Action) -> None:
        """For a card that needs the opponent to have used one, where no move of theirs is told."""
        place, other = self.actions.index(action), OTHER[action.by]
        if any(each.by == other for each in self.actions[:place]):
            return
        source = self.table.unnamed({"card": self.idiom.harmless_reply}, action.span, "cause")
        source.lean(other, "hand", sure=True)
        source.uses.append("activate")
        self.table.turn_player = self.table.turn_player or action.by
        self.actions.insert(place, Action(action.span, other, ("activate",), source, is_implied=True))

    def _add_causes(self) -> None:
        """A card that is told to be used only in answer to something needs that to have happened."""
        for action in [each for each in self.actions if each.piece and each.verb == "activate"]:
            piece, place = action.piece, self.actions.index(action)
            assert piece
            nature, verbs = piece.nature, {each.verb for each in self.actions[:place]}
            if nature.moment and not nature.fights and not action.when.keys() - {"owner", "same_turn", "next_turn"}:
                action.when |= {"at": nature.moment, "owner": action.when.get("owner", action.by)}
            if nature.moment and nature.triggers and "at" not in action.when:
                action.when |= {"at": nature.moment, "owner": action.when.get("owner", action.by)}
            needs_cause = (
                not action.is_asked
                or self.reading.supposes
                or self.reading.asks_must
                or not (verbs or self.table.is_described)
            )
            if action.when.get("at") in self.idiom.in_battle or not (needs_cause or (nature.follows and not verbs)):
                continue
            if "attack" in (*nature.answers[:1], nature.follows) and "attack" not in verbs:
                aim = next((each for each in action.aims if isinstance(each, Piece)), None)
                cause = Action(
                    action.span, OTHER[action.by], ("attack",), aim or self._battler(OTHER[action.by], action)
                )
            elif "summon" in nature.answers and not verbs:
                monster = self.table.unnamed(self.idiom.fitting([], "field")[0], action.span)
                monster.lean(OTHER[action.by], "hand", sure=True)
                cause = Action(action.span, OTHER[action.by], ("summon",), monster)
            elif (
                nature.flips
                and piece.uses[0] == "activate"
                and not verbs
                and piece.keys.get("position") in (None, "set")
            ):
                piece.keys["position"] = "set"
                cause = Action(action.span, action.by, ("flip",), piece)
            elif nature.arrives and nature.triggers and piece.uses[0] == "activate" and not (verbs or piece.is_listed):
                piece.zone = nature.summoned_from
                cause = Action(action.span, action.by, nature.summons, piece)
            elif (
                nature.avenges
                and nature.triggers
                and piece.uses[0] == "activate"
                and not (verbs or piece.is_listed or piece.is_put)
            ):
                strong = self.idiom.stand_in("monster", self.idiom.strong_monster) or {}
                winner = self.table.unnamed(strong, action.span)
                winner.lean(OTHER[action.by], "field", sure=True)
                cause = Action(action.span, OTHER[action.by], ("attack",), winner, [piece])
            else:
                continue
            cause.is_implied = True
            self.actions.insert(place, cause)
            self.table.assume(f"Nothing is told that {piece.name} could follow, so such a move is made first.")

    def _require_a_move(self) -> None:
        """With no move told, nothing would happen, and a "no" would be no ruling."""
        for each in self.points if not self.actions else ():
            if each.topic == "draws" and (each.when.get("turn") or self.reading.setting.get("turn")):
                each.when["at"] = next(name for name in self.idiom.moments if "draw" in name)
        point = next((each for each in self.points if each.topic in _OUTCOMES and "at" not in each.when), None)
        if point and not self.actions and not self.table.is_described:
            raise self.reading.text.refusal("no move is told that could bring this about", point.span)

    def _add_battle(self) -> None:
        """A move in the middle of a battle needs one to be going on."""
        first = next(
            (each for each in self.actions if each.when.get("at", "").split(" or ")[0] in self.idiom.in_battle), None
        )
        if first is None or any(each.verb == "attack" for each in self.actions):
            return
        place, table = self.actions.index(first), self.table
        is_reply = first.piece is not None and "attack" in first.piece.nature.answers
        player = table.turn_player or scripting.first_player(self.actions[: place + 1], [])
        is_alone = first.piece is not None and first.piece.nature.wants_no_monsters
        is_alone |= first.piece is not None and (first.by, "field") in table.closed
        player = player or (OTHER[first.by] if is_reply or is_alone else "A")
        attack = Action(first.span, player, ("attack",), self._battler(player, first))
        attack.when = {key: first.when.pop(key) for key in ("next_turn", "owner") if key in first.when}
        if not self.idiom.attacks_players and (OTHER[player], "field") not in table.closed and not is_alone:
            attack.aims.append(self._battler(OTHER[player], first))
        first.when.pop("relation", None)
        self.actions.insert(place, attack)
        table.assume("No attack is told, so one is made for the sake of the question.")

    def _battler(self, player: str, action: Action) -> Piece:
        own = [each for each in self.table.pieces if each.nature.fights and each.player == player]
        standing = [each for each in own if (each.zone or each.nature.rests) == "field" or "summon" in each.uses]
        if standing:
            piece = min(standing, key=lambda each: each is not action.piece and each not in action.aims)
        else:
            names = [action.piece.name] if action.piece and action.by == player and not action.piece.kind else []
            piece = self.table.unnamed(self.idiom.fitting(names, "field")[0], action.span)
        piece.lean(player, "field", sure=True)
        piece.uses.append("attack")
        return piece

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
        chart, at = self.rules.chart, point.when.get("at", "").split(" or ")[0]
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
