"""Phrases that many cards share."""

from collections.abc import Sequence as Sequence
from dataclasses import replace as replace
from functools import reduce as reduce
from operator import or_ as or_
from typing import Literal as Literal

from ygo_fsm.games.yugioh.declare import *

EDISON, MODERN = "ygo-2010", "ygo-modern"

OPPONENT_ATTACKS = Attack(theirs & monster)
NORMAL_SUMMONED = Summon(SELF, NORMAL_SUMMON)
TRIBUTE_SUMMONED = Summon(SELF, ("tribute",))
FLIP_SUMMONED = Summon(SELF, ("flip",))
SPECIAL_SUMMONED = Summon(SELF, SPECIAL_SUMMON)
SYNCHRO_SUMMONED = Summon(SELF, ("synchro",))
SENT_FROM_FIELD = Sent(source=FIELD)
DESTROYED = Sent(source=FIELD, to=None, destroyed=True)
FIELD_OR_GRAVEYARD: tuple[Zone, ...] = ("monster", "graveyard")
EVEN_IF_GONE: tuple[Zone, ...] = (*FIELD_OR_GRAVEYARD, "banished")
GRAVEYARD: tuple[Zone, ...] = ("graveyard",)
HAND: tuple[Zone, ...] = ("hand",)

FACE_UP_MONSTER = face_up & monster
THEIR_MONSTER = theirs & monster
YOUR_MONSTER = yours & monster
ATTACKED_FACE_DOWN = Stood(face_down)
ATTACKED_IN_ATTACK = Stood(in_attack)
ATTACKED_IN_DEFENSE = Stood(in_defense)
STILL_FACE_UP = this(face_up)
NOT_ABSORBED = ~this(Noted("was absorbed"))

PIERCES = Can("pierce")
DISCARD_ONE = Discard(one(your("hand") & other))
DISCARDS_AT_RANDOM = Discard(at_random(opponents("hand")))
TURNS_ITSELF_DOWN = Ignition(limit="turn_on_field", do=[ChangePosition(SELF, "set")])
NEVER_SPECIAL_SUMMONED = SpecialSummonOnlyIf(NEVER)
ONLY_AFTER_ITS_OWN_SUMMON = SpecialSummonOnlyIf(Exists(IT & properly_summoned))
SPIRIT_RETURNS = Mandatory(
    on=END_PHASE,
    when=this(Marked("was Normal Summoned") | Marked("flipped")) & ~this(Labelled("is kept from returning")),
    do=[ToHand(SELF)],
)
SPIRIT = (NEVER_SPECIAL_SUMMONED, SPIRIT_RETURNS)
DIES_WHEN_TARGETED = (
    Immediate(on=Resolution(targeting=SELF), do=[Mark(SELF, "was targeted")]),
    WhileFaceUp([SelfDestructs(while_=this(Noted("was targeted")) | Exists(attached))]),
)
GOES_WITH_ITS_MONSTER = Immediate(on=Sent(ANY, source=FIELD, to=None), when=this(bound_to_that), do=[Destroy(SELF)])
BOUND_TO_ITS_MONSTER = (
    Immediate(on=LEAVES_FIELD, do=[Destroy(HOST)]),
    Immediate(
        on=Sent(ANY, source=FIELD, to=None, destroyed=True), when=Exists(SELF & bound_to_that), do=[Destroy(SELF)]
    ),
)


def binds_for_the_turn(*acts: Forbidden) -> IfDone:
    """Unlike what is given to a monster, this outlasts its being turned face-down."""
    return IfDone([Impose(Cannot(act, what=THEM)) for act in acts])


def flip_effect(*steps: Step, target: Selection | None = None) -> Mandatory:
    return Mandatory(on=FLIP, target=target, do=steps)


