"""What a Yu-Gi-Oh! card is for, read off its declaration."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from ygo_fsm.games.yugioh.model.facts import Facts
from ygo_fsm.games.yugioh.model.spec import Ability, Spec
from ygo_fsm.games.yugioh.model.terms import FIELD, OPPONENT, YOU
from ygo_fsm.games.yugioh.model.word import Word
from ygo_fsm.games.yugioh.syntax.filters import SELF, Both, Either, Filter
from ygo_fsm.games.yugioh.syntax.steps import Step
from ygo_fsm.games.yugioh.syntax.values import Arithmetic, Comparison, Condition, Joined, Unless
from ygo_fsm.games.yugioh.vocabulary.attaching import Bind, Equip, RemoveCounters
from ygo_fsm.games.yugioh.vocabulary.battle_steps import NegateAttack
from ygo_fsm.games.yugioh.vocabulary.card_steps import (
    Banish,
    Choose,
    Destroy,
    Discard,
    Send,
    Target,
    ToDeck,
    ToHand,
    Tribute,
)
from ygo_fsm.games.yugioh.vocabulary.chain_triggers import Activation
from ygo_fsm.games.yugioh.vocabulary.choices import CardStep, Pick
from ygo_fsm.games.yugioh.vocabulary.conditions import During, Exists, Happened, Moment, TurnOf
from ygo_fsm.games.yugioh.vocabulary.deck_steps import Draw, Excavate, Mill
from ygo_fsm.games.yugioh.vocabulary.declarations import Declare, DeclareName, DeclareNumber
from ygo_fsm.games.yugioh.vocabulary.filters import (
    Archetype,
    In,
    Kind,
    OfAttribute,
    OfType,
    Quality,
    face_down,
    monster,
    yours,
)
from ygo_fsm.games.yugioh.vocabulary.grants import Cannot, Control, Negate, Stats
from ygo_fsm.games.yugioh.vocabulary.lasting_steps import Give, Impose, SwapControl, TakeControl
from ygo_fsm.games.yugioh.vocabulary.materials import OneOfEach
from ygo_fsm.games.yugioh.vocabulary.memories import AlreadyThere, CameBy
from ygo_fsm.games.yugioh.vocabulary.normal_summons import SummonByProcedure
from ygo_fsm.games.yugioh.vocabulary.particulars import FOE, HOST, TARGET, TopOfDeck
from ygo_fsm.games.yugioh.vocabulary.play_steps import NegateLink, NegateSummon
from ygo_fsm.games.yugioh.vocabulary.summon_steps import SpecialSummon, Tokens
from ygo_fsm.games.yugioh.vocabulary.triggers import Battles, Damage, InPhase, Sent, Summon
from ygo_fsm.games.yugioh.vocabulary.values import HasStat, NoteOf, Stat, Times
from ygo_fsm.games.yugioh.vocabulary.zone_filters import InColumn, PointedAt
from ygo_fsm.scenario.sentences.games.yugioh_standins import may_fit
from ygo_fsm.scenario.sentences.idiom import Nature

W = TypeVar("W")
_ANSWERED = {"activated": "activate", "summoning": "summon", "summoned": "summon", "attack": "attack"}
_PILES = ("graveyard", "extra", "deck", "hand")
_SOURCES = {"deck", "graveyard", "banished"}
_HIGHEST_UNTRIBUTED = 4
_MOST_BANISHED_AT_RANDOM = 6
_PURPOSES = {
    Draw: "draw",
    TakeControl: "steal",
    SpecialSummon: "special_summon",
    NegateLink: "negate",
    NegateSummon: "negate",
    Destroy: "destroy",
    Banish: "banish",
    ToDeck: "look",
}


def nature_of(spec: Spec, is_newcomer: bool = False) -> Nature:
    is_monster = spec.facts.kind == "monster"
    effects = [each for each in spec.effects if each.starts_chain and not (is_monster and each.is_card_activation)]
    shared = _by_its_effects(effects, _by_its_steps(spec))
    shared = shared._replace(is_partly_chainless=len(spec.clauses) > len(effects))
    nature = (_of_a_monster if is_monster else _of_a_spell_or_trap)(spec, effects, shared)
    return _of_a_newcomer(spec, effects, nature) if is_newcomer else nature


def picks_of(spec: Spec) -> list[Filter]:
    """The filters among which its effects pick, on all of which they act, or which some card must fit."""
    steps = _words_in([*_deeds(spec), *(each.effect for each in spec.lent)], CardStep)
    found = [each.what.among if isinstance(each.what, Pick) else each.what for each in steps]
    found += [kind for each in found if isinstance(each, OneOfEach) for kind in each.kinds]
    found += [each.what for own in spec.effects for each in conjuncts(own.effect.when) if isinstance(each, Exists)]
    return [each for each in found if isinstance(each, Filter) and each.places()]


def cards_counted(spec: Spec) -> dict[str, int]:
    """How many cards it needs in its player's Deck and Extra Deck, where that is more than a few."""
    costs = [each for effect in spec.effects for each in effect.effect.cost]
    depth = sum(each.count for each in _words_in(costs, TopOfDeck) if isinstance(each.count, int))
    is_at_random = any(each.at_random and "extra" in each.places() for each in _words_in(costs, Pick))
    return {"deck": depth, "extra": _MOST_BANISHED_AT_RANDOM * is_at_random}


