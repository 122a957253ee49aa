"""What one run shows about a point that a text asks or claims."""

from collections.abc import Callable
from itertools import dropwhile

from ygo_fsm.core.english import listed
from ygo_fsm.judge.answers import Happening
from ygo_fsm.judge.desk import desk_of
from ygo_fsm.judge.moments import is_window
from ygo_fsm.judge.questions.numbers import Numbers
from ygo_fsm.judge.questions.observation import Finding, cards_seen
from ygo_fsm.judge.questions.ways import Way
from ygo_fsm.judge.windows import in_words
from ygo_fsm.scenario.sentences.actions import Point, state_named
from ygo_fsm.scenario.sentences.table import OTHER, Piece
from ygo_fsm.scenario.sentences.writing import zone_words

_MOVES = ("destroyed", "banished", "returned", "discarded", "added", "sent", "summoned", "drew")


def finding(way: Way, point: Point) -> Finding:
    run = _Fates(way, point)
    find: Callable[[], Finding] = getattr(run, "defense" if point.topic == "def" else point.topic, run.event)
    return find()


def _cause(happening: Happening) -> str:
    return "its own effect" if happening.by == happening.name else happening.by


class _Fates(Numbers):
    """Each public method is a topic."""

    def event(self) -> Finding:
        """Whether something of the topic's name happened to the card."""
        topic, cause = self.point.topic, self.point.value
        found = self._had(
            *{"returned": ("returned", "added", "summoned"), "added": ("added", "returned")}.get(topic, (topic,))
        )
        if topic == "returned" and not found and self._was_taken():
            return self.home()
        if topic == "banished":
            found = [each for each in self.own if each.zone == "banished"]
        words = {
            "summoned": "Summoned",
            "tributed": self.idiom.tributed_word,
            "added": "added to the hand",
            "flipped": "flipped face-up",
        }.get(topic, topic)
        if cause == "battle":
            found, words = [each for each in found if each.by == "battle"], f"{words} by battle"
        elif isinstance(cause, Piece) and topic in ("destroyed", "banished"):
            is_battler = cause in (self.way.case.table.attacker, self.way.case.table.attacked)
            found = [each for each in found if each.by in (cause.name, "") or (each.by == "battle" and is_battler)]
            words += f" by {'its own effect' if cause is self.point.piece else cause.name}"
        elif found and topic == "destroyed" and found[-1].by:
            words += f" by {_cause(found[-1])}"
        if found and self.way.script.until and self.way.case.looks_ahead:
            words += f", in {self.game.rules.chart.where(found[-1].entry.state)}"
        if found and topic == "returned":
            return Finding(True, f"{self.name} comes back, and is {self._place(self.seen)}.")
        return self._either(found, f"is {words}", f"is not {words}")

    def _was_taken(self) -> bool:
        piece = self.point.piece
        return bool(piece and (piece.keys.get("owner") or (piece.wanted_by and piece.zone == "field")))

    def sent(self) -> Finding:
        zone = self.point.value
        words = (
            self.idiom.zone_words[zone]
            .replace("in the", "to the")
            .replace("in hand", "to the hand")
            .replace("on the", "to the")
        )
        words = "into exile" if words == "in exile" else "out of play" if words == "banished" else words
        arrives = any(each.zone == zone for each in self.own)
        return self._either(
            arrives,
            f"goes {words}"
            if self.seen and self.seen.zone == zone
            else f"goes {words}, and ends {self._place(self.seen)}",
            f"does not go {words}",
        )

    def is_in(self) -> Finding:
        return Finding(bool(self.seen and self.seen.zone == self.point.value), self.where().words)

    def in_slot(self) -> Finding:
        slot = self.seen and self.seen.card.get("slot")
        words = (
            f"{self.name} is in {self.seen.player}'s {zone_words(slot).removeprefix('the ')}."
            if self.seen and slot
            else ""
        )
        return Finding(slot in self.point.value, words or self.where().words)

    def where(self) -> Finding:
        return Finding(None, f"{self.name} is {self._place(self.seen)}.")

    def position(self) -> Finding:
        return self.where()

    def survives(self) -> Finding:
        stays = self.seen and self.seen.zone == "field"
        return self._either(stays, f"stays, and is {self._place(self.seen)}", "does not stay")

    def leaves(self) -> Finding:
        stays = self.survives()
        return stays._replace(holds=not stays.holds)

    def lies(self) -> Finding:
        position, wanted = self.seen and self.seen.card.get("position"), self.point.value
        holds = position == wanted or (wanted == "face_up" and position in ("attack", "defense"))
        return Finding(holds or (wanted, position) == ("defense", "set"), self.where().words)

    def tapped(self) -> Finding:
        return Finding(bool(self.seen and self.seen.card.get("tapped")), self.where().words)

    def untapped(self) -> Finding:
        return Finding(bool(self.seen and self.seen.card.get("tapped") is False), self.where().words)

    def attached(self) -> Finding:
        host = self.seen and (self.seen.card.get("equipped_to") or self.seen.card.get("attached_to"))
        return self._either(host, f"is attached to {host}", "is attached to nothing")

    def controller(self) -> Finding:
        if not (self.seen and self.seen.zone == "field"):
            return Finding(None, f"Nobody controls {self.name}: it is {self._place(self.seen)}.")
        return Finding(None, f"{self.seen.player} controls {self.name}.")

    def kept(self) -> Finding:
        player = self.point.player or (self.point.piece and self.point.piece.player)
        return Finding(bool(self.seen and self.seen[:2] == (player, "field")), self.controller().words)

    def taken(self) -> Finding:
        start = self._seen_in(self.way.games[0])
        player = self.point.player or (start and OTHER[start.player])
        held = (self._seen_in(game) for game in reversed(self.way.games))
        if self.seen and self.seen.zone != "field" and any(each and each[:2] == (player, "field") for each in held):
            return Finding(True, f"{player} takes control of {self.name}, which ends {self._place(self.seen)}.")
        return Finding(bool(self.seen and self.seen[:2] == (player, "field")), self.controller().words)

    def home(self) -> Finding:
        """Whether it is back with its owner."""
        is_back = (
            self.seen
            and self.seen.zone in ("field", "hand")
            and self.seen.player == self.seen.card.get("owner", self.seen.player)
        )
        return Finding(bool(is_back), self.where().words)

    def targets(self) -> Finding:
        holds = bool(self.point.piece and self.point.piece.nature.targets)
        return Finding(holds, f"{self.name} {'targets' if holds else 'does not target'}.")

    def starts_chain(self) -> Finding:
        assert self.point.piece
        nature = self.point.piece.nature
        if nature.usable and nature.is_partly_chainless:
            raise self.way.case.reading.text.refusal(
                f"only a part of {self.name} starts a chain; ask if it activates in some position", self.point.span
            )
        return Finding(nature.usable, f"{self.name} starts {'a' if nature.usable else 'no'} chain.")

    def speed(self) -> Finding:
        speeds, wanted = self.point.piece.nature.speeds if self.point.piece else (), self.point.value
        words = f"has Spell Speed {listed(map(str, speeds))}" if speeds else "activates nothing, and has no Spell Speed"
        return Finding(None if wanted is None else wanted in speeds, f"{self.name} {words}.")

    def untributed(self) -> Finding:
        holds = not any(each.by == "a Tribute" or "Tributes" in str(each.entry) for each in self.happenings)
        return Finding(holds, f"{self.name} is Summoned {'without' if holds else 'only with'} a Tribute.")

    def spent(self) -> Finding:
        holds = bool(self._had("tributed", "sent", "banished", "discarded", "destroyed"))
        return Finding(holds, f"{self.name} {'is' if holds else 'cannot be'} given up for its effect.")

    def gotten(self) -> Finding:
        return Finding(
            bool(self.seen and self.seen.player == self.point.player and self.seen.zone in ("hand", "field")),
            self.where().words,
        )

    def negated(self) -> Finding:
        found = self._had("negated")
        if not found and self._had("idle", "prevented"):
            found = [each for each in self._had("idle", "prevented") if "negate" in str(each.entry)]
        found = found or self._had("suppressed")
        if not found and self.number is not None and (negator := self._negator()):
            if self._outlasts(negator):
                return Finding(False, f"The effect that {self.name} activated resolves, in spite of {negator}.")
            return Finding(True, f"The effects of {self.name} are negated by {negator}.")
        notes = desk_of(self.game.rules.chart.game).notes([self.game]) if not found and self.point.piece else []
        if held := [
            each
            for each in notes
            if each.kind == "continuous"
            and "negates" in each.message
            and self.point.piece
            and self.point.piece.name in each.cards
        ]:
            return Finding(True, held[0].message)
        return Finding(bool(found), str(found[-1].entry) if found else f"{self.name} is not negated.")

    def _outlasts(self, negator: str) -> bool:
        """Whether an effect of the card did something after the one that negates the card."""
        since = dropwhile(lambda each: (each.kind, each.name) != ("resolved", negator), self.happenings)
        return any(each.kind == "acted" and each.card == self.number for each in since)

    def _negator(self) -> str | None:
        assert self.number is not None
        return desk_of(self.game.rules.chart.game).negator(self.game, self.number)

    def answered(self) -> Finding:
        """Whether the card that responded was directly on top of this one."""
        source, links = (
            self.way.number(self.point.value),
            [each for each in self.happenings if each.kind == "activated"],
        )
        place = max((n for n, each in enumerate(links) if each.card == source), default=0)
        below = links[place - 1] if place and links[place].amount > 1 else None
        words = (
            f"{self.point.value.name} answers only the chain link directly below it, which is {below and below.name}."
        )
        return Finding(below is None or below.card == self.number, words)

    def resolves(self) -> Finding:
        """A link that resolves and does nothing has not worked."""
        failure = next(iter(self._had("negated", "idle")), None)
        if failure or not self._had("resolved", "applied"):
            return Finding(False, str(failure.entry) if failure else f"{self.name} does not resolve.")
        actions = [each for each in self.happenings if each.kind == "acted" and each.card == self.number]
        return Finding(bool(actions), f"{self.name} resolves{'' if actions else ' without effect'}.")

    fetches = resolves

    def affected(self) -> Finding:
        before, now = self._seen_in(self.way.games[0]), self.seen
        return Finding(before != now, self.fate().words)

    def activates(self) -> Finding:
        return Finding(
            bool(self._had("activated")),
            f"{self.name} {'activates' if self._had('activated') else 'does not activate'}.",
        )

    def serves(self) -> Finding:
        """Whether the effect that is used is the one that is meant."""
        holds = any(self.point.value in each.purposes for each in self._had("activated"))
        return Finding(holds, f"{self.name} {'uses' if holds else 'can use another effect here, but not'} that one.")

    def fizzles(self) -> Finding:
        works = self.resolves()
        return works._replace(holds=not works.holds)

    def missed(self) -> Finding:
        holds = bool(self._had("missed"))
        return Finding(holds, f"{self.name} {'misses' if holds else 'does not miss'} the timing.")

    def when(self) -> Finding:
        states = [each.entry.state for each in self._had("activated", "applied")]
        if not states:
            return Finding(None, f"{self.name} does not activate here.")
        return Finding(None, f"{self.name} acts in: {'; '.join(in_words(self.game.rules.chart, states))}.")

    def _last_battle(self) -> list[str]:
        kinds = [each.kind for each in self.happenings]
        return kinds[max((n for n, kind in enumerate(kinds) if kind == "attacked"), default=0) :]

    def replay(self) -> Finding:
        holds = any(each.kind == "replay" for each in self.happenings)
        return Finding(holds, f"There is {'a' if holds else 'no'} replay.")

    def attack_goes_on(self) -> Finding:
        kinds = self._last_battle()
        if "calculated" in kinds:
            return Finding(True, "The attack goes on, and damage is calculated.")
        return Finding(
            False, "There is a replay." if "replay" in kinds else "The attack ends, and no damage is calculated."
        )

    def attack_fails(self) -> Finding:
        goes_on = self.attack_goes_on()
        return goes_on._replace(holds=not goes_on.holds)

    def order(self) -> Finding:
        chains: list[list[Happening]] = []
        for link in (each for each in self.happenings if each.kind == "activated"):
            chains += [[]] if link.amount == 1 or not chains else []
            chains[-1].append(link)
        told = [", ".join(f"{each.player}'s {each.name} is link {each.amount}" for each in links) for links in chains]
        told = [
            f"{words}; {links[-1].name} resolves first." if links[1:] else f"{words}."
            for words, links in zip(told, chains, strict=True)
        ]
        return Finding(None, " Then ".join(told) or "No chain is made.")

    def priority(self) -> Finding:
        beat = self.way.beat_of(len(self.way.script.lines) - 1)
        games = self.way.games[0 if beat is None else beat + 1 :]
        if "at" in self.point.when:
            games = [
                each for each in self.way.games if self.way.scenario.is_at(each.state, state_named(self.point.when))
            ]
        gives = self.way.scenario.dialect.gives_priority
        game = next((each for each in games if is_window(each) and gives(each.rules.chart.states[each.state])), None)
        return Finding(None, f"{game.decision.player if game and game.decision else 'Nobody'} has priority.")

    def fate(self) -> Finding:
        return Finding(
            None,
            self._fate_of(self.number, self.name) or f"Nothing happens to {self.name}: it is {self._place(self.seen)}.",
        )

    def _fate_of(self, number: int | None, name: str) -> str:
        if number is None:
            return ""
        start, end = (cards_seen(self.way, each).get(number) for each in (self.way.games[0], self.game))
        own = [each for each in self.happenings if each.card == number]
        negated = " is negated, and" if any(each.kind == "negated" for each in own) else ""
        last = next((each for each in reversed(own) if each.kind in _MOVES), None)
        if last and last.kind == "destroyed":
            after = "" if last.zone in ("graveyard", "gone") else f", and is {self._place(end)}"
            return f"{name}{negated} is destroyed{f' by {_cause(last)}' if last.by else ''}{after}."
        if last and last.kind in ("sent", "drew") and not negated and (last.kind == "drew" or not last.by):
            return f"{name} is {self._place(end)}." if self.point.topic == "fate" else ""
        stats = [[self._stat(key, each) for key in ("atk", "def")] for each in (start, end)]
        changes = [f"{now[1]} {now[0]}" for then, now in zip(*stats, strict=True) if now and then and now != then]
        if last or negated or changes or self._place(start) != self._place(end):
            return f"{name}{negated} is {self._place(end)}{f', with {listed(changes)}' if changes else ''}."
        return ""

    def happens(self) -> Finding:
        names = {each.card: each.name for each in self.happenings if each.card is not None}
        standing = {
            number: seen.card for number, seen in cards_seen(self.way, self.game).items() if seen.zone == "field"
        }
        names |= {number: card["card"] for number, card in standing.items() if "land" not in card.get("types", ())}
        placed = self.way.scenario.placed
        told = []
        for number, name in names.items():
            owners = {each.player for each in placed if each.entry.card == name}
            is_shared = len(owners) > 1 and number < len(placed)
            told.append(self._fate_of(number, f"{placed[number].player}'s {name}" if is_shared else name))
        told += [str(each.entry) for each in self.happenings if each.kind in ("idle", "replay", "stopped", "missed")]
        told += [] if not self._totals("drew", "", str, True).holds else self._drawers()
        before, after = (each.view()["players"] for each in (self.way.games[0], self.game))
        unit = self.idiom.life_word
        told += [
            f"{player} goes from {before[player]['life']} to {side['life']} {unit}."
            for player, side in after.items()
            if side["life"] != before[player]["life"]
        ]
        told += [str(self.game.log[-1])] if self.game.over else []
        return Finding(None, " ".join(dict.fromkeys(filter(None, told))) or "Nothing changes.")