def against_a_defender(*steps: Step) -> Mandatory:
    """Final Attack Orders turns a flipped monster before this can activate."""
    return Mandatory(
        on=Battles("before_calculation", SELF & ATTACKER, foe=in_defense), still=Exists(FOE & in_defense), do=steps
    )


def recruiter(kin: Filter, positions: tuple[Stance, ...] = ATTACK) -> Optional:
    return Optional(on=DESTROYED_BY_BATTLE, do=[SpecialSummon(one(your("deck") & monster & kin), positions)])


def levels_up_to(name: str, on: Trigger = END_PHASE) -> Optional:
    """In the End Phase it needs to have won a battle that turn."""
    won = this(Marked("won a battle")) if on is END_PHASE else None
    return Optional(on=on, when=won, cost=[Send(SELF)], do=[SpecialSummon(one(your("hand", "deck") & Named(name)))])


def negates(what: Filter, cost: Sequence[Step] = (), when: Condition | None = None, by: Who = EITHER) -> Activate:
    """A Counter Trap against Spell or Trap Cards."""
    return Activate(on=Activation(what, by, of_card=True), when=when, cost=cost, do=[NegateLink()])


def fusion_of(*names: str) -> Fusion:
    return Fusion([Named(name) for name in names])


NO_BATTLE_PHASE = Impose(Cannot("battle_phase", what=ANY, who=YOU))
BEFORE_BATTLE = ~Did("battle_phase")
THEY_MAY_YET_ATTACK = THEIR_TURN & ~During("main_2") & ~During("end")
# A link that has yet to resolve, such as a gain of ATK, may still turn the battle.
MAY_TAKE_BATTLE_DAMAGE = (DamageDue(before_effects=True) > 0) | ~NO_CHAIN
HAS_NOT_ATTACKED = ~this(Marked("attacked"))
WILL_NOT_ATTACK = Give(SELF, Cannot("attack"), "turn")
WITHOUT_EFFECTS = Give(THEM, Negate())
NO_MONSTERS = ~Exists(YOUR_MONSTER)
DARK, LIGHT, WATER = (attribute(each) & monster for each in ("DARK", "LIGHT", "WATER"))
STRIKES_DIRECTLY = Damage(OPPONENT, battle=True, dealer=SELF, direct=True)
WINS_ITS_ATTACK = Sent(ANY, to=None, destroyed=True, cause="battle", culprit=SELF & ATTACKER)
UNDER_THE_PYRAMID = Exists(face_up & Named("Pyramid of Light"))
FELL_DEFENDING = Called(
    Was(Sent(ANY, to=None, destroyed=True, cause="battle", was=in_defense)),
    "that this battle destroyed in Defense Position",
)
DISCARDS_ON_DIRECT_HIT = Mandatory(on=STRIKES_DIRECTLY, do=[DISCARDS_AT_RANDOM])


def ritual_for(name_or_kind: str | Filter, exactly: bool = False) -> Activate:
    kind = Named(name_or_kind) if isinstance(name_or_kind, str) else name_or_kind & subkind("ritual")
    wanted = your("hand") & kind & Suitable(Possible(UseForSummon(RitualTributes(IT, exactly), tribute=True)))
    return Activate(
        do=[
            Choose(one(wanted & summonable("ritual")), into="chosen"),
            UseForSummon(RitualTributes(Var("chosen"), exactly), tribute=True),
            Then([SpecialSummon(Var("chosen"), method="ritual")]),
        ],
    )


def absorbs(*when_saved: Step, layer: Literal["original", "base"] = "original") -> list[Clause]:
    """Takes a monster as an Equip Card, has its ATK and DEF, and loses it in place of a battle."""
    return [
        Ignition(limit="turn", when=~Exists(absorbed), target=one(THEIR_MONSTER), do=[Equip(TARGET & theirs, to=SELF)]),
        WhileFaceUp(
            [
                Stats(layer, ATK(absorbed & face_up), DEF(absorbed & face_up), while_=Exists(absorbed)),
                Instead(would_lose_battle(), [Destroy(absorbed), *when_saved]),
            ]
        ),
    ]