def summons_awaited(spec: Spec) -> int:
    """How many Summons a turn must have seen before it can be used."""
    counts = _words_in([each.effect.when for each in spec.effects], Comparison)
    counts = [each for each in counts if isinstance(each.left, Times) and isinstance(each.left.event, Summon)]
    return next((each.right for each in counts if isinstance(each.right, int) and each.relation == ">="), 0)


def atk_by_material(spec: Spec) -> int:
    """What each material of its Summon adds to its ATK."""
    sums = [each for each in _words_in(spec.grants, Arithmetic) if each.left == NoteOf("materials")]
    return next((each.right for each in sums if isinstance(each.right, int)), 0)


def monsters_sought(spec: Spec) -> list[dict[str, Any]]:
    """What its filters ask of a monster: `level`, `attribute`, `type`, `family`, and a `zone` if they name one."""
    found: list[dict[str, Any]] = []
    for whole in (each for each in _words_in(spec.clauses, Filter) if isinstance(each, Both | Quality)):
        said: dict[str, Any] = {}
        for part in whole.conjuncts():
            match part:
                case OfAttribute() | OfType():
                    said["attribute" if isinstance(part, OfAttribute) else "type"] = part.among[0]
                case Archetype():
                    said["family"] = part.name
                case HasStat(stat=Stat(name="level"), relation="<=" | "=", value=int()):
                    said["level"] = part.value
                case HasStat(relation="<=", value=int()):
                    said["small"] = True
        places = sorted(whole.places())
        if said and not any(said.items() <= each.items() for each in found):
            found.append(said | ({"zone": places[0]} if places else {}))
    return found


def _words_in(wholes: Iterable[Word | None], kind: type[W]) -> list[W]:
    return [word for whole in wholes if whole for word in whole.walk() if isinstance(word, kind)]


def _deeds(spec: Spec) -> list[Word]:
    """The costs, targets and steps of its effects, and its other clauses."""
    effects = [each.effect for each in spec.effects]
    steps = [step for each in effects for step in (*each.activation, *each.do)]
    return [*steps, *(each for each in spec.clauses if each not in effects)]


def _parts(step: CardStep) -> Sequence[Filter]:
    among = step.what.among if isinstance(step.what, Pick) else step.what
    return among.conjuncts() if isinstance(among, Filter) else ()


def _piles(step: CardStep) -> set[str]:
    """The zones of its own player that it names."""
    return {zone for each in _parts(step) if isinstance(each, In) and each.whose == YOU for zone in each.zones}


