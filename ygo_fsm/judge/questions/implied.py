"""The moves that a question needs and does not tell."""

from dataclasses import replace

from ygo_fsm.scenario.sentences import scripting
from ygo_fsm.scenario.sentences.actions import Action, Point, narrow_effect, state_named
from ygo_fsm.scenario.sentences.reading import Reading
from ygo_fsm.scenario.sentences.table import OTHER, Piece


class ImpliedMoves:
    """`add` puts them among the reading's moves. `points` are then those that no move has come to stand for."""

    def __init__(self, reading: Reading, points: list[Point]) -> None:
        self.reading, self.points = reading, points
        self.table, self.idiom, self.actions = reading.table, reading.table.idiom, reading.actions

    def add(self) -> None:
        self._ask_about_trigger()
        self._add_provocations()
        self._add_causes()
        self._add_battle()

    def _ask_about_trigger(self) -> None:
        """ "Does it activate?" is answered by trying to, since that gives the rule against it."""
        point = self.points[0] if self.points and not self.reading.asked else None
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
            if name is None or state_named(action.when) in self.idiom.in_battle:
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
            is_untimed = not action.when.keys() - {"owner", "same_turn", "next_turn"}
            if nature.moment and ((is_untimed and not nature.fights) or (nature.triggers and "at" not in action.when)):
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

    def _add_battle(self) -> None:
        """A move in the middle of a battle needs one to be going on."""
        first = next((each for each in self.actions if state_named(each.when) in self.idiom.in_battle), None)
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
