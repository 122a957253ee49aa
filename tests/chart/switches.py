"""Every single change that can be made to what a bundled Yu-Gi-Oh! chart declares, and what a chart rules and draws."""

import json
from collections.abc import Callable
from copy import deepcopy
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple, get_args, get_origin

from ygo_fsm import Game, InputError, load_rules, load_scenario
from ygo_fsm.chart.loading import bundled_machines
from ygo_fsm.core.decks import Deck, deck_warnings
from ygo_fsm.diagram import picture_names, picture_of
from ygo_fsm.diagram.levels import level_inside
from ygo_fsm.files.documents import parse_yaml
from ygo_fsm.games.yugioh.library import newer_monsters
from ygo_fsm.games.yugioh.model.era import Options

TEMPLATE = "templates/fast-effect-timing"
CALLBACK_KEYS = ("does", "ends_with", "on_enter", "on_exit")
OTHER_CHAINS = {"any": 1, 0: "any", 1: "any"}


def read(path):
    return json.loads(json.dumps(parse_yaml(path.read_text("utf-8"), str(path))))


WITNESSES = read(Path(__file__).with_name("witnesses.yaml"))


class Change(NamedTuple):
    name: str
    kind: Literal["option", "difference", "rule", "callback", "guard"]
    files: dict
    """The files that differ from the bundled ones."""
    state: str = ""
    """Where it must show. If empty, it may show in any picture."""


class Era:
    """One bundled chart, with the files that it is made of as plain data."""

    def __init__(self, name):
        self.name, self.rules = name, load_rules(name, bundled_machines())
        self.chart = self.rules.chart
        self.files = {each: read(bundled_machines() / f"{each}.yaml") for each in (*self.chart.lineage, TEMPLATE)}

        self.runs = {name: play(self.rules, name) for name in WITNESSES}
        self.rulings = {name: ruling(self.rules, runner) for name, runner in self.runs.items()}
        self.dealing = dealing(self.rules)
        self.drawings = {level: drawing(self.rules, level) for level in picture_names(self.rules)}

    def is_redrawn(self, change, rules):
        if not change.state:
            if set(picture_names(rules)) != set(self.drawings):
                return True
            return _first_that(self.drawings, lambda level: drawing(rules, level) != self.drawings[level])
        level = level_inside(self.chart, self.chart.states[change.state].parent)
        return dict(drawing(rules, level)[0])[change.state] != dict(self.drawings[level][0])[change.state]

    def is_ruled_otherwise(self, change, rules):
        def differs(name):
            try:
                return ruling(rules, play(rules, name)) != self.rulings[name]
            except (AssertionError, IndexError):
                if change.kind not in ("callback", "guard"):
                    raise
                return True  # as with a chain that is built and has no link: play cannot go on

        if (change.kind == "option" or change.state == "opening") and dealing(rules) != self.dealing:
            return True
        return _first_that(self.rulings, differs)

    def changed(self, change, folder):
        (folder / "templates").mkdir(parents=True)
        for name, data in {self.name: self.files[self.name], **change.files}.items():
            (folder / f"{name}.yaml").write_text(json.dumps(data))
        return load_rules(self.name, folder)

    def changes(self):
        return [*self._options(), *self._differences(), *self._steps(), *self._transitions(), *self._template()]

    def _edited(self, file, edit: Callable):
        data = deepcopy(self.files[file])
        edit(data)
        return {file: data}

    def adding(self, **difference):
        added = {"id": "change", "title": "", "note": "", **difference}
        return self._edited(self.name, lambda data: data["differences"].append(added))

    def _options(self):
        """Each is changed in the difference that last set it."""
        setters = {
            option: (file, index)
            for file in self.chart.lineage
            for index, difference in enumerate(self.files[file]["differences"])
            for option in difference.get("options", ())
        }
        for option, (file, index) in setters.items():
            for words, value in _other_values(option, self.chart.options[option]):
                data = deepcopy(self.files[file])
                data["differences"][index]["options"][option] = value
                yield Change(f"{option} {words}", "option", {file: data})

    def _differences(self):
        """Each of the chart's own loses what it changes in the steps."""
        for difference in self.files[self.name]["differences"]:
            if "states" in difference:
                yield Change(f"{difference['id']} undone", "difference", self._undoing(difference["id"]))

    def _undoing(self, key):
        def undo(data):
            for difference in data["differences"]:
                if difference["id"] in UNDONE_TOGETHER.get(key, [key]):
                    difference.pop("states")
                    difference.pop("aliases", None)

        return self._edited(self.name, undo)

    def _steps(self):
        for path, state in self.chart.states.items():
            if not state.part_of:
                written = {key: list(getattr(state, key)) for key in CALLBACK_KEYS} | {"rules": state.own_rules}
                for words, kind, patch in _other_states(written):
                    yield Change(f"{path}: {words}", kind, self.adding(states={path: patch}), path)

    def _transitions(self):
        edges = [edge for edge in self.chart.edges if not edge.part_of]
        for source in dict.fromkeys(edge.source for edge in edges):
            ways = [_written(edge) for edge in edges if edge.source == source]
            for words, kind, others in _other_ways(ways):
                yield Change(f"{source}: {words}", kind, self.adding(transitions=others))

    def _template(self):
        template = self.files[TEMPLATE]
        for key, state in template["states"].items():
            for words, kind, patch in _other_states(state):
                states = template["states"] | {key: state | patch}
                yield Change(f"timing.{key}: {words}", kind, {TEMPLATE: template | {"states": states}})
        for words, kind, others in _other_ways(template["transitions"]):
            yield Change(f"timing: {words}", kind, {TEMPLATE: template | {"transitions": others}})


