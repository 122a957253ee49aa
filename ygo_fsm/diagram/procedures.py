"""Turns what happens inside one callback, such as the resolution of a link, into a picture."""

from typing import Any

from ygo_fsm.chart.model import Chart, Edge
from ygo_fsm.chart.procedures import Procedure, Stage
from ygo_fsm.core.ruleset import RuleSet
from ygo_fsm.diagram.levels import level_inside
from ygo_fsm.diagram.picture import AUTOMATIC, Arrow, Box, Fact, Picture
from ygo_fsm.diagram.words import capitalized, declared_facts


def procedures_of(rules: RuleSet[Any]) -> dict[str, Procedure]:
    """By name. A state of the same name keeps it."""
    taken = {state.key for state in rules.chart.states.values()}
    return {each.name: each for each in rules.procedures() if each.name not in taken}


def procedure_picture(rules: RuleSet[Any], procedure: Procedure) -> Picture:
    others = procedures_of(rules)
    move = next((edge for edge in rules.chart.edges if procedure.callback in edge.actions and edge.target), None)
    level = level_inside(rules.chart, rules.chart.states[move.source].parent) if move else ""
    start = Box("from:", procedure.start, role="entry", opens=level)
    endings = {
        key: Box(f"to:{key}", title, role="exit", opens=key if key in others else "")
        for key, title in procedure.endings.items()
    }
    following = [*(stage.key for stage in procedure.stages), next(iter(endings.values())).id]
    arrows = [Arrow(start.id, following[0])]
    for stage, after in zip(procedure.stages, following[1:], strict=True):
        if stage.branch:
            condition, target = stage.branch
            arrows.append(Arrow(stage.key, endings[target].id if target in endings else target, condition=condition))
        arrows.append(Arrow(stage.key, after, condition="otherwise" if stage.branch else ""))
    boxes = (start, *map(_box, procedure.stages), *endings.values())
    facts = (_runs_in(rules.chart, move),) if move else ()
    return Picture(procedure.title, rules.chart.title, procedure.note, facts, boxes, tuple(arrows))


def _runs_in(chart: Chart, edge: Edge) -> Fact:
    """For a procedure that is a transition's action."""
    source, target = chart.states[edge.source], chart.states[edge.target or edge.source]
    holder = f"{chart.templates[edge.part_of][0]}, " if edge.part_of else ""
    return Fact("rule", "Runs in", f'{holder}from "{source.heading}" to "{target.heading}"')


def _box(stage: Stage) -> Box:
    does = [Fact("automatic", AUTOMATIC, capitalized(stage.does))] if stage.does else []
    facts = (*does, *declared_facts(stage.declarations))
    return Box(stage.key, stage.title, facts=facts, players_act=stage.players_act)
