"""The English of events. Each is a clause, which may also be said of what only would happen."""

from collections.abc import Sequence
from dataclasses import replace
from functools import singledispatch

from ygo_fsm.core.english import listed
from ygo_fsm.games.yugioh.english.cards import summoned
from ygo_fsm.games.yugioh.english.filters import (
    Part,
    a_monster,
    part,
    parts,
    phrase,
    predicate,
    predicates,
    relative,
    says,
    subject_and_rest,
)
from ygo_fsm.games.yugioh.english.grammar import WHO, WHOSE, Predicate, joined, spaced, with_article
from ygo_fsm.games.yugioh.model.terms import (
    EITHER,
    FIELD,
    OPPONENT,
    PHASE_WORDS,
    STANCE_WORDS,
    TIMING_WORDS,
    YOU,
    ZONE_WORDS,
    Timing,
    Who,
    Zone,
    counter_name,
)
from ygo_fsm.games.yugioh.syntax.filters import ANY, SELF, Both, Filter
from ygo_fsm.games.yugioh.syntax.triggers import Trigger
from ygo_fsm.games.yugioh.vocabulary.battle_triggers import (
    Attack,
    Attacked,
    AttackNegated,
    BattlePhaseBegins,
    Battles,
    Damage,
)
from ygo_fsm.games.yugioh.vocabulary.chain_triggers import Activation, ChainEnds, Moving, Resolution, WouldResolve
from ygo_fsm.games.yugioh.vocabulary.filters import In
from ygo_fsm.games.yugioh.vocabulary.memories import SummonedBy, Was
from ygo_fsm.games.yugioh.vocabulary.particulars import ATTACKER, DEFENDER, IT, Stood, destroyed_by_battle
from ygo_fsm.games.yugioh.vocabulary.triggers import (
    CallsRight,
    CoinAsDeclared,
    ControlChange,
    CountersPlaced,
    CountersRemoved,
    EffectLost,
    Equipping,
    Flip,
    InPhase,
    LevelRises,
    LifeChange,
    PlacedAsSpell,
    PositionChange,
    Sent,
    Setting,
    Summon,
    TurnBegins,
    WouldBeSummoned,
    WouldDraw,
)

_MANNERS = {"discard": "discarded", "tribute": "Tributed", "banish": "banished", "draw": "drawn"}
_WHY_DRAWN = {"rule": "for the turn", "effect": "by an effect"}
_INCLUDED = {"hand": "adding a card{} to the hand", "monster": "a Special Summon{}", "banished": "banishing a card{}"}


@singledispatch
def occurrence(trigger: Trigger, would: bool = False) -> str:
    """Such as "a monster is Summoned"; or, with `would`, "a monster would be Summoned"."""
    return str(trigger)


def _be(would: bool) -> str:
    return "would be" if would else "is"


def _does(verb: str, would: bool, who: Who = OPPONENT) -> str:
    return f"would {verb}" if would else verb if who == YOU else f"{verb}s"


def _by(who: Who) -> str:
    return "" if who == EITHER else f"by {WHO[who]}"


def _zones(zones: Sequence[Zone]) -> str:
    is_whole = set(FIELD) <= set(zones)
    names = [ZONE_WORDS[zone] for zone in zones if not (is_whole and zone in FIELD)]
    return f"the {listed([*names, 'field'] if is_whole else names, 'or')}"


def _card_or_effect(what: Filter, of_card: bool) -> str:
    if of_card:
        return phrase(what, "a ")
    if what in (ANY, ~SELF):
        return "a card or effect" if what == ANY else "another card or its effect"
    return f"the effect of {phrase(what, 'a ')}"


