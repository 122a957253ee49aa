"""Plays a case's scripts, and every way in which the choices that they leave open could go."""

import re
from dataclasses import replace

from ygo_fsm.core.game import Game
from ygo_fsm.core.moves import Move
from ygo_fsm.judge.questions.case import Case, Script
from ygo_fsm.judge.questions.supplies import Supplier
from ygo_fsm.judge.questions.ways import Open, Runs, Way
from ygo_fsm.scenario.sentences.scripting import USING


class Explorer:
    def __init__(self, case: Case) -> None:
        self.case, self.runs = case, Runs(case)
        self.supplier = Supplier(self.runs)

    def explore(self, script: Script, since: int = 0, may_supply: bool = True) -> list[Way]:
        """`since` is the first beat whose choice has not been looked at."""
        way = self.runs.play(script)
        if may_supply and (way.failed is not None or way.is_decked):
            way = self.supplier.supplied(way)
        return self._branch(self.supplier.with_hidden_cards(way) if may_supply else way, since)

    def _branch(self, way: Way, since: int) -> list[Way]:
        choice = next((each for each in way.open if each.beat >= since), None)
        if choice is None:
            return [way]
        self.runs.last_choice, case = choice, self.case
        asked = [way.place_of(each) for each in case.asked]
        is_settled = (
            bool(asked) and choice.taken > max(asked) and not (case.points or any(e.claims for e in case.actions))
        )
        if is_settled and choice.made:
            return self._branch(way, choice.beat + 1)
        found = []
        if choice.made:
            script = way.script.labelled(self._label(choice, choice.made))
            found += self._branch(replace(way, script=script), choice.beat + 1)
        for move in choice.moves:
            script = self._making(way, choice, move)
            is_only = is_settled or (len(choice.moves) == 1 and not choice.made)
            ways = self.explore(script.labelled("" if is_only else self._label(choice, move)), choice.beat + 1)
            if is_settled and any(each.failed is None for each in ways):
                return ways  # any choice that keeps the move's promises will do
            found += [] if is_settled and found else ways
        return found

    def _making(self, way: Way, choice: Open, move: Move) -> Script:
        script, game, place = way.script, choice.game, choice.taken
        assert game.decision
        turn = max((each["turn"] for each in script.lines[:place] if "turn" in each), default=way.games[0].turn)
        new_turn = {"turn": game.turn} if game.turn != turn else {}
        if not game.decision.is_question:
            line = way.scenario.dialect.line_for(
                game, move, lambda card: self._word(way, game, move._replace(card=card))
            )
            line = {"by": move.player, **(line or {"option": game.decision.options.index(move) + 1})}
            line["at"] = game.rules.chart.steps(game.state)[-1].path
            return script.with_line(place, line | new_turn)
        word = self._word(way, game, move)
        last = script.lines[place - 1] if place else {}
        if last.get("by") == move.player:
            return script.changed(place - 1, last | {"choose": [*last.get("choose", ()), word]})
        return script.with_line(place, {"by": move.player, "choose": [word], **new_turn})

    def _word(self, way: Way, game: Game, move: Move) -> str:
        if move.card is None:
            return str(move.value)
        identity, placed = way.scenario.dialect.identify(game, move.card), way.scenario.placed
        if identity.number < len(placed) and placed[identity.number].entry.id:
            return str(placed[identity.number].entry.id)
        is_shared = len({each.player for each in placed if each.entry.card == identity.name}) > 1
        return f"{identity.holder}/{identity.name}" if is_shared else identity.name

    def _label(self, choice: Open, move: Move) -> str:
        decision = choice.game.decision
        assert decision
        if not decision.is_question:
            cards = " or ".join(dict.fromkeys(str(each.card) for each in choice.moves))
            return f"{move.player} does not use {cards}" if move is choice.made else f"{move.player} uses {move.card}"
        if move.card:
            return f"{move.player} picks {move}"
        if bullet := re.fullmatch(r"\d+: (.*)", str(move)):
            return f"{move.player} chooses to {bullet[1]}"
        return f'{move.player} answers {str(move).lower()} to "{decision.prompt}"'

    def chained_or_not(self, script: Script, start: int = 1) -> list[Way]:
        """A move that is chained only because nothing says otherwise is also tried after that chain."""
        ways = self.explore(script)
        for place in range(start, len(script.lines)):
            action, before, line = script.actions[place], script.actions[place - 1], script.lines[place]
            if not (action and before and action.piece and before.piece and {action.verb, before.verb} <= set(USING)):
                continue
            if action.piece.nature.silences and before.piece in action.aims:
                continue  # that is the point of it
            is_free = line.keys().isdisjoint({"link", "response"}) and action.relation in (None, "then", "now")
            if (
                is_free
                and not (action.is_asked or action.piece.nature.triggers)
                and any(e.is_chained(action) for e in ways)
            ):
                name, other = action.piece.name, before.piece.name
                chained = script.changed(place, line | {"response": True}).labelled(f"{name} is chained to {other}")
                apart = script.changed(place, line | {"link": 1}).labelled(f"{name} is used after {other} resolves")
                return [*self.chained_or_not(chained, place + 1), *self.chained_or_not(apart, place + 1)]
        return ways
