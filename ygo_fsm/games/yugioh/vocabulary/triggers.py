"""Words for events on the board and for times of the turn."""

from typing import Literal

from ygo_fsm.games.yugioh.model import events
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.scope import Scope
from ygo_fsm.games.yugioh.model.spec import Ability, Spec
from ygo_fsm.games.yugioh.model.terms import (
    EITHER,
    FIELD,
    OPPONENT,
    SPECIAL_SUMMON,
    YOU,
    Method,
    Stance,
    Timing,
    Verb,
    Who,
    Zone,
)
from ygo_fsm.games.yugioh.syntax.filters import ANY, SELF, Filter
from ygo_fsm.games.yugioh.syntax.triggers import Occasions, Trigger
from ygo_fsm.games.yugioh.vocabulary.battle_triggers import Battles as Battles
from ygo_fsm.games.yugioh.vocabulary.battle_triggers import Damage as Damage
from ygo_fsm.games.yugioh.vocabulary.filters import Kind, monster
from ygo_fsm.games.yugioh.vocabulary.memories import Noted, SummonedBy

_BY_EFFECT = Occasions(by_effect=True)
_BY_RULE_SUMMONS = {"normal", "tribute", "flip"}


class Sent(Trigger):
    """A card changes zones. `what` is tested on it both as it was and as it is; `to=None` is any place.

    `how` is the manner, such as `discard`, `tribute` or `draw`. `from_you` means that you controlled or held it.
    With a `source` and `to=None` it is about leaving that place, and a card that was Set there counts only if
    `was` is given. One that becomes a material has left nothing.
    `was` and `now` are tested only on the card as it was, and only as it is.
    """

    topic = "moved"
    what: Filter = SELF
    source: tuple[Zone, ...] = ()
    to: Zone | None = "graveyard"
    destroyed: bool = False
    cause: Literal["battle", "effect", "cost", "summon", "rule", "battle or effect"] | None = None
    by: Who = EITHER
    culprit: Filter | None = None
    from_you: bool = False
    how: Verb | None = None
    was: Filter | None = None
    now: Filter | None = None
    except_by_battle: bool = False
    by_itself: bool = False
    """Whether it must be the card's own doing."""

    @property
    def fits_damage_step(self) -> bool:  # type: ignore[override]
        return self.cause == "battle"

    def matches(self, duel: Duel, scope: Scope, event: events.Moved) -> bool:
        cause = event.cause
        return (
            self.to in (None, event.card.zone)
            and (
                not self.source
                or (event.before.zone in self.source and event.before.status not in ("summoning", "negated"))
            )
            and (event.before.zone, self.to) != ("banished", "graveyard")  # that is a return
            and not (self.except_by_battle and cause.kind == "battle")
            and (not self.by_itself or (cause.card is not None and cause.card.id == event.card.id))
            and (self.was is None or self.was.test(duel, scope, event.before))
            and (self.now is None or self.now.test(duel, scope, event.card))
            and not (self.source and self.to is None and event.before.position == "set" and self.was is None)
            and (event.card.zone != "material" or self.to == "material")
            and (not self.destroyed or event.verb == "destroy")
            and self.how in (None, event.verb)
            and (self.cause is None or cause.kind in self.cause.split(" or "))
            and (self.by == EITHER or (cause.player is not None and scope.includes(self.by, cause.player)))
            and (not self.from_you or event.before.controller == scope.you)
            and (self.what.test(duel, scope, event.card) or self.what.test(duel, scope, event.before))
            and (self.culprit is None or (cause.card is not None and self.culprit.test(duel, scope, cause.card)))
        )

    def occasions(self, spec: Spec) -> Occasions:
        by_effect, actions = self.cause != "battle", []
        if self.how == "draw":
            return Occasions(actions=("draw_for_turn",) if self.cause in (None, "rule") else (), by_effect=True)
        if self.to not in (None, "graveyard"):
            return Occasions(by_effect=by_effect)
        is_monster = spec.facts.kind == "monster" if self.about_self else may_be(self.what, "monster")
        from_field = is_monster and (not self.source or "monster" in self.source)
        is_plain = not self.destroyed and self.culprit is None
        if (
            from_field
            and self.cause in (None, "battle", "battle or effect")
            and not self.except_by_battle
            and self.how in (None, "destroy")
        ):
            actions.append("bury_losers")
        from_hand = not self.source or "hand" in self.source
        if is_plain and from_hand and self.cause in (None, "rule") and self.how in (None, "discard"):
            actions.append("discard_to_hand_limit")
        for_summon = from_field and is_plain and self.cause in (None, "summon") and self.how in (None, "tribute")
        return Occasions(moves=("summon",) if for_summon else (), actions=tuple(actions), by_effect=by_effect)


def may_be(what: Filter, kind: str) -> bool:
    """Whether a monster, a Spell or a Trap could fit, as far as the filter's words tell."""
    return all(kind in part.kinds for part in what.conjuncts() if isinstance(part, Kind))