@occurrence.register
def _sent(word: Sent, would: bool = False) -> str:
    if word.what == SELF and (word.was not in (None, ANY) or word.now):  # or it would part the card from its verb
        said = predicates(word.was.conjuncts()) if word.was else []
        said = [each._replace(verb="was") if each.verb == "is" else each for each in said]
        said += (
            [each._replace(rest=f"{each.rest} now") for each in predicates(word.now.conjuncts())] if word.now else []
        )
        return f"{_sent(replace(word, was=None, now=None), would)} (if it {joined(said)})"
    piles = [each for each in (word.now or ANY).conjuncts() if isinstance(each, In) and each.zones == (word.to,)]
    arrival = piles[0] if piles and word.how != "draw" else None
    kinds = [word.what, word.was or ANY, *(each for each in (word.now or ANY).conjuncts() if each is not arrival)]
    whole = Both(tuple(dict.fromkeys(part for kind in kinds for part in kind.conjuncts())))
    what = a_monster(whole) if word.cause == "battle" else phrase(whole, "a ")
    is_off_field = word.how in ("discard", "draw") or (word.source and set(word.source).isdisjoint(FIELD))
    if word.how == "draw" and (drawer := next((each for each in whole.of if isinstance(each, In)), None)):
        drawn = phrase(Both(tuple(each for each in whole.of if each is not drawer)), "a ")
        return spaced(WHO[drawer.whose], _does("draw", would, drawer.whose), drawn, _WHY_DRAWN.get(str(word.cause)))
    what = spaced(
        what, word.from_you and not is_off_field and ("in your control" if word.what == SELF else "you control")
    )
    culprit, to = phrase(word.culprit, "a ") if word.culprit else "", f"to {_zones((word.to,))}" if word.to else ""
    to = to.replace("the", WHOSE[arrival.whose], 1) if arrival else to
    source, be = _zones(word.source) if word.source else "", _be(would)
    source = source.replace("the", "your", 1) if word.from_you and is_off_field else source
    if word.cause == "battle" and culprit:
        return spaced(culprit, _does("destroy", would), what, "by battle", to and f"and sends it {to}")
    if word.cause == "summon":
        return f"{what} {be} used to Summon {culprit or 'a monster'}"
    whose = "an" if word.by == EITHER else WHOSE[word.by]
    effect = f"by the effect of {culprit}" if culprit else f"by {whose} effect"
    effect = "by its own effect" if word.by_itself else effect
    causes = {"battle": "by battle", "cost": "as a cost", "effect": effect, "rule": "by the rules"}
    causes["battle or effect"] = f"by battle or {effect}"
    cause = spaced(
        causes.get(str(word.cause), f"by {culprit}" if culprit else _by(word.by)),
        word.except_by_battle and "(but not by battle)",
    )
    if word.destroyed:
        place = source and not word.from_you and f"{'on' if tuple(word.source) == FIELD else 'in'} {source}"
        return spaced(what, be, "destroyed", place, cause, to and f"and sent {to}")
    if word.how in _MANNERS:
        return spaced(
            what,
            be,
            _MANNERS[word.how],
            word.from_you and is_off_field and ("from your hand" if word.how == "discard" else "by you"),
            word.how == "discard" and to,
            cause,
        )
    if word.to == "banished":
        return spaced(what, be, "banished", source and f"from {source}", cause)
    if not to:
        return spaced(what, _does("leave", would), source or "its place", cause)
    return spaced(what, be, "sent", source and f"from {source}", to, cause)


@occurrence.register
def _summon(word: Summon, would: bool = False) -> str:
    subject, rest = subject_and_rest(word.what)
    if subject and len(rest) == 1 and isinstance(rest[0], SummonedBy):
        return f"{subject} is {part(rest[0]).predicate.rest}"
    if subject and rest:
        return f"{subject} is {summoned(word.methods)} and {predicate(rest)}"
    using = word.using and f"using {phrase(word.using, 'a ')}"
    using = spaced(using, word.culprit and f"by the effect of {phrase(word.culprit, 'a ')}")
    return spaced(
        a_monster(word.what), _be(would), summoned(word.methods), _by(word.by), using, word.was and _origin(word.was)
    )


@occurrence.register
def _summoning(word: WouldBeSummoned, would: bool = False) -> str:
    return spaced(a_monster(word.what), "would be", summoned(word.methods), word.alone and "alone", _by(word.by))


@occurrence.register
def _flip(word: Flip, would: bool = False) -> str:
    return f"{a_monster(word.what)} {_be(would)} flipped face-up"


@occurrence.register
def _position(word: PositionChange, would: bool = False) -> str:
    was, to = (listed([STANCE_WORDS[each] for each in stances], "or") for stances in (word.was, word.to))
    change = spaced(was and f"from {was}", to and f"to {to}") or "its position"
    return f"{a_monster(word.what)} {_does('change', would)} {change}{' by an effect' * word.by_effect}"


@occurrence.register
def _control(word: ControlChange, would: bool = False) -> str:
    cause = {"you": "by an effect of yours", "opponent": "by an effect of your opponent's", "either": ""}[word.by]
    return spaced(f"control of {a_monster(word.what)} {_does('change', would)}", cause)


