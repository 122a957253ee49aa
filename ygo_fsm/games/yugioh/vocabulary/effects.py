"""The effects of a card: what is activated, or triggers."""

from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from dataclasses import fields
from functools import cached_property
from typing import ClassVar, NamedTuple
from zlib import crc32

from ygo_fsm.games.yugioh.model.card import NOTHING
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.facts import Facts
from ygo_fsm.games.yugioh.model.scope import LAST_RESULT
from ygo_fsm.games.yugioh.model.spec import Ability, Spec
from ygo_fsm.games.yugioh.model.terms import FIELD, Category, Limit, Zone
from ygo_fsm.games.yugioh.model.word import Word
from ygo_fsm.games.yugioh.syntax.filters import SELF, Filter, Selection
from ygo_fsm.games.yugioh.syntax.grants import Grant
from ygo_fsm.games.yugioh.syntax.steps import Step
from ygo_fsm.games.yugioh.syntax.triggers import Trigger
from ygo_fsm.games.yugioh.syntax.values import Condition
from ygo_fsm.games.yugioh.vocabulary.attaching import Bind, Equip
from ygo_fsm.games.yugioh.vocabulary.card_steps import Target
from ygo_fsm.games.yugioh.vocabulary.choices import CardStep, Pick
from ygo_fsm.games.yugioh.vocabulary.control_steps import If, Remember
from ygo_fsm.games.yugioh.vocabulary.lasting_steps import Impose, Later, TakeControl
from ygo_fsm.games.yugioh.vocabulary.particulars import THAT, Var

_ANSWERED_ON_THE_CHAIN = ("activated", "summoning")


class _Transfer(NamedTuple):
    """A card may go from one of some zones to another."""

    starts: frozenset[Zone]
    end: Zone
    only_if: tuple[Condition, ...]
    """What it hangs on that is settled as the effect is activated."""
    taking: str = ""
    """`target` or `that`, if its cards are known by then."""


class Clause(Word, abstract=True):
    """One part of a card's text."""

    def install(self, spec: Spec) -> None:
        raise NotImplementedError


