"""The English of the bundled filters and choices."""

from collections.abc import Sequence

from ygo_fsm.core.english import listed
from ygo_fsm.games.yugioh.english.filters import (
    Mentioned,
    Order,
    Part,
    adjective,
    having,
    is_monster,
    mention,
    noun,
    part,
    part_from,
    parts,
    phrase,
    predicates,
    relative,
    says,
)
from ygo_fsm.games.yugioh.english.grammar import (
    WHO,
    WHOSE,
    Auxiliary,
    Predicate,
    bound,
    joined,
    predicate_of,
    spaced,
    with_article,
)
from ygo_fsm.games.yugioh.model.facts import all_facts
from ygo_fsm.games.yugioh.model.terms import (
    EITHER,
    FIELD,
    OPPONENT,
    SPECIAL_SUMMON,
    ZONE_WORDS,
    Method,
    counter_name,
)
from ygo_fsm.games.yugioh.syntax.filters import SELF, Anything, Both, Either, Except, Filter, ThisCard
from ygo_fsm.games.yugioh.syntax.values import Comparison
from ygo_fsm.games.yugioh.vocabulary.filters import (
    Absorbed,
    Archetype,
    Attached,
    AttachedTo,
    BoundToThat,
    Called,
    CanChangeSides,
    FitsOn,
    In,
    InSlot,
    Kind,
    Labelled,
    Like,
    MaterialOf,
    Named,
    NamedAfter,
    NonAttribute,
    NormalSummonable,
    OnTheirSide,
    OwnedBy,
    Printed,
    Quality,
    Standing,
    Subkind,
    Such,
    Suitable,
)
from ygo_fsm.games.yugioh.vocabulary.interceptions import IgnoresSeals
from ygo_fsm.games.yugioh.vocabulary.materials import ListedOn, Lists
from ygo_fsm.games.yugioh.vocabulary.memories import (
    AlreadyThere,
    AtBattleStart,
    BroughtBy,
    CameBy,
    CameFrom,
    FellInBattle,
    HasNotedName,
    JustSummoned,
    MadeOf,
    Marked,
    Noted,
    Older,
    ProperlySummoned,
    Remembers,
    SummonedAgain,
    SummonedAs,
    SummonedBy,
    Tagged,
    UsedFor,
)
from ygo_fsm.games.yugioh.vocabulary.particulars import (
    IT,
    Attacking,
    Battler,
    Culprit,
    FoeOf,
    FormerHost,
    Host,
    ItsMaterials,
    ItsSubjects,
    ItsTargets,
    LostTheBattle,
    Newest,
    Oldest,
    Stood,
    That,
    TopOfDeck,
    Var,
)
from ygo_fsm.games.yugioh.vocabulary.play_steps import OtherTarget
from ygo_fsm.games.yugioh.vocabulary.situations import Situation, equip_card
from ygo_fsm.games.yugioh.vocabulary.summon_steps import Summonable
from ygo_fsm.games.yugioh.vocabulary.values import Counters, HasStat, Highest, Lowest, Total
from ygo_fsm.games.yugioh.vocabulary.zone_filters import CoLinked, InColumn, InZoneOfKind, PointedAt, SameColumn

_NOT_ONLY_MONSTERS = {"normal", "ritual", "continuous", "equip", "field", "quick_play", "counter"}
_VARIABLES = {"them": "that card", "it": "it", "target": "the target", "each": "it"}
_ROLES = {
    "attacker": ("the attacking monster", "attacking"),
    "target": ("the attacked monster", "being attacked"),
    "either": ("those in battle", "battling"),
}
_RULE_MARKS = {"arrived": "was put there", "fought": "battled", "flipped": "was flipped face-up"}
_RULE_MARKS |= {"repositioned": "changed its position"}
_LIKE = {
    "series": "series",
    "name": "name",
    "type": "Type",
    "kind": "kind",
    "subkind": "kind",
    "attribute": "Attribute",
    "level": "Level",
}
_RELATIONS = {"<": "below", "<=": "no higher than", "=": "equal to", ">=": "no lower than", ">": "above"}


def subkind_word(subkind: str) -> str:
    return subkind.replace("_", "-").title()


def _named(words: str, predicate: str = "") -> Part:
    return Part(Order.DETAIL, words, Predicate("is", predicate or words))