def gemini(*clauses: Clause) -> list[Clause]:
    """A Normal Monster on the field and in the Graveyard, which has these clauses once it is Summoned again."""
    awake = this(summoned_again)

    def once_awake(clause: Clause) -> Clause:
        if isinstance(clause, WhileFaceUp):
            return WhileFaceUp([replace(g, while_=awake & g.while_ if g.while_ else awake) for g in clause.grants])
        assert isinstance(clause, Effect)
        return replace(clause, when=awake & clause.when if clause.when else awake)

    asleep = Becomes("subkind", "normal", while_=~awake)
    return [WhileIn(FIELD_OR_GRAVEYARD, [asleep]), *map(once_awake, clauses)]


def union(host: Filter, *grants: Grant, modern: bool = False, any_destruction: bool = False) -> list[Clause]:
    """Equips itself to a monster of yours, or comes back, once a turn; and is destroyed in its host's place.

    In the older texts a monster holds one Union, which saves it only from battle and returns in Attack Position.
    """
    free = ANY if modern else Suitable(~Exists(AttachedTo(IT) & Printed(subkind("union")) & Noted("equipped itself")))
    danger = would_be_destroyed(HOST) if modern or any_destruction else would_lose_battle(HOST)
    return [
        Ignition(
            when=~this(Marked("was unequipped")),
            limit="turn",
            target=one(yours & face_up & monster & host & other & free),
            do=[Equip(SELF, to=TARGET & yours, only_on=host)],
        ),
        Ignition(
            where=("spell",),
            when=~this(Marked("equipped itself")),
            limit="turn",
            do=[SpecialSummon(SELF, FACE_UP if modern else ATTACK), Mark(THEM, "was unequipped")],
        ),
        WhileEquipCard([*grants, Instead(danger, [Destroy(SELF)])]),
    ]


TOON_WORLD = face_up & Named("Toon World")
IS_NEW = this(Called(Marked("arrived") | (Marked("flipped") & Marked("repositioned")), "that was Summoned this turn"))
FALLS_WITH_TOON_WORLD = Immediate(on=Sent(Named("Toon World") & on_field, to=None, destroyed=True), do=[Destroy(SELF)])
TOON = (
    WhileFaceUp(
        [
            Cannot("attack", while_=IS_NEW),
            Can("attack_directly", while_=Exists(yours & TOON_WORLD) & ~Exists(theirs & face_up & subkind("toon"))),
        ]
    ),
    FALLS_WITH_TOON_WORLD,
)


def first_toon(tributes: int | None = None) -> list[Clause]:
    """The four Toons of the first print run, which are Special Summoned with Tributes and pay to attack.

    Today's texts name the number of `tributes`, which in the older ones goes by the Level.
    """
    modern = tributes is not None
    rivals = theirs & face_up & subkind("toon")
    ruled_in = Source(Named("Last Will")) | Source(Named("Chosen One"))  # by rulings of 2005 on those two
    just_came = Called(Marked("arrived") & CameBy(SPECIAL_SUMMON), "that was Special Summoned this turn")
    at_home = Exists(yours & TOON_WORLD)
    offering = UseForSummon(Tributes((tributes,) if tributes else (), "special"), tribute=True)
    attacks = [
        Cannot("attack", while_=this(just_came) if modern else IS_NEW),
        Costs("attack", [Pay(500)]),
        Can("attack_directly", while_=~Exists(rivals)),
        Cannot("be_attacked", by=SELF, what=THEIR_MONSTER & ~rivals, while_=Exists(rivals)),
    ]
    summons: list[Clause]
    if modern:
        summons = [ONLY_AFTER_ITS_OWN_SUMMON, SummonsItself(when=at_home, cost=[offering] if tributes else [])]
    else:
        revivable = SpecialSummonOnlyIf(Exists(IT & properly_summoned) | ruled_in)
        summons = [revivable, SummonedOnlyIf(at_home), SummonsItself(cost=[offering])]
    return [NoNormalSummon(), *summons, WhileFaceUp(attacks), FALLS_WITH_TOON_WORLD]