def _by_its_steps(spec: Spec) -> Nature:
    deeds = _deeds(spec)
    steps, targets = _words_in(deeds, CardStep), _words_in(deeds, Target)
    on_others = [each for each in steps if SELF not in _parts(each)]
    on_itself = [each for each in steps if SELF in _parts(each)]
    aimed_at: set[str] = {zone for each in targets for zone in each.origins()}
    is_digging = bool(_words_in(deeds, Excavate))
    kinds = {_is_for_monsters(each) for each in targets} - {None}
    return Nature(
        finds_in=_finds_in(spec, deeds, aimed_at),
        helps=any(map(_is_friendly, steps)),
        targets=bool(targets),
        steals=bool(_words_in(deeds, TakeControl) or _words_in(deeds, SwapControl))
        or any(each.what == HOST for each in _words_in(deeds, Control)),
        negates=any(_words_in(deeds, kind) for kind in (NegateLink, NegateSummon, NegateAttack)),
        destroys=any(isinstance(each, Destroy) and not {HOST, FOE} & set(_parts(each)) for each in on_others)
        or any(each.destroy for each in _words_in(deeds, NegateLink))
        or bool(_words_in(deeds, NegateSummon)),
        calls=any(isinstance(each, SpecialSummon) for each in on_others) or bool(_words_in(deeds, Tokens)),
        spends_itself=any(isinstance(each, Tribute | Discard | Send | Banish) for each in on_itself),
        takes_monsters=kinds.pop() if len(kinds) == 1 else None,
        wants_set=any(face_down in _parts(each) and _is_for_monsters(each) for each in targets),
        takes_a_number=bool(_words_in(deeds, DeclareNumber)) or Declare("Level") in _words_in(deeds, Declare),
        fetches=any(
            isinstance(each, ToHand) and (is_digging or (set(each.origins()) or aimed_at) & _SOURCES)
            for each in on_others
        ),
        turns_monster=spec.facts.kind == "trap" and any(isinstance(each, SpecialSummon) for each in on_itself),
        attaches=any(isinstance(each, Bind | Equip) for each in on_itself),
        recalls_itself=any(isinstance(each, ToHand) for each in on_itself),
        lingers=not spec.stays and any(isinstance(step, Impose) for each in spec.effects for step in each.effect.do),
        mills=bool(_words_in(deeds, Mill)),
        makes=tuple(each.name for each in _words_in(deeds, Tokens)),
    )


def _finds_in(spec: Spec, deeds: Sequence[Word], aimed_at: set[str]) -> str:
    steps = _words_in([step for each in spec.effects for step in each.effect.do], CardStep)
    found = aimed_at & {"graveyard"}
    found |= {zone for each in _words_in(deeds, Choose) for zone in _piles(each)} & {"extra"}
    for step in (each for each in steps if isinstance(each.what, Pick) and not _words_in([each], TopOfDeck)):
        if isinstance(step, SpecialSummon | ToHand):
            found |= {"deck"} & _piles(step) or _piles(step)
        elif isinstance(step, Choose | Send | Banish):
            found |= _piles(step) & {"extra", "deck"}
    if any(isinstance(each, SpecialSummon) and each.method == "ritual" for each in steps):
        found.add("hand")
    return next((zone for zone in _PILES if zone in found), "field")


def _is_for_monsters(target: Target) -> bool | None:
    parts = [each for each in _parts(target) if isinstance(each, Kind | Quality | HasStat | Either)]
    kinds = {kind for each in _words_in(parts, Kind) for kind in each.kinds}
    if not kinds and any(_words_in(parts, each) for each in (OfType, OfAttribute, HasStat)):
        return True
    return "monster" in kinds if kinds else None