class Summon(Trigger):
    """A monster has been Summoned: by one of `methods`, if any are named, and `using` a material that fits.

    `was` is tested on it where it came from.
    """

    topic = "summoned"
    what: Filter = SELF
    methods: tuple[Method, ...] = ()
    by: Who = EITHER
    using: Filter | None = None
    was: Filter | None = None
    culprit: Filter | None = None
    """The card whose effect Summons it."""

    def matches(self, duel: Duel, scope: Scope, event: events.Summoned) -> bool:
        return (
            (not self.methods or event.method in self.methods)
            and scope.includes(self.by, event.player)
            and self.what.test(duel, scope, duel.live(event.card) or event.card)
            and (self.was is None or (event.before is not None and self.was.test(duel, scope, event.before)))
            and (self.using is None or any(self.using.test(duel, scope, duel.latest(card)) for card in event.materials))
            and (self.culprit is None or (event.source is not None and self.culprit.test(duel, scope, event.source)))
        )

    def occasions(self, spec: Spec) -> Occasions:
        parts, methods = self.what.conjuncts(), set(self.methods)
        notes = {part.name for part in parts if isinstance(part, Noted)}
        by_procedure = any(procedure.method in methods for procedure in spec.procedures)
        by_rule = not methods or methods & _BY_RULE_SUMMONS or by_procedure or not self.about_self
        needs_effect = notes or self.culprit or any(isinstance(part, SummonedBy) for part in parts)

        def summons_itself(ability: Ability) -> bool:
            steps = [step for step in ability.effect.sure_steps if step.summons and getattr(step, "what", 0) == SELF]
            return ability.effect.on is not self and any(notes <= set(step.notes) for step in steps)

        may_be_special = self.about_self and (not methods or methods & set(SPECIAL_SUMMON))
        return Occasions(
            moves=("summon",) if by_rule and not needs_effect else (),
            own_effects=tuple(filter(summons_itself, spec.effects)) if may_be_special else (),
            by_effect=not (methods and methods <= _BY_RULE_SUMMONS),
        )


class WouldBeSummoned(Trigger):
    """A Summon that starts no chain is about to succeed, and may be negated."""

    topic = "summoning"
    methods: tuple[Method, ...] = ()
    by: Who = EITHER
    what: Filter = ANY
    alone: bool = False
    """Whether it must be the Summon of just one monster."""

    def matches(self, duel: Duel, scope: Scope, event: events.SummonAttempted) -> bool:
        if (self.alone and event.others) or not any(
            self.what.test(duel, scope, e.card) for e in (event, *event.others)
        ):
            return False
        return (not self.methods or event.method in self.methods) and scope.includes(self.by, event.player)

    def occasions(self, spec: Spec) -> Occasions:
        return Occasions(moves=("summon",))


class Flip(Trigger):
    """A monster is flipped face-up, in whatever way."""

    topic = "flipped"
    what: Filter = SELF

    def matches(self, duel: Duel, scope: Scope, event: events.Flipped) -> bool:
        return self.what.test(duel, scope, event.card)

    def occasions(self, spec: Spec) -> Occasions:
        return Occasions(timings=("flip_effects",), moves=("summon",), by_effect=True)


class PositionChange(Trigger):
    """A monster changes from one of the positions `was` to one of `to`; none named is any."""

    topic = "position"
    what: Filter = SELF
    was: tuple[Stance, ...] = ()
    to: tuple[Stance, ...] = ()
    by_effect: bool = False

    def matches(self, duel: Duel, scope: Scope, event: events.PositionChanged) -> bool:
        if self.by_effect and event.cause.kind != "effect":
            return False
        fits = (not self.was or event.before in self.was) and (not self.to or event.card.position in self.to)
        return fits and self.what.test(duel, scope, event.card)

    def occasions(self, spec: Spec) -> Occasions:
        return Occasions(moves=("change_position",), by_effect=True)


class ControlChange(Trigger):
    """Control of a monster changes. `what` is tested on it under its new controller."""

    topic = "control"
    what: Filter = SELF

    by: Who = EITHER
    """Whose effect must bring it about."""

    def matches(self, duel: Duel, scope: Scope, event: events.ControlChanged) -> bool:
        is_so = self.by == EITHER or event.by == scope.player(self.by)
        return is_so and self.what.test(duel, scope, event.card)

    def occasions(self, spec: Spec) -> Occasions:
        return _BY_EFFECT


class Equipping(Trigger):
    """A card is equipped to a monster. The Equip Card is `THAT`."""

    topic = "equipped"
    what: Filter = ANY
    to: Filter = SELF

    def matches(self, duel: Duel, scope: Scope, event: events.Equipped) -> bool:
        return self.to.test(duel, scope, event.host) and self.what.test(duel, scope, event.card)

    def occasions(self, spec: Spec) -> Occasions:
        return _BY_EFFECT


class CountersPlaced(Trigger):
    """Counters of a kind are put on a card."""

    topic = "counters"
    counter: str
    what: Filter = SELF

    def matches(self, duel: Duel, scope: Scope, event: events.CountersChanged) -> bool:
        return event.counter == self.counter and event.by > 0 and self.what.test(duel, scope, event.card)

    def occasions(self, spec: Spec) -> Occasions:
        return _BY_EFFECT