@occurrence.register
def _equipping(word: Equipping, would: bool = False) -> str:
    return f"{phrase(word.what, 'a ')} {_be(would)} equipped to {a_monster(word.to)}"


@occurrence.register
def _counters(word: CountersPlaced, would: bool = False) -> str:
    way = "removed from" if isinstance(word, CountersRemoved) else "put on"
    return spaced(with_article("a ", counter_name(word.counter)), _be(would), way, phrase(word.what, "a "))


@occurrence.register
def _level_rises(word: LevelRises, would: bool = False) -> str:
    return f"the Level of {a_monster(word.what)} rises"


@occurrence.register
def _placed(word: PlacedAsSpell, would: bool = False) -> str:
    return f"{phrase(word.what, 'a ')} is put face-up in a Spell & Trap Zone"


@occurrence.register
def _effect_lost(word: EffectLost, would: bool = False) -> str:
    return f"a trigger of {a_monster(word.what)} comes to nothing for having lost its effects in battle"


@occurrence.register
def _attack_negated(word: AttackNegated, would: bool = False) -> str:
    return f"the attack of {a_monster(word.what)} is negated"


@occurrence.register
def _setting(word: Setting, would: bool = False) -> str:
    return f"{phrase(word.what, 'a ')} {_be(would)} Set"


@occurrence.register
def _attack(word: Attack, would: bool = False) -> str:
    attack = "a direct attack" if word.directly else "an attack"
    return spaced(a_monster(word.what), _does("declare", would), attack, word.target and f"on {a_monster(word.target)}")


@occurrence.register
def _attacked(word: Attacked, would: bool = False) -> str:
    return spaced(
        a_monster(word.what), _be(would), "picked as an attack target", word.by != ANY and f"by {a_monster(word.by)}"
    )


@occurrence.register
def _damage(word: Damage, would: bool = False) -> str:
    kind = {None: "damage", True: "battle damage", False: "effect damage"}[word.battle]
    manner = spaced(
        word.direct and "by a direct attack", word.through != ANY and f"in a battle of {a_monster(word.through)}"
    )
    if word.dealer == ANY:
        return spaced("a player" if word.to == EITHER else WHO[word.to], _does("take", would, word.to), kind, manner)
    return spaced(phrase(word.dealer, "a "), _does("deal", would), kind, "to", WHO[word.to], manner)


@occurrence.register
def _life(word: LifeChange, would: bool = False) -> str:
    return f"{WHO[word.who]} {_does(word.how, would, word.who)} LP"


@occurrence.register
def _drawing(word: WouldDraw, would: bool = False) -> str:
    return f"{WHO[word.who]} would draw for the turn"


def _origin(was: Filter) -> str:
    said = [part(each) for each in was.conjuncts()]
    return spaced(*(each.taken or f"having been {each.predicate.rest}" for each in said))


@occurrence.register
def _turn(word: TurnBegins, would: bool = False) -> str:
    return f"{'a' if word.whose == EITHER else WHOSE[word.whose]} turn begins"


@occurrence.register
def _battle_phase(word: BattlePhaseBegins, would: bool = False) -> str:
    return f"{'a' if word.whose == EITHER else WHOSE[word.whose]} Battle Phase begins"


@occurrence.register
def _coin_as_declared(word: CoinAsDeclared, would: bool = False) -> str:
    return "a coin shows the declared side"


@occurrence.register
def _calls_right(word: CallsRight, would: bool = False) -> str:
    return f"you call a coin right for {phrase(word.source, 'a ')}"


def _was(what: Was) -> Part:
    said = occurrence(replace(what.event, what=IT))  # type: ignore[call-arg]
    if said.startswith("it is "):
        return relative(Predicate("was", f"{said.removeprefix('it is ')} this turn"))
    return relative(Predicate("was", f"there this turn when {said}"))


parts({Was: _was})