AMBUSHES = Battles("before_calculation", SELF & ATTACKED_FACE_DOWN)
BLACKWING = Archetype("Blackwing") & monster
CALLED_RIGHT = Number("lucky") >= 1
CALLS_A_COIN = (Declare("side of the coin"), TossCoins())
CHAOS = (
    NoNormalSummon(),
    ONLY_AFTER_ITS_OWN_SUMMON,
    SummonsItself(cost=[Banish(OneOfEach((your("graveyard") & LIGHT, your("graveyard") & DARK)))]),
)
CROUCH = ChangePosition(SELF & in_attack, "defense")
EXCAVATED = Var("excavated")
FLYING = yours & face_up & BLACKWING
FROG = (Archetype("Frog") | Named("Unifrog")) & monster & ~Named("Frog the Jam")
GLADIATOR = Archetype("Gladiator Beast")
GRAVEKEEPER = Archetype("Gravekeeper's") & monster
HERO = Archetype("HERO") & monster
STRIKES_FACE_DOWN = Battles("damage_step_start", SELF & ATTACKER, foe=face_down)
KILLS_UNFLIPPED = Mandatory(on=STRIKES_FACE_DOWN, do=[Destroy(FOE & face_down)])
LIGHTSWORN = Archetype("Lightsworn") & monster
LOOKS_AT_THEIR_HAND = Reveal(opponents("hand"))
THEIR_FACE_UP = THEIR_MONSTER & face_up
ALIEN = Archetype("Alien") & monster
ANCIENT_GEAR = Archetype("Ancient Gear") & monster
ARCANA_FORCE = Archetype("Arcana Force") & monster
CRYSTAL_BEAST = Archetype("Crystal Beast")
DESTINY_HERO = Archetype("Destiny HERO") & monster
ELEMENTAL_HERO = Archetype("Elemental HERO") & monster
KOAKI_MEIRU = Archetype("Koa'ki Meiru") & monster
IRON_CORE = Named("Iron Core of Koa'ki Meiru")
SIX_SAMURAI = Archetype("Six Samurai") & monster
MONK = Named("Chu-Ske the Mouse Fighter") | Named("Monk Fighter") | Named("Master Monk")
GROWS_INTO = {
    "Chicky": "Air Hummingbird",
    "Dolphin": "Aqua Dolphin",
    "Larva": "Flare Scarab",
    "Mole": "Grand Mole",
    "Pantail": "Dark Panther",
    "Pinny": "Glow Moss",
}
"""From each "Chrysalis" monster to its "Neo-Spacian"."""


def mills(count: int) -> Mandatory:
    return Mandatory(on=YOUR_END_PHASE, do=[Mill(count)])


def searches(kind: Filter) -> Mandatory:
    return Mandatory(on=SENT_FROM_FIELD, do=[Search(one(your("deck") & monster & kind))])


def searches_and_seals(kind: Filter) -> Mandatory:
    """What it finds cannot be used in that turn."""
    bans = [Impose(Cannot(act, what=Like("name", "them"), who=YOU)) for act in ("be_activated", "activate_effects")]
    return Mandatory(on=SENT_FROM_FIELD, limit="turn_by_name", do=[*searches(kind).do, IfDone(bans)])


def slays(*types: str) -> Mandatory:
    trigger = Battles("damage_step_end", foe=of_type(*types))
    return Mandatory(on=trigger, when=CALCULATED & Exists(FOE & on_field), where=EVEN_IF_GONE, do=[Destroy(FOE)])