def _is_friendly(step: CardStep) -> bool:
    """Whether it picks its player's own card, or makes a monster stronger."""
    if isinstance(step, Give) and isinstance(grant := step.grant, Stats):
        gain = grant.atk if grant.atk is not None else grant.defense
        is_gain = grant.layer == "added" and not (isinstance(gain, int) and gain < 0)
        return (is_gain and TARGET in _parts(step)) or bool(_piles(step) & set(FIELD))
    if isinstance(step, Target):
        return bool(_piles(step))
    return (
        (step.relocates or isinstance(step, Choose))
        and not isinstance(step, Discard)
        and bool(_piles(step) & set(_PILES))
    )


def _by_its_effects(effects: Sequence[Ability], nature: Nature) -> Nature:
    chosen = [each for each in effects if not each.triggered]
    topics = [each.topic for each in chosen if each.topic]
    duties = {each.mandatory for each in effects if each.triggered}
    costs = [step for each in chosen for step in each.effect.cost]
    sent = [each for each in costs if isinstance(each, Send) and isinstance(each.what, Pick)]
    summons = _words_in([step for each in effects if each.triggered for step in each.effect.do], SpecialSummon)
    return nature._replace(
        usable=bool(effects),
        sends_as_cost=bool(sent),
        sends_from="hand" if any("hand" in each.origins() for each in sent) else "field",
        returns_as_cost=any(isinstance(each, ToDeck | ToHand) and isinstance(each.what, Pick) for each in costs),
        minds_attacks=any(each.triggered and each.topic in ("attack", "attacked") for each in effects),
        minds_its_past=bool(_words_in([each.effect.when for each in chosen], NoteOf)),
        comes_back=any(SELF in _parts(each) for each in summons),
        spends_itself=nature.spends_itself and bool(chosen),
        answers=tuple(_ANSWERED.get(topic, "") for topic in topics) if len(topics) == len(chosen) else (),
        waits=any(each.triggered or _is_for_the_damage_step(each.effect) for each in effects),
        triggers=bool(effects) and not chosen,
        speeds=tuple(sorted({each.speed for each in effects})),
        is_mandatory=duties.pop() if len(duties) == 1 else None,
        choices=len(chosen),
        modes=max((each.mode or 0 for each in effects), default=0),
    )


def _is_for_the_damage_step(effect: Any) -> bool:
    is_asked_for = During("damage_step") in _words_in([effect.when], During)
    return bool(effect.during or is_asked_for or isinstance(effect.on, Battles))


def _of_a_spell_or_trap(spec: Spec, effects: Sequence[Ability], nature: Nature) -> Nature:
    is_trap = spec.facts.kind == "trap"
    is_slow = not is_trap and "quick_play" not in spec.facts.subkinds
    return nature._replace(
        rests="field" if spec.stays or not is_slow else "hand",
        used_from="hand" if is_slow else "field",
        slow=is_slow,
        is_quick=not (is_trap or is_slow),
        stays=spec.stays,
        attaches=nature.attaches or "equip" in spec.facts.subkinds,
        works_face_up=spec.stays and any(not (each.triggered or each.is_card_activation) for each in effects),
    )