def _battles(word: Battles) -> str:
    subject, rest = subject_and_rest(word.what)
    lost = destroyed_by_battle
    roles = [each for each in rest if each in (ATTACKER, DEFENDER, lost, ~lost) or isinstance(each, Stood)]
    who = a_monster(Both((subject or ANY, *(each for each in rest if each not in roles))))
    foe = a_monster(word.foe) if word.foe else ""
    verb = "attacks" if ATTACKER in roles else spaced("is attacked", foe and "by") if DEFENDER in roles else "battles"
    deed = next((part(each).predicate for each in roles if each == lost or isinstance(each, Stood)), spaced(verb, foe))
    if word.foe == lost:
        deed = f"{verb} a monster and destroys it"
    return f"{TIMING_WORDS[word.timing]}, if {who} {deed}{', surviving the battle' if ~lost in roles else ''}"


def timing_words(timing: Timing, whose: Who, nth: str = "") -> str:
    """Such as "in your next Standby Phase"."""
    phases = {"standby_phase": "in {} Standby Phase", "end_phase": "in {} End Phase"}
    phases["end_of_battle_phase"] = "at the end of {} Battle Phase"
    return phases.get(timing, TIMING_WORDS[timing]).format(spaced("the" if whose == EITHER else WHOSE[whose], nth))


def _included(word: Moving) -> str:
    form = _INCLUDED.get(str(word.to)) or spaced("sending a card{}", word.to and f"to {_zones((word.to,))}")
    return form.format(f" from {_zones((word.source,))}" if word.source else "")


@occurrence.register
def _activation(word: Activation, would: bool = False) -> str:
    terms = []
    if word.targeting:
        terms.append(spaced("targets", phrase(word.targeting, "a "), word.sole_target and "and nothing else"))
    if word.destroying:
        least = word.destroying_at_least
        victims = phrase(word.destroying, "a " if least == 1 else f"{least} or more ", least > 1)
        terms.append(f"{'could' if word.maybe else 'would'} destroy {victims}")
    if word.moving:
        terms.append(f"would move {phrase(word.moving, 'a ')}")
    if word.damaging:
        terms.append(f"would deal damage to {WHO[word.damaging]}")
    flags = {
        "destroys just one card": word.destroying_one,
        "has its own player discard": word.discarding,
        "only draws": word.only_drawing,
        "works from a Graveyard": word.in_graveyard,
        f"could make {WHO.get(str(word.making_discard))} discard": word.making_discard,
        f"throws a {'single ' * word.throws_once}{word.chance}": word.chance,
        f"triggers {word.answering}": word.answering,
        f"includes a {str(word.summoning).title()} Summon": word.summoning,
    }
    terms += [words for words, is_so in flags.items() if is_so]
    if word.including:
        terms.append(f"includes {listed(map(_included, word.including), 'or')}")
    what, that = _card_or_effect(word.what, word.of_card), terms and f"that {' and '.join(terms)}"
    what = f"the effect of {phrase(word.what, 'a ')}" if word.of_effect else what
    what = "a Spell or Trap Card or a monster effect" if word.card_or_monster else what
    that = spaced(that, word.phases and f"in {listed([PHASE_WORDS[each] for each in word.phases], 'or')}")
    if isinstance(word, WouldResolve):
        return spaced(what, {"you": "of yours", "opponent": "of your opponent's"}.get(word.by), that, "would resolve")
    if word.by == EITHER:
        return spaced(what, _be(would), "activated", that)
    return spaced(WHO[word.by], _does("activate", would, word.by), what, that)


def _resolution(word: Resolution) -> str:
    whose = {"you": "of yours", "opponent": "of your opponent's", "either": ""}[word.by]
    aim = word.targeting and f"that targets {phrase(word.targeting, 'a ')}"
    return spaced("after", _card_or_effect(word.source, word.of_card), whose, aim, "resolves")


@occurrence.register
def _has_battled(word: Battles, would: bool = False) -> str:
    return f"{a_monster(word.what)} {_does('battle', would)}"


@occurrence.register
def _chain_ends(word: ChainEnds, would: bool = False) -> str:
    return spaced(
        "a chain",
        word.at_least > 1 and f"of {word.at_least} or more links",
        word.different_names and "with different names",
        word.including and f"with {phrase(word.including, 'a ')}",
        "has resolved",
    )


@occurrence.register
def _has_resolved(word: Resolution, would: bool = False) -> str:
    return _resolution(word).removeprefix("after ")


says({kind: lambda word: f"when {occurrence(word)}" for kind in occurrence.registry if kind is not object})
says(
    {
        Battles: _battles,
        InPhase: lambda word: timing_words(word.timing, word.whose),
        Resolution: _resolution,
        Moving: _included,
    }
)