class Effect(Clause, abstract=True, kw_only=True):
    """What every kind of effect takes.

    `on` is its event. `when` must hold at that event, or without one at activation; `still` must hold at both
    activation and resolution. `cost` and `target` belong to the activation, and `do` to the resolution. `where` are the
    zones that it works from, if not the field. `mode` is the number of its bullet, and `during` names a time of the
    Damage Step. `either_player` may activate it. `id` is its name in saved games, if not one made from its content.

    The rest are rare. It is `also` of these categories, for the chart to allow; it answers its event even
    `in_damage_step`; it works only while its monster is `face_down`; it `counts_as_continuous`, so that no card answers
    its link. For `Immediate`: it applies `despite_negation`; it applies once for events that come `together`.
    """

    do: Sequence[Step] = ()
    on: Trigger | None = None
    when: Condition | None = None
    still: Condition | None = None
    cost: Sequence[Step] = ()
    target: Selection | None = None
    where: tuple[Zone, ...] = ()
    limit: Limit | None = None
    mode: int | None = None
    during: Category | None = None
    either_player: bool = False
    id: str = ""
    also: tuple[Category, ...] = ()
    in_damage_step: bool = False
    face_down: bool = False
    counts_as_continuous: bool = False
    despite_negation: bool = False
    together: bool = False

    is_card_activation: ClassVar[bool] = False
    triggered: ClassVar[bool] = False
    mandatory: ClassVar[bool] = False
    starts_chain: ClassVar[bool] = True
    can_miss_timing: ClassVar[bool] = False
    answers_late: ClassVar[bool] = False

    def install(self, spec: Spec) -> None:
        spec.add_effect(self)
        for step in self.sure_steps:
            if isinstance(step, Bind) and step.even_face_down:
                spec.traits["binds face-down"] = True
            if isinstance(step, Equip) and step.what == SELF:
                spec.traits["equips"] = step
                if spec.facts.kind == "trap":
                    spec.stays = spec.can_be_equipped = True
                if isinstance(self.target, Pick) and Var("target") in step.to.conjuncts():
                    spec.traits["hosts"] = self.target.among

    @cached_property
    def ids(self) -> list[str]:
        """Names for it, from the shortest, which survives most corrections, to one that no other effect can share."""
        kind = "activate" if self.is_card_activation else "trigger" if self.triggered else "effect"
        plain = " ".join(str(part) for part in (kind, self.on and self.on.topic, self.mode) if part)
        steps = ", ".join(step.tag().removeprefix("ygo.") for step in self.do) or "nothing"
        by_place = [f"{plain} from {', '.join(self.where)}"] if self.where else []
        by_card = [f"{plain} of {'itself' if self.on.about_self else 'another'}"] if self.on else []
        return [plain, *by_place, *by_card, f"{plain}: {steps}", f"{plain} #{crc32(_outline(self).encode()):x}"]

    @property
    def answered_topic(self) -> str | None:
        """The topic of the events that must be kept for it to answer."""
        topic = self.on.topic if self.on and not self.triggered else None
        return None if topic in _ANSWERED_ON_THE_CHAIN else topic

    def speed(self, facts: Facts) -> int:
        return 1

    def zones(self, facts: Facts) -> tuple[Zone, ...]:
        return self.where or (("monster",) if facts.kind == "monster" else FIELD[1:])

    def categories(self, facts: Facts) -> frozenset[Category]:
        """The kinds of effect that it counts as, for a state of the chart to allow or not."""
        if self.during:
            return frozenset({self.during, *self.also})
        speed, is_monster = self.speed(facts), facts.kind == "monster"
        if speed == 1:
            return frozenset({"spell_speed_1", *self.also})
        found: set[Category] = {"fast_effects", *self.also}
        if speed == 3:
            found.add("counter_traps")
        elif any(step.negates and getattr(step, "part", "") == "activation" for step in self.sure_steps):
            found.add("negating_monsters" if is_monster else "negating_spells_and_traps")
        if any(step.changes_stats for step in self.sure_steps) and not self.summons:
            found.add("atk_def_monster_effects" if is_monster else "atk_def_spells_and_traps")
        return frozenset(found)

    @cached_property
    def answers_a_battle(self) -> bool:
        """Whether it answers an event of the Damage Step, and so may be used there as a trigger may."""
        return self.on is not None and (self.in_damage_step or self.on.fits_damage_step)

    @cached_property
    def sure_steps(self) -> Sequence[Step]:
        return [sure for step in self.do for sure in step.sure_steps()]

    @cached_property
    def activation(self) -> Sequence[Step]:
        """The cost and then the targets, which are narrowed to the cards that the effect could act on."""
        steps = [*self.cost, *([Target(self.target)] if self.target else [])]
        return [Target(s.what, self._uses(s.into), into=s.into) if isinstance(s, Target) else s for s in steps]

    def _uses(self, name: str) -> tuple[CardStep, ...]:
        steps = [step for step in self.do if isinstance(step, CardStep) and isinstance(step.what, Filter)]
        return tuple(step for step in steps if Var(name) in step.what.conjuncts())[:1]  # type: ignore[attr-defined]

    @cached_property
    def summons(self) -> bool:
        return any(step.summons for step in self.sure_steps)

    @cached_property
    def needs_freed_zone(self) -> bool:
        return bool(self.cost) and any(step.summons or isinstance(step, TakeControl) for step in self.do)

    @cached_property
    def is_bookkeeping(self) -> bool:
        return not self.starts_chain and all(step.is_bookkeeping for step in self.do)

    def includes(
        self,
        source: Zone | None,
        to: Zone | None,
        is_ruled_out: Callable[[Condition], bool] = lambda _: False,
        known: Mapping[str, Set[Zone]] = NOTHING,
    ) -> bool:
        """Whether it may put a card from the one zone into the other, now or later. None is any zone.

        `known` says where its `target` and `that` card really are.
        """
        fitting = (each for each in self._transfers if to in (None, each.end))
        fitting = (each for each in fitting if source in (None, *(known.get(each.taking) or each.starts)))
        return any(not any(map(is_ruled_out, each.only_if)) for each in fitting)

    @cached_property
    def _transfers(self) -> list[_Transfer]:
        places: dict[str, frozenset[Zone]] = {"excavated": frozenset({"deck"})}
        arrival = getattr(self.on, "to", None) if self.on and self.on.topic == "moved" and self.on.about_self else None
        home = frozenset(self.where or ((arrival,) if arrival else FIELD))
        remembered = {step.name for step in self.cost if isinstance(step, Remember)}

        def trace(steps: Sequence[Step], only_if: tuple[Condition, ...] = ()) -> Iterator[_Transfer]:
            for step in steps:
                starts, end = step.origins(), step.destination()
                if isinstance(step, CardStep) and not starts:
                    known = [places[name] for name in step.what.needs if name in places]
                    is_own = SELF in step.what.walk()
                    starts = frozenset[Zone]().union(*known) or (home if is_own else frozenset(FIELD))
                if starts:
                    places[LAST_RESULT] = places[getattr(step, "into", "")] = frozenset({end}) if end else starts
                if end:
                    form = getattr(step, "form", None)  # a Spell that is made a monster was none where it came from
                    yield _Transfer(frozenset() if form else starts, end, only_if, _taking(step))
                if isinstance(step, If) and step.condition.needs & remembered and not step.otherwise:
                    yield from trace(step.steps, (*only_if, step.condition))
                else:
                    yield from trace([*step.inner_steps(), *_put_off_by(step)], only_if)

        list(trace(self.activation))  # a cost is no part of the effect, but may fill its variables
        return list(trace(self.do))