def _of_a_monster(spec: Spec, effects: Sequence[Ability], nature: Nature) -> Nature:
    facts, chosen = spec.facts, [each for each in effects if not each.triggered]
    events = [each.effect.on for each in spec.effects]
    from_hand = any("hand" in each.effect.where for each in effects)
    from_grave = [each.effect for each in spec.effects if "graveyard" in each.effect.where[-1:]]
    is_for_a_battle = any(each.battle for each in _words_in(spec.clauses, Damage)) or any(
        _is_for_the_damage_step(each.effect) for each in effects
    )
    comes_out = any(SELF in _parts(each) for each in _words_in(spec.clauses, SpecialSummon))
    special = ("activate",) if from_hand and comes_out and not spec.procedures else ("special_summon",)
    is_special_only = facts.in_extra_deck or "special_summon" in facts.subkinds
    is_big = bool(spec.procedures) and facts.level > _HIGHEST_UNTRIBUTED
    revives = bool(from_grave and not spec.procedures) or "graveyard" in spec.usable
    return nature._replace(
        fights=True,
        attaches=False,
        joins=nature.attaches and bool(chosen),
        rests="hand" if from_hand else "field",
        used_from="hand" if from_hand else "graveyard" if revives and len(effects) == 1 else "field",
        summoned_from="extra" if facts.in_extra_deck else "hand",
        play="summon",
        slow=bool(chosen) and len(chosen) == len(effects) and all(each.speed == 1 for each in chosen),
        has_ignition=any(each.speed == 1 for each in chosen),
        forbids=any(each.what != SELF for each in _words_in(spec.grants, Cannot)),
        flips="flip" in facts.subkinds,
        summons=special if is_special_only else (*special, "summon") if is_big else ("summon", *special),
        revives=revives,
        avenges=any(isinstance(each, Sent) and _is_met_by_a_lost_battle(each) for each in events),
        follows="attack" if from_hand and is_for_a_battle else "",
        arrives=any(isinstance(each, Summon) and SELF in each.what.conjuncts() and _is_plain(each) for each in events),
        position="defense" if spec.is_token and not facts.atk and facts.atk is not None else "",
        moment="standby_phase" if any(each.on == InPhase("standby_phase", YOU) for each in from_grave) else "",
    )


def _of_a_newcomer(spec: Spec, effects: Sequence[Ability], nature: Nature) -> Nature:
    subkinds, chosen = spec.facts.subkinds, [each.effect for each in effects if not each.triggered]
    conditions = [each.when for each in chosen]
    activations = [step for each in effects for step in each.effect.activation]
    costs, deeds = [step for each in chosen for step in each.cost], [step for each in chosen for step in each.do]
    summons = [each.effect.on for each in effects if isinstance(each.effect.on, Summon)]
    silences = any(isinstance(each.grant, Negate) for each in _words_in(deeds, Give) if each.what.needs)
    is_summoned_first = spec.facts.in_extra_deck or (
        nature.arrives and bool(chosen) and spec.facts.level <= _HIGHEST_UNTRIBUTED
    )
    by_procedure = _words_in(deeds, SummonByProcedure)
    as_scale = [each for each in chosen if each.where == ("spell",)]
    return nature._replace(
        is_newcomer=True,
        method=next((each for each in ("xyz", "link") if each in subkinds), ""),
        is_pendulum="pendulum" in subkinds,
        is_big=spec.facts.stars > _HIGHEST_UNTRIBUTED,
        punishes=bool(_words_in(_words_in(conditions, Happened), Activation)) and nature.slow,
        purposes=tuple(purposes_of(spec, each) for each in effects),
        usable=nature.usable or "pendulum" in subkinds or bool(spec.lent),
        works_as_scale=bool(chosen) and as_scale == chosen,
        lends=bool(spec.lent),
        their_turn=bool(chosen) and all(TurnOf(OPPONENT) in conjuncts(each) for each in conditions),
        silences=silences,
        negates=nature.negates or bool(_words_in(deeds, Negate)),
        declares_a_name=bool(_words_in(costs, DeclareName)),
        lands_on_them=any(each.to == OPPONENT for each in spec.procedures),
        counts_summons=summons_awaited(spec),
        counts_since_it_came=bool(_words_in(spec.grants, AlreadyThere)),
        wants_special=bool(_words_in(_words_in(activations, Target), CameBy)) and not nature.helps,
        wants_no_monsters=any(Unless(Exists(yours & monster)) in conjuncts(each) for each in conditions),
        points=bool(_words_in(activations, PointedAt)),
        minds_column=bool(_words_in(deeds, InColumn)),
        counter=next((each.counter for each in _words_in(costs, RemoveCounters) if each.what == SELF), ""),
        calls=nature.calls or bool(by_procedure),
        helps=(nature.helps and not silences) or bool(by_procedure),
        banishes_as_cost=any(isinstance(each, Banish) and isinstance(each.what, Pick) for each in costs),
        works_face_up=spec.stays and spec.facts.kind != "monster" and any(map(_works_where_it_lies, effects)),
        finds_in="extra" if by_procedure else nature.finds_in,
        arrives=nature.arrives or any(SELF in each.what.conjuncts() for each in summons),
        moment="end_step" if Moment("End Step") in _words_in(conditions, Moment) else nature.moment,
        rests="field" if is_summoned_first else nature.rests,
        used_from="field" if spec.facts.in_extra_deck else nature.used_from,
    )


