"""Phrases that the cards of today's game share."""

from collections.abc import Sequence

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

EFFECT_MONSTER = monster & subkind("effect")
LINK, XYZ, PENDULUM, TOKEN = (subkind(each) for each in ("link", "xyz", "pendulum", "token"))
POINTED_AT = PointedAt()
NORMAL_OR_SPECIAL = (*NORMAL_SUMMON, *SPECIAL_SUMMON)
LINK_SUMMONED = Summon(SELF, ("link",))
NORMAL_OR_SPECIAL_SUMMONED = Summon(SELF, NORMAL_OR_SPECIAL)
SENT_TO_GRAVEYARD = Sent()
WAS_SPECIAL_SUMMONED = CameBy(SPECIAL_SUMMON)
NEGATABLE = face_up & EFFECT_MONSTER & ~negated
HAS_EFFECTS = face_up & monster & Called(subkind("effect", "gemini"), "with an effect") & ~negated
NO_CARDS_ON_YOUR_FIELD = ~Exists(yours)
HERE_SINCE_EARLIER = ~this(Marked("arrived"))
THEY_ACTIVATE = Activation(by=OPPONENT)
THEIR_MONSTER_EFFECT = Activation(monster, OPPONENT)
NEGATES_ONLY = NegateLink(destroy=False)
NEGATES_AND_BANISHES = (NEGATES_ONLY, IfDone([Banish(THAT)]))
UNANSWERABLE = Impose(NoResponse(who=OPPONENT), "chain")
THEY_TAKE_NO_DAMAGE = Impose(Prevent(Damage(OPPONENT)))
NO_SPECIAL_SUMMONS = Cannot("be_special_summoned", what=ANY, who=YOU)
BANISHED_LATER = IfDone([Give(THEM, BanishedOnLeaving())])
SPARED_BY_THEIR_EFFECTS = Prevent(Sent(source=FIELD, to=None, destroyed=True, cause="effect", by=OPPONENT))
TWICE = ExtraAttacks()


def to_hand_from_deck(kind: Filter) -> Search:
    return Search(one(your("deck") & kind))


def loses_effects(what: Filter = TARGET & face_up) -> Give:
    return Give(what, Negate(), "turn")


def answers_a_card_or_monster(
    cost: Sequence[Step] = (),
    do: Sequence[Step] = (NegateLink(),),
    limit: Limit | None = None,
    when: Condition | None = None,
) -> Quick:
    """Against a Spell or Trap Card or a monster effect, but not the effect of a Spell or Trap that is there already."""
    return Quick(on=Activation(card_or_monster=True), when=when, limit=limit, cost=cost, do=do)


def cannot_activate(who: Who, what: Filter = ANY, while_: Condition | None = None) -> list[Cannot]:
    """Neither such cards, nor their effects."""
    return [Cannot(act, what=what, who=who, while_=while_) for act in ("be_activated", "activate_effects")]


def from_the_hand_if(condition: Condition | None) -> WhileIn:
    return WhileIn(HAND, [Can("be_activated_from_hand", who=YOU, while_=condition)])


def summoned_once_a_turn(name: str) -> SummonedOnlyIf:
    return SummonedOnlyIf(~Happened(Summon(Named(name), SPECIAL_SUMMON, YOU)), SPECIAL_SUMMON)


def negates_namesakes(kind: Filter, until: Duration) -> IfDone:
    """Of the card that is `banished`: their activated effects, and their effects on the field."""
    namesake = kind & Called(Printed(Like("name", "banished")), "with that original name")
    return IfDone([Impose(Negate(what=on_field & namesake), until), Impose(Prevent(WouldResolve(namesake)), until)])


def pendulum(*clauses: Clause, when: Condition | None = None) -> list[Clause]:
    """It may be activated as a scale, and then has these clauses."""

    def as_scale(number: int, clause: Clause) -> Clause:
        if isinstance(clause, Effect):
            return replace(clause, where=("spell",), id=f"scale {number}")
        return WhileScale(clause.grants) if isinstance(clause, WhileFaceUp) else clause

    return [Activate(when=when, id="scale"), *(as_scale(number, clause) for number, clause in enumerate(clauses, 1))]


KAIJU = Archetype("Kaiju") & monster
KAIJU_SUMMONS = (
    SummonsItself(
        cost=[UseForSummon(Tributes((1,), "special", OPPONENT), tribute=True)], positions=ATTACK, to=OPPONENT
    ),
    SummonsItself(when=Exists(theirs & face_up & KAIJU), positions=ATTACK),
    WhileFaceUp([OnlyOne(what=KAIJU)]),
)


def removes_kaiju_counters(count: int) -> RemoveCounters:
    return RemoveCounters(on_field, "kaiju", count, in_all=True)


def magician_scale(banned: Filter) -> WhileFaceUp:
    partner = yours & in_pendulum_zone & other & (Archetype("Magician") | Archetype("Odd-Eyes"))
    fighting = Exists(BATTLING & yours & face_up & PENDULUM)
    ban = Cannot("be_activated", what=banned, who=OPPONENT, while_=fighting)
    return WhileFaceUp([ban, Becomes("scale", 4, while_=~Exists(partner))])


ALTERGEIST = Archetype("Altergeist")
QLI = Archetype("Qli")
SALAMANGREAT = Archetype("Salamangreat")
SALAMANGREAT_LINK = yours & face_up & SALAMANGREAT & monster & LINK
REINCARNATED = Called(CameBy(("link",)) & MadeOf(Like("name", "it")), "that was Link Summoned using its namesake")
SKY_STRIKER = Archetype("Sky Striker")
SKY_STRIKER_ACE = Archetype("Sky Striker Ace") & monster
SPELLS_IN_GRAVEYARD = Count(your("graveyard") & spell)
ZOODIAC = Archetype("Zoodiac")


def destroyed_by_them(what: Filter, was: Filter | None = None) -> Sent:
    """A card of yours is destroyed by battle, or by an effect of the opponent's."""
    return Sent(what, FIELD, None, destroyed=True, cause="battle or effect", by=OPPONENT, from_you=True, was=was)


def recycles(count: int) -> list[Step]:
    """If all the targets are still there, they go back to the Deck for one draw."""
    return [If(Count(TARGET).equals(count), [ToDeck(TARGET), Then([Draw(1)])])]