UNDONE_TOGETHER = {
    "after_replay": ["after_replay", "renewed_attack"],
    "renewed_attack": ["after_replay", "renewed_attack"],
}
"""One adds the replay's state and the other its transitions, so neither makes a chart alone."""


def _first_that(entries, test):
    """Neighbouring changes tend to show in the same place, so the key that passes is tried first from then on."""
    found = next(filter(test, reversed(entries)), None)
    if found:
        entries[found] = entries.pop(found)
    return found


def _listed(value):
    return [value] if isinstance(value, str) else list(value)


def _other_values(option, value):
    annotation = Options.model_fields[option].annotation
    if isinstance(value, bool):
        return [("flipped", not value)]
    if option == "trigger_order":
        return [("reversed", value[::-1])]
    if isinstance(value, list):
        allowed = get_args(get_args(annotation)[0])
        fewer = [(f"without {each}", [other for other in value if other != each]) for each in value]
        return fewer + [(f"with {each}", [*value, each]) for each in allowed if each not in value]
    if get_origin(annotation) is Literal:
        return [(f"as {other}", other) for other in get_args(annotation) if other != value]
    return [("changed", 1 if option == "loop_limit" else (value or 1) + 1)]


def _other_states(state):
    for key in CALLBACK_KEYS:
        for name in (names := _listed(state.get(key, ()))):
            yield f"without {name}", "callback", {key: [other for other in names if other != name]}
    for key, value in state.get("rules", {}).items():
        if isinstance(value, list):
            others = [(f"{key} without {each}", [other for other in value if other != each]) for each in value]
        elif isinstance(value, bool):
            others = [(f"{key} flipped", not value)]
        else:
            others = [(f"{key} changed", OTHER_CHAINS[value] if key == "chains" else None)]
        yield from ((words, "rule", {"rules": {key: other}}) for words, other in others)


def _written(edge):
    guard = {"if" if edge.guard_must_be else "unless": edge.guard} if edge.guard else {}
    return {"from": edge.source, "to": edge.target, "on": edge.events, "do": edge.actions, "label": edge.label, **guard}


def _other_ways(ways):
    def guard(way):
        return way.get("if") or way.get("unless")

    def negated(way):
        return {{"if": "unless", "unless": "if"}.get(key, key): value for key, value in way.items()}

    for source, name in dict.fromkeys((str(way["from"]), guard(way)) for way in ways if guard(way)):
        others = [negated(way) if (str(way["from"]), guard(way)) == (source, name) else way for way in ways]
        yield f"{name} negated after {source.rpartition('.')[2]}", "guard", others
    for index, way in enumerate(ways):
        for name in (names := _listed(way.get("do", ()))):
            other = way | {"do": [each for each in names if each != name]}
            yield f"way {index + 1} without {name}", "callback", [*ways[:index], other, *ways[index + 1 :]]


@cache
def _has_newer_monsters(name):
    return any(facts.name in str(WITNESSES[name]) for facts in newer_monsters())


def play(rules, name):
    """None if the era lacks its monsters or zones. A change can make play go round for ever, so it is cut short."""
    try:
        runner = load_scenario({"rules": rules.name, "until": "next_turn", **WITNESSES[name]}, rules).runner()
    except InputError:
        if rules.chart.options == load_rules("ygo-modern").chart.options or not _has_newer_monsters(name):
            raise
        return None
    while len(runner.beats) < 500 and runner.step():
        pass
    return runner


def ruling(rules, runner):
    """What was on offer to whom in which step, all that happened, and how it ended."""

    def step(state):
        return rules.chart.steps(state)[-1].path

    if runner is None:
        return "refused"
    offers = [
        (step(beat.transition.source), beat.decision.player, list(map(str, beat.decision.options)))
        for beat in runner.beats
        if beat.decision and (len(beat.decision.options) > 1 or beat.move.verb != "pass")
    ]
    happened = [(step(entry.state), str(entry.event)) for entry in runner.game.log]
    return [runner.stop and runner.stop.status, offers, happened, runner.game.view()["players"]]


def dealing(rules):
    """The ruling on decks of each size at a limit, and on what they are dealt."""
    decks = [Deck(["Feral Imp"] * main, ["Flame Swordsman"] * extra) for main, extra in ((40, 0), (61, 16))]
    game = Game.new(rules, decks, seed=1, check_decks=False)
    return [deck_warnings(rules, [deck]) for deck in decks], game.view()["players"]


def drawing(rules, level):
    """What a picture says, less its notes."""
    picture = picture_of(rules, level)
    rows = [("", picture.facts), *((box.id, box.facts) for box in picture.all_boxes())]
    said = [(box, [fact for fact in facts if fact.kind not in ("note", "examples")]) for box, facts in rows]
    return said, [(arrow.id, arrow.phrases) for arrow in picture.arrows]