def _that(verb: Auxiliary, rest: str) -> Part:
    return relative(Predicate(verb, rest))


def _kind(what: Kind) -> Part:
    words = [kind if kind == "monster" else kind.title() for kind in what.kinds]
    return noun(" or ".join(words), " or ".join(f"{word}s" for word in words), tuple(what.kinds) == ("monster",))


def _standing(what: Standing) -> Part:
    is_position = "face_up" not in what.positions and tuple(what.positions) != ("set",)
    return Part(
        Order.STANDING, what.words, Predicate("is", f"in {what.words}" if is_position else what.words), is_position
    )


def _place(what: In) -> Part:
    whose = WHOSE[what.whose]
    if any(zone in FIELD for zone in what.zones):
        side = {"you": "you control", "opponent": "your opponent controls", "either": "on the field"}[what.whose]
        field = "the field" if what.whose == EITHER else f"{whose} field"
        if "monster" in what.zones and set(what.zones) <= set(FIELD):
            return Part(Order.SIDE, side, Predicate("is", f"on {field}"))
    if tuple(what.zones) == ("banished",):
        if what.whose == EITHER:
            return relative(Predicate("is", "banished"), Order.PILE)
        place = f"among {whose} banished cards"
        return Part(Order.PILE, place, Predicate("is", place), taken=f"from {place}")
    names = [ZONE_WORDS[zone] for zone in what.zones if zone not in FIELD or not set(FIELD) <= set(what.zones)]
    place = f"{whose} {listed([*names, 'field'] if len(names) < len(what.zones) else names, 'or')}"
    return Part(Order.PILE, f"in {place}", Predicate("is", f"in {place}"), taken=f"from {place}")


def _either(what: Either) -> Part:
    """Kept on the word: a long run of alternatives would be worked out over and over."""
    if "part" not in what.__dict__:
        what.__dict__["part"] = _alternatives(what)
    said: Part = what.__dict__["part"]
    return said


def _alternatives(what: Either) -> Part:
    first, second = what.first, what.second
    said = joined([joined(predicates(each.conjuncts())) for each in (first, second)], "or")
    if what.definite:
        return Part(Order.DETAIL, f"{first} and {second}", said)
    if not what.names_a_place():
        one, two = part(first), part(second)
        if Order.CLAUSE in (one.order, two.order):
            return relative(said)
        plural = f"{one.plural or one.words} or {two.plural or two.words}"
        words = f"{one.words} or {two.words}"
        if isinstance(first, Either) and all(isinstance(each, Either | Named) for each in what.walk()):
            words = plural = listed([f'"{each.name}"' for each in what.walk() if isinstance(each, Named)], "or")
            said = Predicate("is", with_article("a ", words))
        return Part(one.order, words, said, one.is_monster and two.is_monster, plural)

    def side(each: Filter, taken: bool) -> str:
        found = sorted(map(part, each.conjuncts()), key=lambda one: one.order)
        return spaced(
            *(one.predicate.rest if one.order == Order.SIDE else (taken and one.taken) or one.words for one in found)
        )

    words, taken = (f"{side(first, each)} or {side(second, each)}" for each in (False, True))
    return Part(Order.PILE, words, said, taken=taken)


def _except(what: Except) -> Part:
    inner = part(what.what)
    denied = inner.predicate.denied()
    if what.what == SELF:
        return Part(Order.REMARK, "other", denied)
    if Order.STANDING < inner.order < Order.NOUN:
        return Part(inner.order, f"non-{inner.words}", denied, inner.order in (Order.LEVEL, Order.QUALITY))
    if what.what.definite or inner.order == Order.NOUN:
        return Part(Order.EXCEPTION, f"other than {inner.words}", Predicate("is", inner.words, is_denied=True))
    if isinstance(what.what, Like):
        return having(f"another {_LIKE[what.what.aspect]}")
    return relative(denied)


def _both(what: Both) -> Part:
    return relative(joined(predicates(what.of) or [Predicate("is", "a card")]), is_monster=is_monster(what))


def _summoner(name: str) -> str:
    return f'"{name}"' if name in all_facts() else with_article("a ", f'"{name}" monster')


def _situation(what: Situation) -> Part:
    return noun("Equip Card", "Equip Cards") if what == equip_card else relative(predicate_of(what.name))