def equips(to: Filter = ANY, cost: Sequence[Step] = (), only_on: Filter | None = None) -> Activate:
    """Playing an Equip Spell or Trap. Its monster must go on fitting `only_on`, which is `to` unless it is given."""
    kept = to if only_on is None else only_on
    return Activate(cost=cost, target=one(face_up & monster & to), do=[Equip(SELF, to=TARGET, only_on=kept)])


def equip_spell(*grants: Grant, to: Filter = ANY) -> list[Clause]:
    """An Equip Spell whose grants are all about its monster."""
    return [equips(to), WhileFaceUp([replace(grant, what=HOST) for grant in grants])]


def boost(what: Filter, atk: Amount | None = None, defense: Amount | None = None) -> Stats:
    return Stats("added", atk, defense, what=monster & what)


def stays_with(*grants: Grant) -> list[Clause]:
    """A Field or Continuous card that has only continuous effects."""
    return [Activate(), WhileFaceUp(grants)]


def upkeep(*cost: Step, on: Trigger = YOUR_STANDBY_PHASE, despite_negation: bool = True) -> Immediate:
    return Immediate(on=on, despite_negation=despite_negation, do=[May(cost, otherwise=[Destroy(SELF)])])


UMI = Exists(Called(in_play & (Named("Umi") | Labelled("is making the field Umi")), 'that counts as "Umi"'))
ARCHFIEND = Archetype("Archfiend")
ROLLED = Number("rolled")


def archfiend_upkeep(points: int) -> Immediate:
    """It is not optional. A card that is bound to it may have the opponent pay too."""
    pays_too = As(ControllerOf(EACH), [As(OPPONENT, [If(Possible(Pay(points)), [Pay(points)])])])
    shared = ForEach(attached & Labelled("has its monster's upkeep paid again"), [pays_too])
    return Immediate(
        on=YOUR_STANDBY_PHASE,
        despite_negation=True,
        when=~this(Labelled("is free of upkeep")),
        do=[If(Possible(Pay(points)), [Pay(points), shared], otherwise=[Destroy(SELF)])],
    )


def rolls_against_targeting(*numbers: int, what: Filter = SELF) -> Before:
    is_lucky = reduce(or_, [ROLLED.equals(number) for number in numbers])
    aimed = WouldResolve(by=OPPONENT, targeting=what)
    return Before(aimed, [RollDice(), If(is_lucky, [NegateLink("effect")])])


def charmer(name: str) -> list[Clause]:
    """Controls a monster of an Attribute, for as long as it has that Attribute and this card stays face-up."""
    kind = THEIR_FACE_UP & attribute(name)
    return [
        Mandatory(on=FLIP, target=one(kind), do=[If(this(face_up & yours), [Tag(TARGET & kind)])]),
        WhileFaceUp([Control(what=tagged & attribute(name), who=YOU)]),
    ]


def gathers_spell_counters(most: int = NO_LIMIT) -> list[Clause]:
    return [
        HoldsCounters("spell", most),
        Immediate(on=Resolution(spell, of_card=True), do=[AddCounters(SELF, "spell")]),
    ]


def removes_spell_counters(count: int) -> RemoveCounters:
    """From any of your cards."""
    return RemoveCounters(yours, "spell", count, in_all=True)


def from_deck_to_top(kind: Filter) -> list[Step]:
    return [Reveal(one(your("deck") & kind), into="found"), IfAble([ToDeck(Var("found"), on_top=True)])]


def rearranges_top(count: int) -> list[Step]:
    top = TopOfDeck(count)
    return [Look(top), ToDeck(up_to(count, top, least=0), on_top=True)]


def fuses(among: Filter, to: Literal["graveyard", "banished"] = "graveyard", kind: Filter | None = None) -> list[Step]:
    def using(fusion: Filter) -> UseForSummon:
        return UseForSummon(FusionMaterials(fusion, among), to=to)

    fusable = your("extra") & subkind("fusion") & Suitable(Possible(using(IT))) & summonable("fusion")
    return [
        Choose(one(fusable & kind if kind else fusable), into="chosen"),
        using(Var("chosen")),
        Then([SpecialSummon(Var("chosen"), method="fusion", notes={"materials": Number("materials")})]),
    ]