def _taking(step: Step) -> str:
    parts = step.what.conjuncts() if isinstance(step, CardStep) and isinstance(step.what, Filter) else ()
    return "target" if Var("target") in parts else "that" if THAT in parts else ""


def _put_off_by(step: Step) -> Sequence[Step]:
    """What it has done later, with no activation of its own."""
    if isinstance(step, Impose) and isinstance(step.grant, Lingering) and not step.grant.effect.starts_chain:
        return step.grant.effect.do
    return step.steps if isinstance(step, Later) else ()


def _outline(part: object) -> str:
    """Leaves out what has its default, so that it stays the same when a word gains a field."""
    if isinstance(part, Word):
        given = [(each, getattr(part, each.name)) for each in fields(part)]
        inner = [f"{each.name}={_outline(value)}" for each, value in given if value and value != each.default]
        return f"{part.tag()}({', '.join(inner)})"
    if isinstance(part, list | tuple):
        return f"[{', '.join(map(_outline, part))}]"
    return _outline(sorted(part.items())) if isinstance(part, dict) else str(part)


def _both(first: Condition | None, second: Condition | None) -> Condition | None:
    return first & second if first and second else first or second


class Activate(Effect, kw_only=True):
    """Playing a Spell, a Trap or a Pendulum Scale. With no steps, it just puts a card that stays face-up."""

    is_card_activation = True

    def speed(self, facts: Facts) -> int:
        return 3 if "counter" in facts.subkinds else 2 if facts.kind == "trap" or "quick_play" in facts.subkinds else 1

    def zones(self, facts: Facts) -> tuple[Zone, ...]:
        places: dict[str, tuple[Zone, ...]] = {"spell": ("hand", *FIELD[1:]), "monster": ("hand",)}
        return places.get(facts.kind, ("spell",))

    def together_with(self, effect: Effect) -> "Activate | None":
        """Flipping this Continuous Trap and using another effect of it, as one link; None if they do not combine."""
        on = effect.on
        is_usable = isinstance(effect, Quick) or (effect.triggered and on and not (on.phase_timing or on.about_self))
        if not (is_usable and effect.starts_chain) or effect.where or self.on or self.target:
            return None
        return Activate(
            on=on,
            when=_both(self.when, effect.when),
            still=effect.still,
            cost=[*self.cost, *effect.cost],
            target=effect.target,
            do=[*self.do, *effect.do],
            limit=effect.limit,
            mode=effect.mode,
            during=effect.during,
            in_damage_step=effect.in_damage_step,
            also=effect.also,
        )


class ActivateStatChanger(Activate, kw_only=True):
    """Playing a card whose continuous effect changes ATK or DEF, which the Damage Step may allow."""

    def categories(self, facts: Facts) -> frozenset[Category]:
        return super().categories(facts) | {"atk_def_spells_and_traps"}


class Ignition(Effect, kw_only=True):
    """An effect that its player may activate in their Main Phase, at Spell Speed 1."""


class Quick(Effect, kw_only=True):
    """An effect at Spell Speed 2."""

    def speed(self, facts: Facts) -> int:
        return 2


class QuickIf(Quick, kw_only=True):
    """A Quick Effect that answers its event in the next chain, even if that was not the last thing to happen."""

    answers_late = True


class ForcedQuick(Quick, kw_only=True):
    """A Quick Effect that must be chained to the activation that it answers."""

    mandatory = True


class AtWill(Quick, kw_only=True):
    """An effect that its player may apply whenever they have priority and there is no chain. It makes no link."""

    starts_chain = False


class Mandatory(Effect, kw_only=True):
    """A trigger that must activate. It makes its link even with nothing to affect."""

    triggered = mandatory = True


class MandatoryIfLast(Mandatory, kw_only=True):
    """A trigger that must activate, but can miss the timing."""

    can_miss_timing = True


class Optional(Effect, kw_only=True):
    """A "when ... you can" trigger, which can miss the timing."""

    triggered = can_miss_timing = True


class OptionalIf(Optional, kw_only=True):
    """An "if ... you can" trigger, which cannot."""

    can_miss_timing = False


class Immediate(Mandatory, kw_only=True):
    """Applies by itself once the link or move that set it off is over, and makes no chain link."""

    starts_chain = False


class Lingering(Grant):
    """An effect that is printed on no card: for `Impose`, one that you have for a while; for `Give`, a monster's.

    It keeps the variables of the effect that left it. With `once`, using it ends it.
    """

    topic = "effects"
    effect: Effect
    once: bool = False
    is_a_count: bool = False
    """Whether it lasts for so many turns of one player, so that `AdvanceCount` can take one off."""

    @cached_property
    def _abilities(self) -> Sequence[Ability]:
        return (Ability.of(self.effect),)

    def abilities(self, duel: Duel) -> Sequence[Ability]:
        return self._abilities