class CountersRemoved(CountersPlaced):
    """Counters of a kind are taken off a card that stays."""

    def matches(self, duel: Duel, scope: Scope, event: events.CountersChanged) -> bool:
        return event.counter == self.counter and event.by < 0 and self.what.test(duel, scope, event.card)


class CardTrigger(Trigger, abstract=True):
    """An event of which nothing matters but its card."""

    what: Filter = SELF

    def matches(self, duel: Duel, scope: Scope, event: events.CardEvent) -> bool:
        return self.what.test(duel, scope, event.card)

    def occasions(self, spec: Spec) -> Occasions:
        return _BY_EFFECT


class LevelRises(CardTrigger):
    """An effect gives a monster a higher Level."""

    topic = "level"


class PlacedAsSpell(CardTrigger):
    """A monster comes face-up to a Spell & Trap Zone, in whatever way."""

    topic = "placed"


class EffectLost(CardTrigger):
    """A trigger comes to nothing, because its monster lost its effects to one that `Silences`."""

    topic = "silenced"


class Setting(Trigger):
    """A player Sets a card."""

    topic = "set"
    what: Filter = ANY

    def matches(self, duel: Duel, scope: Scope, event: events.CardSet) -> bool:
        return self.what.test(duel, scope, event.card)

    def occasions(self, spec: Spec) -> Occasions:
        return Occasions(moves=("set",), by_effect=True)


class LifeChange(Trigger):
    """A player gains or pays Life Points. `THAT_DAMAGE` is how many."""

    topic = "life"
    how: Literal["gain", "pay"]
    who: Who = YOU

    def matches(self, duel: Duel, scope: Scope, event: events.LifeChanged) -> bool:
        is_so = event.amount > 0 if self.how == "gain" else event.amount < 0 and not event.is_loss
        return is_so and scope.includes(self.who, event.player)

    def occasions(self, spec: Spec) -> Occasions:
        return _BY_EFFECT


class TurnBegins(Trigger):
    """A player's turn begins, even one that is skipped. It is an event for `Immediate`."""

    topic = "turn"
    whose: Who = YOU

    def matches(self, duel: Duel, scope: Scope, event: events.TurnBegan) -> bool:
        return scope.includes(self.whose, event.player)

    def occasions(self, spec: Spec) -> Occasions:
        return Occasions(actions=("draw_for_turn",))


class CoinAsDeclared(Trigger):
    """A coin that any player tosses shows the side that this effect has had declared."""

    topic = "coin"

    def matches(self, duel: Duel, scope: Scope, event: events.CoinTossed) -> bool:
        return event.side == scope.variables.get("declared")

    def occasions(self, spec: Spec) -> Occasions:
        return _BY_EFFECT


class CallsRight(Trigger):
    """You call a coin right, for the effect of a card that fits."""

    topic = "coin"
    source: Filter = ANY

    def matches(self, duel: Duel, scope: Scope, event: events.CoinTossed) -> bool:
        card = event.called_right_for
        return card is not None and event.player == scope.you and self.source.test(duel, scope, card)

    def occasions(self, spec: Spec) -> Occasions:
        return _BY_EFFECT


class WouldDraw(Trigger):
    """A player is about to draw for the turn. What it triggers has its chain before the draw."""

    topic = "drawing"
    who: Who = YOU

    def matches(self, duel: Duel, scope: Scope, event: events.Drawing) -> bool:
        return scope.includes(self.who, event.player)

    def occasions(self, spec: Spec) -> Occasions:
        return Occasions(actions=("draw_for_turn",))


class InPhase(Trigger):
    """The Standby Phase, the end of the Battle Phase or the End Phase, in one player's turns or in both's."""

    timing: Timing
    whose: Who = EITHER

    @property
    def topic(self) -> str:
        return self.timing

    @property
    def phase_timing(self) -> str:
        return self.timing

    def matches(self, duel: Duel, scope: Scope, event: None) -> bool:
        return self.timing in duel.here.phase_timings and scope.includes(self.whose, duel.turn_player)

    def occasions(self, spec: Spec) -> Occasions:
        return Occasions(timings=(self.timing,))


FLIP = Flip()
"""This card is flipped face-up."""
DESTROYED_BY_BATTLE = Sent(destroyed=True, cause="battle")
"""This card is destroyed by battle and sent to the Graveyard."""
LEAVES_FIELD = Sent(source=FIELD, to=None)
"""This card leaves the field."""
DESTROYS_BY_BATTLE = Sent(ANY, destroyed=True, cause="battle", culprit=SELF, now=monster)
"""This card destroys a monster by battle and sends it to the Graveyard. That monster is `THAT`."""
YOUR_STANDBY_PHASE = InPhase("standby_phase", YOU)
"""Your Standby Phase."""
THEIR_STANDBY_PHASE = InPhase("standby_phase", OPPONENT)
"""The opponent's Standby Phase."""
END_PHASE = InPhase("end_phase")
"""Either player's End Phase."""
YOUR_END_PHASE = InPhase("end_phase", YOU)
"""Your End Phase."""
END_OF_BATTLE_PHASE = InPhase("end_of_battle_phase")
"""The end of either player's Battle Phase."""