def _top(what: TopOfDeck) -> Part:
    cards = (
        "card"
        if what.count == 1
        else f"{what.count} cards"
        if isinstance(what.count, int)
        else f"cards (as many as {what.count})"
    )
    return _named(f"the top {cards} of {'each' if what.whose == EITHER else WHOSE[what.whose]} Deck")


def _called(what: Called) -> Part:
    said = part_from(what.words) if " " in what.words else adjective(Order.REMARK, what.words)
    return said._replace(is_monster=is_monster(what.what))


def _such(what: Such) -> Part:
    condition = what.condition
    if isinstance(condition, Comparison) and isinstance(left := condition.left, Counters) and left.what == IT:
        unit = counter_name(left.counter)
        is_any = (condition.relation, condition.right) == (">=", 1)
        if isinstance(condition.right, int):
            return _that(
                "has", with_article("a ", unit) if is_any else f"{bound(condition.right, condition.relation)} {unit}s"
            )
    return Part(Order.CLAUSE, f"for which {condition}", Predicate("is", f"one for which {condition}"))


def _has_stat(what: HasStat) -> Part:
    stat, value = what.stat, what.value
    if isinstance(value, int) and stat.name == "link":
        return adjective(Order.LEVEL, f"Link-{bound(value, what.relation, 'higher', 'lower')}", True)
    if isinstance(value, int) and stat.name not in ("atk", "defense"):
        return adjective(Order.LEVEL, f"{stat} {bound(value, what.relation, 'higher', 'lower')}", True)
    if isinstance(value, int):
        return having(f"{bound(value, what.relation)} {stat}", True)
    if what.relation == "=" and isinstance(value, Highest):
        return having(f"the {'lowest' if isinstance(value, Lowest) else 'highest'} {stat}", True)
    if what.relation == "=" and isinstance(value, Total) and value.stat == stat:
        return having(f"the same {stat} as {mention(value.what)}", True)
    return having(
        spaced(
            stat.name not in ("atk", "defense") and with_article("a ", str(stat)).split()[0],
            stat,
            _RELATIONS[what.relation],
            value,
        ),
        True,
    )


def _marked(what: Marked | Noted) -> Part:
    said = predicate_of(_RULE_MARKS.get(what.name, what.name))
    return relative(said._replace(rest=f"{said.rest} this turn") if isinstance(what, Marked) else said)


def _methods(methods: Sequence[Method]) -> str:
    """A Tribute Summon is a Normal Summon, and a Fusion Summon a Special Summon."""
    implied = {"tribute"} if "normal" in methods else set()
    implied |= set(SPECIAL_SUMMON) - {"special"} if "special" in methods else set()
    return listed([method.title() for method in methods if method not in implied], "or")


def summoned(methods: Sequence[Method]) -> str:
    return spaced(_methods(methods), "Summoned")


