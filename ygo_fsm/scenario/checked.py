"""A scenario that has been read and checked against its rule set."""

from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache
from typing import Any

from ygo_fsm.chart.model import Chart, is_inside
from ygo_fsm.core.game import Game
from ygo_fsm.core.moves import Ref
from ygo_fsm.core.names import Names, names_of
from ygo_fsm.core.position import COIN, DIE
from ygo_fsm.core.ruleset import RuleSet
from ygo_fsm.files.documents import locate
from ygo_fsm.files.errors import InputError, Origin, folded, nearest, unknown
from ygo_fsm.files.models import validate
from ygo_fsm.scenario.dialect import dialect_of
from ygo_fsm.scenario.schema import STOPS, ZONES, Placed


class CheckedScenario:
    """All that a run reads of its scenario. `Scenario` adds the ways to play it."""

    def __init__(self, data: Any, rules: RuleSet[Any], origin: Origin) -> None:
        self.data = data
        """The file's values, as written."""
        self.rules = rules
        self.origin = origin
        self.dialect = dialect_of(rules.chart.game)
        self.file = validate(self.dialect.model, data, origin)
        self.id, self.title, self.script = self.file.id, self.file.title, self.file.script
        self._check_players()
        self.placed = tuple(self._placed())
        self.ids = self._ids()
        self.chance = tuple(self._outcome(word, n) for n, word in enumerate(self.file.chance))
        self.start_state = self._start_state()
        self.line_states = tuple(self.states(line.at, "script", n, "at") for n, line in enumerate(self.script))
        """For each line, the states that its `at` names; none if it has no `at`."""
        self.until_states = self._until_states()
        self._check_script()
        self._check_expectations()

    @cached_property
    def names(self) -> Names:
        return names_of(self.rules)

    def where(self, *path: str | int) -> Origin:
        """The file and line of a value."""
        return locate(self.data, path, self.origin)

    def states(self, name: str | None, *path: str | int) -> tuple[str, ...]:
        """The states that a name written at `path` means."""
        try:
            return () if name is None else _find_all(self.rules.chart, name)
        except InputError as error:
            raise error.at(self.where(*path)) from None

    def is_at(self, state: str, name: str) -> bool:
        return any(is_inside(state, each) for each in self.states(name))

    def parse(self, word: int | str) -> tuple[str | None, str]:
        """The player, if any, and the name in `B/NAME`."""
        player, slash, name = str(word).partition("/")
        return (player, name) if slash and player in self.dialect.players else (None, str(word))

    def means(self, game: Game, word: int | str, card: Ref | None) -> bool:
        """Whether an id, a name or `B/NAME` means this card."""
        if card is None:
            return False
        if str(word) in self.ids:
            return self.dialect.identify(game, card).number == self.ids[str(word)]
        player, name = self.parse(word)
        identity = self.dialect.identify(game, card)
        own = (identity.name, *identity.other_names)
        return player in (None, identity.holder) and any(self.names.same(name, each) for each in own)

    def host_of(
        self, attached: Placed, key: str, what: str, names: Callable[[str], list[str]] | None = None
    ) -> int | None:
        """The card on the field that an entry's `key` names: by a bare name, the same player's before another's.

        `names` gives all that a card of some name may be called.
        """
        word = getattr(attached.entry, key)
        if word is None or word in self.ids:
            return self.ids.get(word)
        player, name = self.parse(word)
        field = {
            n: each for n, each in enumerate(self.placed) if each.zone == "field" and player in (None, each.player)
        }
        wanted = names(name) if names else [name]
        hosts = [n for n, each in field.items() if any(self.names.same(own, each.entry.card) for own in wanted)]
        if not hosts:
            known = [each.entry.id or each.entry.card for each in field.values()]
            raise unknown(what, name, known, self.where(*attached.path, key))
        return min(hosts, key=lambda number: field[number].player != attached.player)

    def misspelling(self, word: int | str, origin: Origin) -> InputError | None:
        """An error if a word is neither an id nor a card."""
        name = self.parse(word)[1]
        own = [placed.entry.card for placed in self.placed]
        if str(word) in self.ids or folded(name) in map(folded, own):
            return None
        try:
            self.rules.card_info(name)
        except InputError as error:
            near = [*self.ids, *own]
            return unknown("card", name, near, origin) if nearest(name, near) else error.at(origin)
        return None

    def _outcome(self, word: int | str, place: int) -> int | str:
        """An entry of `chance` as a position holds it: a side of a coin, a face of a die, or a card's name."""
        if str(word) in self.ids:
            return self.placed[self.ids[str(word)]].entry.card
        origin = self.where("chance", place)
        for face in (*COIN, *DIE):
            if folded(str(word)) == str(face):
                return face
        if isinstance(word, int):
            raise InputError(f"a die shows 1 to 6, not {word}", origin)
        if error := self.misspelling(word, origin):
            raise unknown("side of a coin", word, COIN, origin) if nearest(word, COIN) else error
        return self.parse(word)[1]

    def _check_players(self) -> None:
        players, file = self.dialect.players, self.file
        named: list[tuple[str, tuple[str | int, ...]]] = [(file.start.player, ("start", "player"))]
        named += [(player, ("players", player)) for player in file.players]
        named += [(line.by, ("script", n, "by")) for n, line in enumerate(self.script)]
        if file.expect:
            checks = enumerate(file.expect.activations)
            named += [(each.by, ("expect", "activations", n, "by")) for n, each in checks if each.by]
            if file.expect.winner not in (None, "draw", *players):
                raise unknown("winner", file.expect.winner, [*players, "draw"], self.where("expect", "winner"))
        for player, path in named:
            if player not in players:
                raise unknown("player", player, players, self.where(*path))

    def _placed(self) -> Iterator[Placed]:
        for zone in ZONES:
            for name in self.dialect.players:
                if player := self.file.players.get(name):
                    for place, entry in enumerate(getattr(player, zone)):
                        yield Placed(entry, name, zone, place)

    def _ids(self) -> dict[str, int]:
        ids: dict[str, int] = {}
        for number, placed in enumerate(self.placed):
            if placed.entry.id is not None and ids.setdefault(placed.entry.id, number) != number:
                raise InputError(f"the id {placed.entry.id!r} is given to two cards", self.where(*placed.path, "id"))
        return ids

    def _start_state(self) -> str:
        name = self.file.start.at or self.dialect.first_state
        found = self.states(name, "start", "at")
        if self.rules.chart.states[found[0]].part_of:
            cause = f"play starts as a phase or step is entered, and {name!r} is a moment inside one"
            raise InputError(cause, self.where("start", "at"))
        return found[0]

    def _until_states(self) -> tuple[str, ...]:
        until = self.file.until
        if until in STOPS:
            return ()
        try:
            return self.states(until, "until")
        except InputError:
            if nearest(until, STOPS):
                raise unknown("value", until, STOPS, self.where("until")) from None
            raise

    def _check_script(self) -> None:
        turn = self.file.start.turn
        for n, line in enumerate(self.script):
            if line.turn is not None and line.turn < turn:
                cause = f"this line is for turn {line.turn}, but play has reached turn {turn} before it"
                raise InputError(cause, self.where("script", n, "turn"))
            turn = turn if line.turn is None else line.turn
            for key, word in line.cards_named().items():
                if error := self.misspelling(word, self.where("script", n, key)):
                    raise error

    def _check_expectations(self) -> None:
        if expect := self.file.expect:
            self.states(expect.at, "expect", "at")
            for n, activation in enumerate(expect.activations):
                self.states(activation.at, "expect", "activations", n, "at")
            if (expect.illegal or 0) > len(self.script):
                cause = f"line {expect.illegal} is expected to be illegal, but the script has {len(self.script)}"
                raise InputError(cause, self.where("expect", "illegal"))


@lru_cache(maxsize=512)
def _find_all(chart: Chart, name: str) -> tuple[str, ...]:
    return tuple(chart.find_all(name))
