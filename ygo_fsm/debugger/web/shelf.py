"""What a page can open: the rule sets, examples, sample decks and bots, each only by a name that is listed."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from ygo_fsm.bots import player_names
from ygo_fsm.chart.loading import load_chart
from ygo_fsm.core.decks import Deck
from ygo_fsm.core.registry import folder_of, load_rules, rule_set_meant, rule_set_names
from ygo_fsm.core.ruleset import RuleSet
from ygo_fsm.debugger.debugger import Debugger
from ygo_fsm.debugger.tabletop import tabletop_of
from ygo_fsm.debugger.web.requests import Duel, Upload
from ygo_fsm.debugger.web.sketches import Json
from ygo_fsm.files.documents import locate
from ygo_fsm.files.errors import InputError, Origin, unknown
from ygo_fsm.files.text import read_text
from ygo_fsm.games import decks
from ygo_fsm.judge.questions.inquiry import USUAL_RULES
from ygo_fsm.scenario import Scenario, example_names
from ygo_fsm.scenario.loading import EXAMPLES, Document, parse_documents
from ygo_fsm.scenario.sentences.clauses import MAX_CHARACTERS

MAX_CARDS = 1000
MAX_TURNS = 300
_POSITION = Origin("position")
_QUESTIONS = (
    ("ygo-2005", "A attacks B's set Man-Eater Bug with Gemini Elf. What happens?"),
    ("ygo-2005", "A attacks directly with Gemini Elf. Can B activate Mirror Force in the Damage Step?"),
    ("ygo-2010", "A attacks B's Reflect Bounder with Blue-Eyes White Dragon. How much damage does A take?"),
    ("ygo-modern", "A has Jinzo. A attacks directly with Jinzo. Can B activate Sakuretsu Armor?"),
    ("mtg", "A casts Grizzly Bears. Can it attack?"),
    ("ygo-2005", "Rush Recklessly"),
)


class SeveralScenarios(InputError):
    def __init__(self, documents: Sequence[Document], file: str) -> None:
        super().__init__(f"holds {len(documents)} scenarios; pick one", Origin(file))
        self._titles = [each.text("title") or each.text("id") or str(each.origin) for each in documents]

    def as_json(self) -> Json:
        return {"error": str(self), "scenarios": self._titles}


class Shelf:
    def __init__(self, machines: str | Path | None = None) -> None:
        self.machines = machines
        self._rules: dict[str, RuleSet[Any]] = {}

    def rules(self, name: str) -> RuleSet[Any]:
        if name not in self._rules:
            if (meant := rule_set_meant(name, self.machines)) is None:
                raise unknown("rule set", name, rule_set_names(self.machines))
            name = meant
        return self._rules.get(name) or self._rules.setdefault(name, load_rules(name, self.machines))

    @cached_property
    def usual_rules(self) -> str:
        return rule_set_meant(USUAL_RULES[0], self.machines) or rule_set_names(self.machines)[0]

    @cached_property
    def catalogue(self) -> Json:
        charts = []
        for name in rule_set_names(self.machines):
            with suppress(InputError):  # a broken copy of one chart should not hide the others
                charts.append(load_chart(name, Path(self.machines or folder_of(name))))
        names = [chart.name for chart in charts]
        examples = {name: self._example(name) for name in example_names()}
        return {
            "rule_sets": [{"name": chart.name, "title": chart.title, "game": chart.game} for chart in charts],
            "examples": [{"name": n, "title": e.text("title"), "rules": e.text("rules")} for n, e in examples.items()],
            "bots": player_names(),
            "usual_rules": self.usual_rules,
            "questions": [{"question": text, "rules": rules} for rules, text in _QUESTIONS if rules in names],
            "longest_question": MAX_CHARACTERS,
        }

    def example(self, name: str) -> Scenario:
        if name not in example_names():
            raise unknown("example", name, example_names())
        return self._scenario(self._example(name))

    def uploaded(self, file: Upload, pick: int | None = None) -> Scenario:
        documents = list(parse_documents(file.read(), file.name))
        if len(documents) > 1 and pick is None:
            raise SeveralScenarios(documents, file.name)
        if not 1 <= (pick or 1) <= len(documents):
            raise InputError(f"holds {len(documents)} scenarios", Origin(file.name))
        return self._scenario(documents[(pick or 1) - 1])

    def position(self, data: Any, origin: Origin = _POSITION) -> Scenario:
        return self._scenario(Document(origin, data))

    def dealing(self, rules: str) -> Json:
        """What there is to choose before a whole game. Legal samples come first, led by those named for this era."""
        rule_set = self.rules(rules)
        samples = sorted(
            decks.sample_decks(rule_set),
            key=lambda name: (bool(self.deck_problems(name, rules)), not rules.endswith(name.partition("-")[0])),
        )
        return {"decks": samples, "fields": tabletop_of(rule_set.chart.game).duel_fields}

    def deck_problems(self, deck: str | Upload, rules: str) -> list[str]:
        """The rules of deck building that it breaks, and its cards that cannot be played."""
        return [each.message for each in decks.check_deck(self._deck(deck, rules), self.rules(rules)).problems]

    def duel(self, duel: Duel) -> Debugger:
        if duel.bot is not None and duel.bot not in player_names():
            raise unknown("bot", duel.bot, player_names())
        lists = [self._deck(each, duel.rules) for each in duel.decks]
        if sum(len(deck.main) + len(deck.extra) for deck in lists) > MAX_CARDS:
            raise InputError(f"the page takes up to {MAX_CARDS} cards in a game")
        return Debugger.duel(self.rules(duel.rules), lists, duel.seed, duel.bot, options=duel.options)

    def _deck(self, deck: str | Upload, rules: str) -> Deck:
        if isinstance(deck, Upload):
            return decks.parse_deck(deck.read(), deck.name, self.rules(rules))
        game = self.rules(rules).chart.game
        files = {sample.name: sample.file for sample in decks.samples() if sample.game == game}
        if deck not in files:
            raise unknown("sample deck", deck, files)
        return decks.load_deck(files[deck], self.rules(rules))

    def _example(self, name: str) -> Document:
        return next(parse_documents(read_text(EXAMPLES / f"{name}.yaml"), f"{name}.yaml"))

    def _scenario(self, document: Document) -> Scenario:
        name = document.rules_name()
        try:
            rules = self.rules(name)
        except InputError as error:
            raise error.at(locate(document.data, ["rules"], document.origin)) from None
        scenario = document.scenario(rules)
        start = scenario.file.start.turn
        if len(scenario.placed) > MAX_CARDS or any((line.turn or 0) > start + MAX_TURNS for line in scenario.script):
            raise InputError(f"the page takes up to {MAX_CARDS} cards and {MAX_TURNS} turns", document.origin)
        return scenario