IN_THE_OPEN = Called(~Was(Attacked(face_down)) | Was(Attacked(face_up)), "that was not attacked face-down")
DISARMS_ITS_ATTACKER = Quick(
    during="during_calculation",
    when=this(DEFENDER),
    limit="face_up",
    target=one(FOE),
    do=[fix(TARGET, 0, until="calculation")],
)
EACH_PICKS_FROM_THE_OTHER = (
    Reveal(anyones("hand")),
    Choose(one(opponents("hand")), into="first"),
    Choose(one(your("hand"), by=OPPONENT), into="other"),
)
TURNS_IN_COCOON = TurnsHere(AttachedTo(IT) & Named("Cocoon of Evolution"))


def hatches(is_ripe: Condition, words: str) -> SummonsItself:
    return SummonsItself(cost=[Tribute(one(yours & Named("Petit Moth") & Called(Such(is_ripe), words)))])


def beats(was: Filter = ANY, words: str = "that was destroyed by that battle") -> Battles:
    return Battles("damage_step_end", foe=Called(Was(replace(would_lose_battle(ANY), was=was)), words))


BEATS_A_DEFENDER = beats(in_defense, "that was destroyed by that battle in Defense Position")
BEATS_A_MONSTER = Battles(
    "damage_step_end", foe=Called(their_side & Was(would_lose_battle(ANY)), "that was destroyed by it")
)
FELLS_ITS_FOE = Battles("damage_step_end", foe=Called(fell_in_battle, "destroyed in that battle"))
OUTLASTS_ITS_VICTIM = Battles("after_calculation", SELF & ATTACKER & ~destroyed_by_battle, foe=destroyed_by_battle)
HOST_WINS = Sent(ANY, to=None, destroyed=True, cause="battle", culprit=HOST, was=theirs)
TIRES_AFTER_ATTACKING = Immediate(
    on=END_OF_BATTLE_PHASE,
    when=YOUR_TURN & this(Marked("fought")),
    do=[CROUCH, Give(SELF, Cannot("change_position"), "your_next_turn")],
)
BANISHES_INSTEAD_OF_ATTACKING = Ignition(
    limit="turn",
    when=HAS_NOT_ATTACKED,
    cost=[WILL_NOT_ATTACK],
    target=one(FACE_UP_MONSTER),
    do=[Banish(TARGET & face_up)],
)


def lasts_three(whose: Who, goes: Step) -> Immediate:
    """It goes in the third End Phase of that player."""
    counts = [Note(SELF, "turns", NoteOf("turns") + 1), If(NoteOf("turns") >= 3, [goes])]
    return Immediate(on=InPhase("end_phase", whose), despite_negation=True, do=counts)


def returns_instead_of_a_draw() -> Optional:
    return Optional(
        where=GRAVEYARD,
        on=WouldDraw(),
        when=Exists(your("deck")),
        still=CanDraw(for_turn=True),
        do=[Impose(Cannot("normal_draw", what=ANY, who=YOU)), ToHand(SELF)],
    )


def no_traps_against_its_summon() -> WhileFaceUp:
    return WhileFaceUp([Cannot("be_activated", what=trap, while_=Responding(NORMAL_SUMMONED))])


def gemini_reviver(type_: str) -> list[Clause]:
    """What it Summons is destroyed when it leaves the field."""
    kind = of_type(type_)
    summons = [SpecialSummon(one((your("hand") | anyones("graveyard")) & kind)), Bind(THEM, to=SELF & face_up)]
    return [
        *gemini(Ignition(limit="turn", do=summons)),
        Immediate(on=LEAVES_FIELD, do=[Destroy(face_up & kind & bound_to_that)]),
    ]
