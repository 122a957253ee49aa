"""One era of Yu-Gi-Oh!: its chart, its options and its texts of the cards."""

from collections.abc import Iterable, Sequence
from typing import Any

from ygo_fsm.chart.model import Chart, Edge
from ygo_fsm.chart.procedures import Procedure
from ygo_fsm.core.decks import Deck
from ygo_fsm.core.moves import Move
from ygo_fsm.core.refusals import Refusal
from ygo_fsm.core.ruleset import CardInfo, RuleSet, View
from ygo_fsm.files.errors import InputError
from ygo_fsm.files.models import validate
from ygo_fsm.games.yugioh import era_words, library, setup
from ygo_fsm.games.yugioh.english.grammar import with_article
from ygo_fsm.games.yugioh.flow import battle, chains, explaining, phases, priority, turn  # noqa: F401 (callbacks)
from ygo_fsm.games.yugioh.flow.table import TABLE
from ygo_fsm.games.yugioh.former import members  # noqa: F401 (a bot may use them before any card is loaded)
from ygo_fsm.games.yugioh.legality.attacking import BATTLE_PHASE
from ygo_fsm.games.yugioh.migration import FromFormat1
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.era import Options, StateRules
from ygo_fsm.games.yugioh.model.facts import Facts
from ygo_fsm.games.yugioh.model.spec import Spec
from ygo_fsm.games.yugioh.model.terms import NEWER_KINDS, PLAYERS, NewerKind
from ygo_fsm.games.yugioh.view import view


def _may_be_slow(here: StateRules, options: Options) -> bool:
    allows_one = here.damage_step or not here.allows <= {"fast_effects"}
    by_priority = {"tp_response": options.ignition_priority, "building": options.ignition_priority_over_triggers}
    return bool(here.window == "open" or by_priority.get(here.window or "")) and allows_one


class Yugioh(RuleSet[Duel]):
    position_type = Duel
    table = TABLE

    def __init__(self, chart: Chart) -> None:
        super().__init__(chart)
        self.options = validate(Options, chart.options, chart.options.origin)
        self.states = {path: StateRules(chart, state) for path, state in chart.states.items()}
        for here in self.states.values():
            here.may_be_slow = _may_be_slow(here, self.options)
        self._specs: dict[str, Spec] = {}

    def spec(self, name: str) -> Spec:
        """Raises InputError for an unknown or unimplemented card."""
        if name not in self._specs:
            proper = library.proper_name(name)
            spec = library.build_spec(proper, self.chart.lineage)
            if kind := self._lacking(spec.facts):
                cause = f"{kind.title()} Monsters came in {NEWER_KINDS[kind]}, and {self.name} has no rules for them"
                raise InputError(f"{proper} is {with_article('a ', kind.title())} Monster: {cause}; use ygo-modern")
            self._specs[name] = self._specs.setdefault(proper, spec)
        return self._specs[name]

    def _lacking(self, facts: Facts) -> NewerKind | None:
        return next(
            (kind for kind in NEWER_KINDS if kind in facts.subkinds and kind not in self.options.newer_monsters), None
        )

    def declarations(self, path: str) -> list[tuple[str, str]]:
        return era_words.declarations(self.chart, self.options, path)

    def procedures(self) -> list[Procedure]:
        return era_words.procedures(self.options)

    def why_not_taken(self, position: Duel, edge: Edge) -> list[Refusal]:
        if edge.guard == "enters_battle_phase" and edge.guard_must_be:
            skipped = Refusal("ygo.turn.battle_skipped", "The turn player chose to skip the Battle Phase.", True)
            return BATTLE_PHASE.refusals(position, None) or [skipped]
        if edge.guard == "battle_phase_repeats" and edge.guard_must_be:
            words = "There is no way back from the End Step, unless an effect allows a second Battle Phase."
            return [Refusal("ygo.turn.one_battle_phase", words, True)]
        return super().why_not_taken(position, edge)

    def migrate(self, version: int, position: dict[str, Any], log: list[Any]) -> tuple[dict[str, Any], list[Any]]:
        return FromFormat1(self).save(position, log)

    def every_card(self) -> Iterable[Facts]:
        """Those that a player could name, implemented or not."""
        return library.every_card()

    def deal(self, decks: Sequence[Deck], seed: int, **options: Any) -> Duel:
        return setup.deal(self, decks, seed, **options)

    def players(self, position: Duel) -> Sequence[str]:
        return PLAYERS

    def conceivable_moves(self, position: Duel) -> list[Move]:
        return explaining.conceivable_moves(position)

    def refusals(self, position: Duel, move: Move) -> list[Refusal]:
        return explaining.refusals(position, move)

    def view(self, position: Duel, viewer: str | None) -> View:
        return view(position, viewer)

    def card_names(self) -> list[str]:
        names = library.declared_names()
        if len(set(self.options.newer_monsters)) == len(NEWER_KINDS):
            return names
        later = {facts.name for facts in library.newer_monsters() if self._lacking(facts)}
        return [name for name in names if name not in later]

    def card_info(self, name: str) -> CardInfo:
        spec = self.spec(name)
        facts = spec.facts
        shown: dict[str, Any] = {"passcode": facts.passcode, "kind": facts.kind, "subkinds": sorted(facts.subkinds)}
        if facts.kind == "monster":
            shown |= {"type": facts.type, "attribute": facts.attribute, "level": facts.level}
            shown |= {"atk": facts.atk, "def": facts.defense}
            shown |= {"scale": facts.scale} if "pendulum" in facts.subkinds else {}
            shown |= {"arrows": list(facts.arrows)} if facts.arrows else {}
        return CardInfo(spec.name, str(facts), tuple(map(str, spec.clauses)), shown)
