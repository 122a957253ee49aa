"""A Yu-Gi-Oh! card's windows, read from its declaration and from what the chart's states declare and do."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from ygo_fsm.core.english import listed
from ygo_fsm.games.yugioh.model.spec import Ability, Spec
from ygo_fsm.games.yugioh.model.terms import EITHER, OPPONENT, YOU, ZONE_WORDS
from ygo_fsm.games.yugioh.ruleset import Yugioh
from ygo_fsm.games.yugioh.syntax.grants import Grant
from ygo_fsm.games.yugioh.syntax.triggers import Occasions
from ygo_fsm.games.yugioh.syntax.values import TimeOfTurn
from ygo_fsm.games.yugioh.vocabulary.chain_triggers import Activation
from ygo_fsm.games.yugioh.vocabulary.conditions import TurnOf
from ygo_fsm.games.yugioh.vocabulary.lasting_steps import Later
from ygo_fsm.games.yugioh.vocabulary.triggers import Sent, may_be
from ygo_fsm.games.yugioh.vocabulary.zone_filters import in_pendulum_zone
from ygo_fsm.judge.answers import Effect, Kind
from ygo_fsm.scenario.sentences.games.yugioh_natures import conjuncts

Steps = set[str]
_TURNS = {YOU: "its player's own turn", OPPONENT: "the opponent's turn", EITHER: "either turn"}
_UNDECLARED = "Its event is a word that declares no `occasions`, so every step is listed."


class Timetable:
    """One era's steps, by what may happen in them."""

    def __init__(self, rules: Yugioh) -> None:
        self.rules, self.chart, self.declared = rules, rules.chart, rules.states
        self.steps = [path for path, state in self.chart.states.items() if state.runs]

    def effects(self, spec: Spec) -> Iterator[Effect]:
        for ability in spec.effects:
            if not ability.effect.is_bookkeeping:
                yield self._effect(spec, ability)
                yield from self._delayed(ability)
        for ability in spec.lent:
            lent = self._effect(spec, ability)
            yield lent._replace(text=f"As a material it gives its monster this. {lent.text}")
        for grant in spec.grants:
            yield self._continuous(spec, grant)
        for grant in spec.equip_grants:
            role = "a Pendulum Scale" if "pendulum" in spec.facts.subkinds else "an Equip Card"
            yield Effect(f"While it is {role}: {grant}.", "continuous", (), remark="It applies at all times.")
        for zones, grant in spec.zone_grants:
            if zones != ("material",) or grant.topic != "effects":
                remark = "It applies at all times, and cannot be negated."
                yield Effect(f"{_while_in(zones)}: {grant}.", "continuous", (), remark=remark)
        for procedure in spec.procedures:
            remark = "It needs an open game state in its player's turn."
            yield Effect(str(procedure), "activated", self._ordered(self._allowing("summon")), remark=remark)

    def _effect(self, spec: Spec, ability: Ability) -> Effect:
        text = str(ability.effect)
        if not ability.triggered:
            steps = self._chosen(spec, ability) & self._answerable(ability)
            return Effect(
                text, "activated", self._ordered(steps), remark=_speed_words(ability) + _provisos(spec, ability)
            )
        by_rule, possible = self._triggered(spec, ability)
        kind: Kind = "trigger" if ability.starts_chain else "applies"
        remark = self._causes(ability, by_rule) if ability.effect.on.occasions(spec) else _UNDECLARED
        return Effect(text, kind, self._ordered(by_rule), self._ordered(possible - by_rule), remark)

    def _causes(self, ability: Ability, steps: Steps) -> str:
        """How the rules alone move or flip a card, in those steps."""
        topic = ability.effect.on.topic if ability.effect.on else None
        ways = {
            "moved": {
                "being destroyed by battle": self._doing("bury_losers"),
                "being used for a Summon": self._allowing("summon"),
                "the hand limit": self._doing("discard_to_hand_limit"),
            },
            "flipped": {"an attack": set(self._in_damage_step), "a Flip Summon": self._allowing("summon")},
        }.get(str(topic), {})
        found = [words for words, own in ways.items() if own & steps]
        return f"Its event comes by {listed(found, 'or')}." if len(found) > 1 else ""

    def _delayed(self, ability: Ability) -> Iterator[Effect]:
        for step in ability.effect.do:
            for later in step.walk():
                if isinstance(later, Later):
                    text = f"Once it has resolved: {later}."
                    yield Effect(text, "delayed", self._ordered(self._announcing(later.timing)))

    def _continuous(self, spec: Spec, grant: Grant) -> Effect:
        text, flip = f"While face-up: {grant}.", self._doing("flip_target")
        if grant.topic == "silences":
            return Effect(text, "applies", self._ordered(self._doing("silence_victims")))
        if spec.facts.kind != "monster" or spec.facts.in_extra_deck:
            return Effect(text, "continuous", (), remark="It applies at all times.")
        if grant.topic == "self_destruction":
            due = [path for path in self._in_damage_step if not self.declared[path].self_destruction_waits]
            remark = "In the Damage Step it waits until then; anywhere else it applies at once."
            return Effect(text, "applies", tuple(due[:1]), remark=remark)
        remark = "It applies at all times; on a monster that is attacked face-down, from the flip."
        return Effect(text, "continuous", self._ordered(flip), remark=remark)

    def _chosen(self, spec: Spec, ability: Ability) -> Steps:
        """Where a player may choose to use it, given something to answer."""
        steps = {path for path in self._conditions_allow(ability) if ability.categories & self.declared[path].allows}
        trigger = ability.effect.on
        if trigger is None or ability.topic == "activated":
            return steps
        by_rule, by_effect = self._event_steps(spec, ability)
        if ability.effect.answers_a_battle:
            steps |= by_rule & self._conditions_allow(ability)
        return steps if by_effect or ability.topic == "summoned" else steps & by_rule

    def _answerable(self, ability: Ability) -> Steps:
        trigger = ability.effect.on
        if not isinstance(trigger, Activation):
            return set(self.steps)
        return {path for link, steps in self._links.items() if _may_answer(trigger, *link) for path in steps}

    @cached_property
    def _links(self) -> dict[tuple[str, bool], Steps]:
        """Where a chain link can be made, by kind of card and by whether it is the card's own activation."""
        links: dict[tuple[str, bool], Steps] = {}
        answers = []
        for spec in map(self.rules.spec, self.rules.card_names()):
            for ability in (each for each in spec.effects if each.starts_chain):
                steps = links.setdefault((spec.facts.kind, ability.is_card_activation), set())
                if ability.triggered:
                    steps |= self._triggered(spec, ability)[1]
                elif isinstance(ability.effect.on, Activation):
                    answers.append((ability.effect.on, self._chosen(spec, ability), steps))
                else:
                    steps |= self._chosen(spec, ability)
        for _ in links:  # an answer may itself be answered
            for trigger, allowed, steps in answers:
                steps |= {path for link, own in links.items() if _may_answer(trigger, *link) for path in own & allowed}
        return links

    def _triggered(self, spec: Spec, ability: Ability) -> tuple[Steps, Steps]:
        """Where the rules alone bring a trigger's event about, and everywhere that it could activate."""
        trigger = ability.effect.on
        assert trigger is not None
        by_rule, by_effect = self._event_steps(spec, ability)
        kept = self._conditions_allow(ability)
        if not ability.mandatory:
            fits = trigger.about_self or ability.effect.answers_a_battle
            kept = {path for path in kept if self.declared[path].optional_triggers}
            kept = {path for path in kept if fits or not self.declared[path].damage_step}
        return by_rule & kept, (set(self.steps) if by_effect else by_rule) & kept

    def _event_steps(self, spec: Spec, ability: Ability) -> tuple[Steps, bool]:
        """Where the rules cause an event, and whether an effect can cause it too."""
        occasions: Occasions | None = ability.effect.on.occasions(spec)
        if occasions is None or (occasions.by_effect and not ability.starts_chain and ability.topic != "damaged"):
            return set(), True
        steps: Steps = set()
        if isinstance(event := ability.effect.on, Sent):
            if event.was and in_pendulum_zone in event.was.conjuncts():
                return steps, True  # a scale neither battles nor is a material
            if event.cause == "summon" and event.culprit:
                steps |= self._allowing("summon")
        for timing in occasions.timings:
            announcing = self._ordered(self._announcing(timing))
            # A later sub-step announces the flip only if an effect has cut the battle short.
            steps.update(announcing[:1] if timing == "flip_effects" else announcing)
        steps.update(*map(self._allowing, occasions.moves), *map(self._doing, occasions.actions))
        for other in occasions.own_effects:
            steps |= self._triggered(spec, other)[0] if other.triggered else self._chosen(spec, other)
        return steps, occasions.by_effect

    def _conditions_allow(self, ability: Ability) -> Steps:
        needed = [condition for condition in (ability.effect.when, ability.effect.still) if condition]
        return {path for path, time in self._times.items() if all(each.holds_at(time) is not False for each in needed)}

    @cached_property
    def _times(self) -> dict[str, TimeOfTurn]:
        attack, calculated = self._during_attack, self._after_comparison
        here = self.declared
        return {
            path: TimeOfTurn(
                here[path].phase,
                here[path].damage_step,
                path in attack,
                path in calculated,
                "end_of_battle_phase" in here[path].triggers,
            )
            for path in self.steps
        }

    def _ordered(self, steps: Iterable[str]) -> tuple[str, ...]:
        return tuple(sorted(steps, key=self.steps.index))

    def _allowing(self, move: str) -> Steps:
        return {path for path in self.steps if move in self.declared[path].moves}

    def _announcing(self, timing: str) -> Steps:
        return {path for path in self.steps if timing in self.declared[path].triggers}

    def _doing(self, action: str) -> Steps:
        """The steps whose triggers come next after one of the chart's actions."""
        states = self.chart.states
        found = {path for path in self.steps if action in states[path].does}
        targets = [
            edge.target for edge in self.chart.edges if edge.target and action in edge.actions and not edge.part_of
        ]
        found |= {self.chart.steps(self.chart.first_leaf(target))[-1].path for target in targets}
        return found | {
            following for path in self.steps if action in states[path].ends_with for following in self._next(path)
        }

    def _next(self, step: str, stop_at: Iterable[str] = ()) -> Steps:
        edges = [edge for leaf in self.chart.leaves(step) for edge in self.chart.edges_from(leaf) if not edge.part_of]
        targets = [edge.target for edge in edges if edge.target and set(edge.actions).isdisjoint(stop_at)]
        return {self.chart.steps(self.chart.first_leaf(target))[-1].path for target in targets}

    def _until_attack_ends(self, first: Steps) -> Steps:
        found, frontier = set(first), list(first)
        while frontier:
            new = self._next(frontier.pop(), stop_at=("end_attack", "take_attack_back")) - found
            found |= new
            frontier += new
        return found

    @cached_property
    def _during_attack(self) -> Steps:
        return self._until_attack_ends(self._doing("declare_attack"))

    @cached_property
    def _after_comparison(self) -> Steps:
        return self._until_attack_ends(self._doing("compare_atk_and_def"))

    @cached_property
    def _in_damage_step(self) -> list[str]:
        return [path for path in self.steps if self.declared[path].damage_step]


def _may_answer(trigger: Activation, kind: str, is_card_activation: bool) -> bool:
    return may_be(trigger.what, kind) and (is_card_activation or not trigger.of_card)


def _while_in(zones: Sequence[str]) -> str:
    if zones == ("material",):
        return "As a material it gives its monster this"
    if zones == ("set",):
        return "While face-down"
    return f"While in the {listed((words for zone, words in ZONE_WORDS.items() if zone in zones), 'or')}"


def _provisos(spec: Spec, ability: Ability) -> str:
    """Whose turn it must be, and whether a Trap has to be Set first."""
    words = [f" Only in {_TURNS[each.whose]}." for each in conjuncts(ability.effect.when) if isinstance(each, TurnOf)]
    for _, grant in spec.zone_grants if ability.is_card_activation else ():
        if grant.topic == "can be_activated_from_hand":
            words.append(
                f" It works from the hand too, in either turn{f', if {grant.while_}' if grant.while_ else ''}."
            )
    return "".join(words) if ability.speed > 1 else ""


def _speed_words(ability: Ability) -> str:
    return "Spell Speed 1: only in its player's own turn." if ability.speed == 1 else f"Spell Speed {ability.speed}."
