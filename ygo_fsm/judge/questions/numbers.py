"""The points that are about numbers: ATK, counters, damage, life."""

from collections.abc import Callable
from itertools import pairwise

from ygo_fsm.core.english import counted, listed
from ygo_fsm.judge.questions.observation import Finding, Look, Seen
from ygo_fsm.scenario.sentences.actions import Point
from ygo_fsm.scenario.sentences.table import OTHER


class Numbers(Look):
    """Each public method is a topic."""

    def _value(self, name: str) -> Finding:
        stat, wanted = self._stat(name, self.seen), self.point.value
        if stat:
            words = f"{self.name} is Level {stat[1]}." if name == "level" else f"{self.name} has {stat[1]} {stat[0]}."
            return Finding(None if wanted is None else stat[1] == wanted, words)
        if self.seen and self.seen.card.keys() & {"link", "rank"}:
            kind = "a Link" if "link" in self.seen.card else "an Xyz"
            lack = "Level" if name == "level" else name.upper()
            return Finding(None if wanted is None else False, f"{self.name} is {kind} Monster, and has no {lack}.")
        past = (self._seen_in(each) for each in reversed(self.way.games))
        last = next(filter(None, (self._stat(name, each) for each in past)), None)
        words = f"; it last had {last[1]} {last[0]} on the field" if last else ""
        return Finding(None if wanted is None else False, f"{self.name} is {self._place(self.seen)}{words}.")

    def atk(self) -> Finding:
        return self._value("atk")

    def defense(self) -> Finding:
        return self._value("def")

    def level(self) -> Finding:
        return self._value("level")

    def has_level(self) -> Finding:
        return self.level()._replace(holds=self._stat("level", self.seen) is not None)

    def _figure(self, name: str) -> Finding:
        value, wanted = self.seen and self.seen.card.get(name), self.point.value
        if value is None and self.point.piece and name == "scale" and self.point.piece.nature.is_pendulum:
            value = self.game.rules.card_info(self.point.piece.name).facts[name]
        words = f"has no {name.title()} here" if value is None else f"has {name.title()} {value}"
        return Finding(None if wanted is None else value == wanted, f"{self.name} {words}.")

    def rank(self) -> Finding:
        return self._figure("rank")

    def scale(self) -> Finding:
        return self._figure("scale")

    def _materials(self, seen: Seen | None) -> list[str]:
        return list(seen.card.get("materials", ())) if seen else []

    def _history_of_materials(self) -> list[list[str]]:
        return [self._materials(self._seen_in(each)) for each in self.way.games]

    def materials(self) -> Finding:
        count = len(self._materials(self.seen))
        return Finding(None, f"{self.name} has {counted(count, 'material') if count else 'no materials'}.")

    def has_materials(self) -> Finding:
        count = len(self._materials(self.seen))
        return self.materials()._replace(holds=count > 0 if self.point.value is None else count == self.point.value)

    def gains_materials(self) -> Finding:
        counts = list(map(len, self._history_of_materials()))
        return self.materials()._replace(holds=any(now > then for then, now in pairwise(counts)))

    def loses_materials(self) -> Finding:
        most = max(map(len, self._history_of_materials()))
        return self.materials()._replace(holds=len(self._materials(self.seen)) < most)

    def materials_go(self) -> Finding:
        """Whether they go to a zone."""
        names = max(self._history_of_materials(), key=len)
        zones = {each.zone for each in self.happenings if each.name in names and each.zone not in ("", "material")}
        places = listed(self.idiom.zone_words.get(each, each) for each in sorted(zones))
        return Finding(self.point.value in zones, f"The materials of {self.name} are {places or 'still under it'}.")

    def detaches(self) -> Finding:
        counts = list(map(len, self._history_of_materials()))
        most = sum(max(then - now, 0) for then, now in pairwise(counts))
        return Finding(most >= self.point.value, f"{self.name} detaches {counted(most, 'material')}.")

    def stats(self) -> Finding:
        first, second = self._stat("atk", self.seen), self._stat("def", self.seen)
        if not (first and second):
            return self._value("atk")
        return Finding(None, f"{self.name} has {first[1]} {first[0]} and {second[1]} {second[0]}.")

    def _change(self, sign: int) -> Finding:
        name, piece = self.point.value, self.point.piece
        assert piece
        facts = piece.keys.get("monster") or self.game.rules.card_info(piece.name).facts
        self.point = Point(name, self.point.span, piece)
        stat = self._stat(name, self.seen)
        return Finding(bool(stat and sign * (stat[1] - (facts.get(name) or 0)) > 0), self._value(name).words)

    def rises(self) -> Finding:
        return self._change(1)

    def falls(self) -> Finding:
        return self._change(-1)

    def counters(self) -> Finding:
        held = (self.seen and self.seen.card.get("counters")) or {}
        words = listed(counted(count, f"{kind} counter") for kind, count in held.items() if count)
        return Finding(None, f"{self.name} has {words or 'no counters'}.")

    def has_counters(self) -> Finding:
        return Finding(any(((self.seen and self.seen.card.get("counters")) or {}).values()), self.counters().words)

    def _totals(self, kind: str, verb: str, unit: Callable[[int], str], is_yes_or_no: bool) -> Finding:
        players = [self.point.player] if self.point.player else list(OTHER)
        totals = {
            player: sum(each.amount for each in self.happenings if each.kind == kind and each.player == player)
            for player in players
        }
        words = listed(f"{player} {verb} {unit(total)}" for player, total in totals.items()) + "."
        wanted = self.point.value
        holds = any(totals.values()) if wanted is None else wanted in totals.values()
        return Finding(holds if is_yes_or_no else None, words)

    def damage(self) -> Finding:
        return self._totals("damaged", "takes", lambda n: f"{n or 'no'} damage", self.point.topic == "damaged")

    def gained(self) -> Finding:
        return self._totals(
            "gained", "gains", lambda n: f"{n or 'no'} {self.idiom.life_word}", self.point.topic == "gains"
        )

    def drawn(self) -> Finding:
        return self._totals(
            "drew", "draws", lambda n: counted(n, "card") if n else "nothing", self.point.topic == "draws"
        )

    damaged, gains, draws = damage, gained, drawn

    def life(self) -> Finding:
        sides = self.game.view()["players"]
        lives = {player: sides[player]["life"] for player in OTHER if self.point.player in (None, player)}
        words = listed(f"{player} has {life} {self.idiom.life_word}" for player, life in lives.items())
        return Finding(None if self.point.value is None else self.point.value in lives.values(), f"{words}.")

    def holdings(self) -> Finding:
        player, zone = self.point.player or "A", self.point.value
        names = [card["card"] for card in self.game.view()["players"][player][zone]]
        words = f"{player} has {counted(len(names), 'card')} {self.idiom.zone_words[zone]}"
        return Finding(None, f"{words}: {'; '.join(names)}." if names else f"{words}.")

    def winner(self) -> Finding:
        return Finding(None, str(self.game.log[-1]) if self.game.over else f"Nobody has won. {self._lives()}")

    def _lives(self) -> str:
        return Numbers(self.way, Point("life", self.point.span)).life().words

    def tie(self) -> Finding:
        return self.winner()._replace(holds=self.game.winner == "draw")

    def wins(self) -> Finding:
        return self.winner()._replace(holds=self.game.winner == (self.point.player or "A"))

    def loses(self) -> Finding:
        return self.winner()._replace(holds=self.game.winner == OTHER[self.point.player or "A"])

    def _drawers(self) -> list[str]:
        found = [
            Numbers(
                self.way, Point("draws", self.point.span, player=each, when=self.point.when, turn=self.point.turn)
            ).drawn()
            for each in OTHER
        ]
        return [each.words for each in found if each.holds]