def _works_where_it_lies(ability: Ability) -> bool:
    is_on_leaving = isinstance(ability.effect.on, Sent) and ability.effect.on.about_self
    return "spell" in ability.zones and not (ability.is_card_activation or is_on_leaving)


def purposes_of(spec: Spec, ability: Ability) -> frozenset[str]:
    """The words for one effect of a card, and its number among those that do something."""
    own = [each for each in spec.effects if each.starts_chain and (each.effect.do or each.effect.cost)]
    number = str(own.index(ability) + 1) if ability in own else "lent" if ability.name != spec.name else ""
    steps = _words_in(ability.effect.do, Step)
    found = {word for kind, word in _PURPOSES.items() if any(isinstance(each, kind) for each in steps)}
    found |= {"search"} if ability.effect.includes("deck", "hand") and "draw" not in found else set()
    is_buried = "graveyard" in ability.zones or (isinstance(ability.effect.on, Sent) and ability.effect.on.about_self)
    found |= {"graveyard"} if is_buried else set()
    return frozenset(
        found | {number, "trigger" if ability.triggered else "quick" if ability.speed > 1 else "ignition"}
    ) - {""}


def site_of(spec: Spec, zone: str | None, facts: Facts, role: str) -> tuple[str, bool | None] | None:
    """Of the first effect that could pick such a card, and that works from the zone if any does."""
    is_fetched = role in ("search", "get", "revive", "summon", "special_summon")

    def unlikeliness(ability: Ability) -> tuple[bool, bool]:
        is_aimed = bool(_words_in(ability.effect.activation, Target))
        return ("graveyard" in ability.zones) != (zone == "graveyard"), role in ("target", "on") and not is_aimed

    for ability in sorted(spec.effects, key=unlikeliness):
        steps = [*_words_in(ability.effect.activation, Target), *_words_in(ability.effect.do, CardStep)]
        if facts.in_extra_deck and "summon" in role:
            steps.sort(key=lambda each: "extra" not in each.origins())
        for step in (each for each in steps if isinstance(each.what, Pick)):
            assert isinstance(step.what, Pick)
            places = {"field" if each in FIELD else each for each in step.what.places()} - (
                {"field"} if is_fetched else set()
            )
            places -= {"deck", "hand"} if facts.in_extra_deck else set() if "pendulum" in facts.subkinds else {"extra"}
            is_a_scale = "pendulum" in facts.subkinds and "field" in places
            if places and (is_a_scale or may_fit(step.what.among, facts) is not False):
                sides = {each.whose for each in _words_in([step.what], In)}
                is_own = True if sides == {YOU} else False if sides == {OPPONENT} else None
                return next(each for each in ("field", "deck", *_PILES, "banished", *places) if each in places), is_own
    return None


def conjuncts(condition: Condition | None) -> list[Condition]:
    """The parts of a condition that must all hold."""
    if isinstance(condition, Joined) and condition.joint == "and":
        return [*conjuncts(condition.first), *conjuncts(condition.second)]
    return [condition] if condition else []


def _is_met_by_a_lost_battle(event: Sent) -> bool:
    is_from_the_field = not event.source or "monster" in event.source
    is_otherwise = event.how or event.except_by_battle or event.cause not in (None, "battle")
    return event.what == SELF and is_from_the_field and not is_otherwise and event.to in ("graveyard", None)


def _is_plain(event: Summon) -> bool:
    """Whether the usual way to bring the monster out meets it."""
    return not event.methods or bool({"normal", "tribute", "synchro"} & set(event.methods))
