"""The steps in which each part of a Magic card works, read from the chart's declarations and the timing rules."""

from collections.abc import Callable, Iterable

from ygo_fsm.core.refusals import Reason
from ygo_fsm.games.magic.legality import playing
from ygo_fsm.games.magic.model.abilities import Activated, Keyword, Static, Triggered
from ygo_fsm.games.magic.model.board import Board
from ygo_fsm.games.magic.model.library import FACES, Face
from ygo_fsm.games.magic.model.objects import Card, Scope
from ygo_fsm.games.magic.model.terms import Timing
from ygo_fsm.games.magic.model.words import Ability, Trigger
from ygo_fsm.games.magic.ruleset import Magic
from ygo_fsm.games.magic.setup import Setting, arrange
from ygo_fsm.games.magic.vocabulary import triggers
from ygo_fsm.games.magic.vocabulary.player_steps import Later
from ygo_fsm.games.magic.vocabulary.selectors import attacking, blocking
from ygo_fsm.judge.answers import Effect

_SET_OFF_BY: dict[type[Trigger], tuple[str, ...]] = {
    triggers.Attacks: ("declare_attackers",),
    triggers.BecomesBlocked: ("announce_blocks",),
    triggers.Blocks: ("announce_blocks",),
    triggers.HitsPlayer: ("deal_combat_damage",),
    triggers.TakesCombatDamage: ("deal_combat_damage",),
    triggers.Dies: ("deal_combat_damage",),
    triggers.GainsLife: ("deal_combat_damage",),
    triggers.Draws: ("draw_for_turn",),
    triggers.Discards: ("discard_to_hand_size",),
    triggers.Phases: ("phase_in_and_out",),
    triggers.DayTurns: ("check_day_and_night",),
}
"""For each kind of trigger, the chart's callbacks that bring its event about by the rules alone."""
_ALSO_BY_EFFECTS = (
    triggers.Dies,
    triggers.GainsLife,
    triggers.Draws,
    triggers.Discards,
    triggers.Phases,
    triggers.Enters,
)
_KEYWORD_CALLBACKS = {
    "phasing": "phase_in_and_out",
    "daybound": "check_day_and_night",
    "nightbound": "check_day_and_night",
}


def effects_of(rules: Magic, face: Face) -> list[Effect]:
    table = _Timetable(rules, face)
    found = [] if face.kind == "token" else [table.playing()]
    for index, ability in enumerate(face.abilities):
        if isinstance(ability, Activated):
            found.append(_usable(ability.text, table.allowed(playing.ability_timing, index)))
        elif isinstance(ability, Triggered):
            found.append(table.triggered(ability, found[0].states if found else ()))
        elif isinstance(ability, Keyword) and ability.name in _KEYWORD_CALLBACKS:
            found.append(Effect(ability.text, "applies", table.calling([_KEYWORD_CALLBACKS[ability.name]])))
        elif isinstance(ability, Static) and found:
            found.append(Effect(ability.text, "continuous", found[0].states))
        for later in (word for word in ability.walk() if isinstance(word, Later)):
            found.append(Effect(f"Then, {later}.", "delayed", table.announcing(later.timing)))
    return found


def _usable(text: str, states: tuple[str, ...]) -> Effect:
    remark = "Never in the untap step, and in cleanup only after a state-based action or a trigger (CR 502.4, 514.3)."
    in_cleanup = any(state.endswith("cleanup") for state in states)
    return Effect(text, "activated", states, remark=remark if in_cleanup else "")


class _Timetable:
    def __init__(self, rules: Magic, face: Face) -> None:
        self.rules, self.face, self.chart = rules, face, rules.chart
        self.windows = [path for path in self.chart.leaves() if rules.states[path].window == "priority"]

    def _steps(self, paths: Iterable[str]) -> tuple[str, ...]:
        wanted = {self.rules.states[path].step_state.path for path in paths}
        return tuple(path for path in self.chart.states if path in wanted)

    def allowed(self, timing: Callable[[Board, Scope], Reason], index: int) -> tuple[str, ...]:
        """Asks the rule itself, of the active player with an empty stack."""
        board = arrange(self.rules, [], {"A": 1, "B": 1}, Setting(), 0)
        scope, found = Scope(Card(0, 0, self.face.name, "A", "A", "hand"), "A", index), []
        for board.state in self.windows:
            if not timing(board, scope):
                found.append(board.state)
        return self._steps(path for path in found if self._has_targets(scope.ability, path))

    def _has_targets(self, ability: Ability, path: str) -> bool:
        here, words = self.rules.states[path], list(ability.walk())
        if blocking in words:
            return here.needs_attack or here.step == "end_of_combat"
        return attacking not in words or (here.phase == "combat" and here.step != "beginning_of_combat")

    def playing(self) -> Effect:
        face = self.face
        if face.is_land:
            return Effect(
                "It is played as the turn's land.", "activated", self.allowed(playing.land_timing, face.on_cast)
            )
        text = face.abilities[face.on_cast].text if face.abilities and not face.is_permanent else "It is cast."
        text = f"It is cast as {FACES[face.front].name}." if face.kind == "back" else text
        return _usable(text, self.allowed(playing.spell_timing, face.on_cast))

    def announcing(self, timing: Timing) -> tuple[str, ...]:
        return self._steps(path for path in self.chart.leaves() if timing in self.rules.states[path].triggers)

    def calling(self, callbacks: Iterable[str]) -> tuple[str, ...]:
        wanted, states = set(callbacks), self.chart.states.values()
        paths = [state.path for state in states if wanted & {*state.on_enter, *state.on_exit}]
        return self._steps([*paths, *(edge.source for edge in self.chart.edges if wanted & set(edge.actions))])

    def triggered(self, ability: Triggered, cast_in: tuple[str, ...]) -> Effect:
        on, everywhere = ability.on, self._steps(self.windows)
        if isinstance(on, triggers.At):
            return Effect(ability.text, "trigger", self.announcing(on.timing))
        steps = cast_in if isinstance(on, triggers.Enters) else self.calling(_SET_OFF_BY.get(type(on), ()))
        order = list(self.chart.states)
        stacked = [next((each for each in everywhere if order.index(each) >= order.index(s)), s) for s in steps]
        waits = stacked != list(steps)
        remark = "It triggers in the untap step, and waits for the next step (CR 502.4)." if waits else ""
        by_effects = type(on) not in _SET_OFF_BY or isinstance(on, _ALSO_BY_EFFECTS)
        others = tuple(each for each in everywhere if each not in stacked and by_effects)
        return Effect(ability.text, "trigger", tuple(stacked), others, remark)