parts(
    {
        Anything: Part(Order.REMARK, "", Predicate("is", "a card")),
        ThisCard: _named("this card"),
        Mentioned: lambda what: _named(what.words),
        Both: _both,
        Either: _either,
        Except: _except,
        Kind: _kind,
        Subkind: lambda what: adjective(
            Order.SUBKIND, listed(map(subkind_word, what.among), "or"), _NOT_ONLY_MONSTERS.isdisjoint(what.among)
        ),
        Quality: lambda what: adjective(Order.QUALITY, listed(what.among, "or"), True),
        NonAttribute: lambda what: adjective(Order.QUALITY, f"non-{what.name}", True),
        Named: lambda what: noun(f'"{what.name}"', f'"{what.name}"'),
        Archetype: lambda what: adjective(Order.FAMILY, f'"{what.name}"'),
        Like: lambda what: (
            having(f"that {_LIKE[what.aspect]}")
            if what.aspect in ("name", "level")
            else _named(f"of that {_LIKE[what.aspect]}")
        ),
        Printed: lambda what: _that("is", f"printed as {phrase(what.what, 'a ')}"),
        Standing: _standing,
        In: _place,
        OnTheirSide: adjective(Order.REMARK, "opposing"),
        Situation: _situation,
        CameBy: lambda what: _that("was", summoned(what.methods)),
        FormerHost: _named("the monster that it was attached to"),
        ItsSubjects: _named("the card that triggered it"),
        OwnedBy: lambda what: _named(f"owned by {WHO[what.who]}"),
        InSlot: lambda what: _named(f"in the zone of {what.number}"),
        Labelled: lambda what: relative(predicate_of(what.name)),
        FitsOn: lambda what: _that("can", f"be equipped to {phrase(what.what, 'a ')}"),
        UsedFor: lambda what: _that("was", f"used to Summon {mention(what.what)}"),
        Older: lambda what: _that("was", f"face-up before {mention(what.than)}"),
        ItsMaterials: _named("the monsters used for it"),
        TopOfDeck: _top,
        Oldest: lambda what: _named(f"the first {phrase(what.what)}"),
        AttachedTo: lambda what: _named(f"attached to {phrase(what.what, 'a ')}"),
        Attached: _named("attached to this card"),
        BoundToThat: _named("attached to that card"),
        PointedAt: lambda what: Part(
            Order.DETAIL,
            f"that {phrase(what.by, 'a ')} points to",
            Predicate("is", f"pointed to by {phrase(what.by, 'a ')}"),
        ),
        CoLinked: adjective(Order.REMARK, "co-linked", True),
        InColumn: _named("in this card's column"),
        InZoneOfKind: lambda what: _named(f"in {with_article('a ', what.name)}"),
        MadeOf: lambda what: _that("was", f"Summoned using {phrase(what.what, 'a ')}"),
        Absorbed: noun("absorbed monster", "absorbed monsters"),
        MaterialOf: lambda what: _named(f"under {phrase(what.what, 'a ')}"),
        NormalSummonable: relative(Predicate("can", "be Normal Summoned or Set"), is_monster=True),
        CanChangeSides: _that("can", "change control"),
        Called: _called,
        Such: _such,
        Suitable: adjective(Order.REMARK, "suitable"),
        Var: lambda what: _named(_VARIABLES.get(what.name, f"the {what.name} card")),
        That: _named("that card"),
        ItsTargets: _named("its targets", "targeted by it"),
        Culprit: _named("the card that did it"),
        Host: _named("the attached monster"),
        Battler: lambda what: _named(*_ROLES[what.role]),
        FoeOf: lambda what: _named(
            "the opposing monster" if what.what == SELF else f"the monster battling {phrase(what.what, 'a ')}"
        ),
        Stood: lambda what: _named(f"attacked while {part(what.standing).predicate.rest}"),
        LostTheBattle: _named("destroyed by battle"),
        Attacking: _named("still attacking"),
        Marked: _marked,
        Noted: _marked,
        Remembers: lambda what: having(
            f"a note of {what.name}" if what.equals is None else f"{what.equals} as its noted {what.name}"
        ),
        SummonedBy: lambda what: _that("was", f"Special Summoned by {_summoner(what.archetype)}"),
        SummonedAs: lambda what: _that("was", summoned(what.methods)),
        SummonedAgain: _that("was", "Normal Summoned a second time"),
        ProperlySummoned: _that("was", "properly Summoned before"),
        JustSummoned: _that("was", "Summoned at the same time"),
        AlreadyThere: _that("was", "already there"),
        Tagged: _named("tagged by this card"),
        HasNotedName: having("the name that was shown"),
        HasStat: _has_stat,
        Summonable: lambda what: _that(
            "can", spaced("be Summoned", what.to == OPPONENT and "to your opponent's field")
        ),
        ListedOn: lambda what: _that("is", f"a named material of {mention(what.fusion)}"),
        Lists: lambda what: _that("does", f'name "{what.name}" as a material'),
        NamedAfter: having("that name within its own"),
        BroughtBy: lambda what: _that("was", f'Special Summoned by "{what.name}"'),
        CameFrom: lambda what: _that("was", f"Special Summoned from the {ZONE_WORDS[what.zone]}"),
        AtBattleStart: lambda what: _that("was", f"{phrase(what.what, 'a ')} as this Battle Phase began"),
        FellInBattle: _that("was", "destroyed by battle"),
        Newest: lambda what: _named(f"the last {phrase(what.what)}"),
        SameColumn: lambda what: _named(f"in the column of {phrase(what.what, 'a ')}"),
        OtherTarget: _that("can", "be its target instead"),
        IgnoresSeals: _that("is", "exempt from this"),
    }
)
says({Both: phrase})
