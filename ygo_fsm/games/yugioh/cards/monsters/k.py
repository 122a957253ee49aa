"""Monsters whose names begin with K."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card("KA-2 Des Scissors", Mandatory(on=DESTROYS_BY_BATTLE, do=[Burn(ORIGINAL_LEVEL(THAT) * 500)]))
card(
    "Kahkki, Guerilla of Dark World",
    Mandatory(on=Sent(how="discard", cause="effect"), target=one(monster), do=[Destroy(TARGET)]),
)
card(
    "Kaibaman", Ignition(cost=[Tribute(SELF)], do=[SpecialSummon(one(your("hand") & Named("Blue-Eyes White Dragon")))])
)
card("Kaiser Dragon", fusion_of("Winged Dragon, Guardian of the Fortress #1", "Fairy Dragon"))
card(
    "Kaiser Glider",
    WhileFaceUp([Cannot("be_destroyed_by_battle", by=ATK.equals(ATK(SELF)))]),
    Mandatory(on=Sent(destroyed=True), target=one(monster), do=[ToHand(TARGET)]),
)
card("Kaiser Sea Horse", CountsAsTwoTributes(attribute("LIGHT")))
card("Kaminari Attack", fusion_of("Ocubeam", "Mega Thunderball"))
card(
    "Kangaroo Champ",
    Mandatory(
        on=Battles("after_calculation", foe=~destroyed_by_battle),
        when=CALCULATED,
        do=[ChangePosition(FOE & in_attack, "defense")],
    ),
)
card(
    "Karate Man",
    Ignition(
        limit="turn", do=[Give(SELF, Stats("base", PRINTED_ATK(SELF) * 2), "turn"), Mark(THEM, "doubled its ATK")]
    ),
    Mandatory(on=END_PHASE, when=this(Marked("doubled its ATK")), do=[Destroy(SELF)]),
)
card("Karbonala Warrior", fusion_of("M-Warrior #1", "M-Warrior #2"))

RETURNED_ZOMBIES = Count(SameCard("chosen") & anyones("deck", "extra"))
card(
    "Kasha",
    NoNormalSummon(),
    NEVER_SPECIAL_SUMMONED,
    SummonsItself(when=Count(yours & face_up & of_type("Zombie")) >= 2),
    Mandatory(
        on=SPECIAL_SUMMONED,
        do=[
            Choose(FACE_UP_MONSTER & Printed(of_type("Zombie")) & other, into="chosen"),
            ToDeck(monster & other),
            Give(SELF, Stats("base", RETURNED_ZOMBIES * 1000)),
        ],
    ),
)


def banishes_face_down(on: Trigger) -> OptionalIf:
    return OptionalIf(
        on=on, limit="turn_shared_by_name", target=one(theirs & face_up), do=[Banish(TARGET, face_down=True)]
    )


card(
    "Kashtira Fenrir",
    SummonsItself(when=NO_MONSTERS),
    Ignition(limit="turn_by_name", do=[to_hand_from_deck(Archetype("Kashtira") & monster)]),
    banishes_face_down(Attack()),
    banishes_face_down(Resolution(monster, OPPONENT)),
)
card("Kazejin", DISARMS_ITS_ATTACKER)
card(
    "Kelbek",
    Mandatory(
        on=Battles("after_calculation", SELF & DEFENDER, foe=~destroyed_by_battle), when=CALCULATED, do=[ToHand(FOE)]
    ),
)
card(
    "Keldo",
    Mandatory(
        on=DESTROYED_BY_BATTLE,
        when=Count(opponents("graveyard")) >= 2,
        target=exactly(2, opponents("graveyard")),
        do=[ToDeck(TARGET)],
    ),
)
card(
    "King Dragun",
    fusion_of("Lord of D.", "Divine Dragon Ragnarok"),
    WhileFaceUp([Cannot("be_targeted", what=face_up & of_type("Dragon"), who=OPPONENT)]),
    Ignition(limit="turn", do=[SpecialSummon(one(your("hand") & of_type("Dragon")))]),
)
card(
    "King of the Beasts",
    Ignition(
        where=("hand", "graveyard"), cost=[Tribute(one(yours & face_up & Named("Moja")))], do=[SpecialSummon(SELF)]
    ),
    WhileFaceUp([OnlyOne(on_both_sides=True, what=Named("King of the Beasts"))]),
)

SERVANTS = your("graveyard") & (Named("King of the Skull Servants") | Named("Skull Servant"))
card(
    "King of the Skull Servants",
    WhileFaceUp([Stats("original", Count(SERVANTS) * 1000)]),
    Optional(on=DESTROYED_BY_BATTLE, cost=[Banish(one(SERVANTS & other))], do=[SpecialSummon(SELF)]),
)
card(
    "King of the Swamp",
    FusionSubstitute(),
    Ignition(
        where=HAND, cost=[Discard(SELF, to_graveyard=True)], do=[Search(one(your("deck") & Named("Polymerization")))]
    ),
)
card("King Pyron", *gemini(Ignition(limit="turn", do=[Burn(1000)])))

SMALL = face_up & (ATK <= 1400)
SMALL_ARRIVES = Summon(SMALL, (*NORMAL_SUMMON, *SPECIAL_SUMMON))
POUNCES = Mandatory(on=SMALL_ARRIVES, still=STILL_FACE_UP, do=[Destroy(THAT & SMALL)])
card("King Tiger Wanghu", POUNCES)
# A monster that comes face-down sets it off, and is then spared because its ATK cannot be seen.
erratum("King Tiger Wanghu", EDISON, replace(POUNCES, on=replace(SMALL_ARRIVES, what=SMALL | face_down)))
erratum("King Tiger Wanghu", MODERN, replace(POUNCES, when=~this(just_summoned)))
card(
    "King's Knight",
    Optional(
        on=NORMAL_SUMMONED,
        when=Exists(yours & face_up & Named("Queen's Knight")),
        do=[SpecialSummon(one(your("deck") & Named("Jack's Knight")))],
    ),
)

NINE_LIVES = [SpecialSummon(TARGET), Bind(SELF & face_up, to=THEM)]
card(
    "Kinka-byo",
    *SPIRIT,
    *(
        Optional(on=on, target=one(your("graveyard") & LEVEL.equals(1)), do=NINE_LIVES)
        for on in (NORMAL_SUMMONED, FLIP)
    ),
    Immediate(on=LEAVES_FIELD, do=[Banish(HOST)]),
)
card(
    "Kiryu",
    *union(Named("Dark Blade"), Stats("added", 900, 900, what=HOST)),
    Ignition(where=("spell",), cost=[Tribute(SELF)], do=[Give(HOST, Can("attack_directly"), "turn")]),
)
card(
    "Kiseitai",
    Mandatory(on=AMBUSHES, do=[Equip(SELF, to=FOE)]),
    Mandatory(on=THEIR_STANDBY_PHASE, where=("spell",), do=[Gain(ATK(HOST) / 2)]),
)

BURIED_NORMAL = your("graveyard") & monster & subkind("normal")
card(
    "Knight of the Red Lotus",
    SummonsItself(when=Count(BURIED_NORMAL).equals(3), cost=[Banish(exactly(2, BURIED_NORMAL))]),
    Ignition(limit="turn", target=one(BURIED_NORMAL & (LEVEL <= 4)), do=[SpecialSummon(TARGET)]),
)
card("Koitsu", *union(Named("Aitsu"), Stats("added", 3000, what=HOST), Can("pierce", what=HOST)))


def _with_namesake(kind: Filter, words: str) -> Filter:
    return Called(FACE_UP_MONSTER & Such(Exists(FACE_UP_MONSTER & ~IT & Like("name", "it") & kind)), words)


DOUBLES = THAT & _with_namesake(ANY, "that shares its name with a face-up monster")
LOSES_ITS_FLIP = Impose(Cannot("activate_effects", what=Var("newer") & subkind("flip")), "end_phase")
DOUBLES_ARE_LOST = If(Exists(DOUBLES), [Choose(DOUBLES, into="newer"), Destroy(Var("newer")), LOSES_ITS_FLIP])
card(
    "Kotodama",
    *(Immediate(on=on, together=True, do=[DOUBLES_ARE_LOST]) for on in (Summon(ANY), Flip(ANY))),
    WhileFaceUp(
        [
            SelfDestructs(
                what=monster
                & _with_namesake(
                    Older(IT) | Older(), "whose name another monster had face-up before it or before this card"
                )
            )
        ]
    ),
)
card("Krebons", Optional(on=Attacked(), cost=[Pay(800)], do=[NegateAttack()]))
card("Kryuel", Mandatory(on=DESTROYED_BY_BATTLE, do=[*CALLS_A_COIN, If(CALLED_RIGHT, [Destroy(one(THEIR_MONSTER))])]))
card(
    "Kumongous, the Sticky String Kaiju",
    *KAIJU_SUMMONS,
    Optional(
        on=Summon(FACE_UP_MONSTER & other, NORMAL_OR_SPECIAL, OPPONENT),
        cost=[removes_kaiju_counters(2)],
        do=[Give(THAT & face_up, Cannot("attack"), "next_turn"), Give(THAT & face_up, Negate(), "next_turn")],
    ),
)
card("Kunoichi", Mandatory(on=ControlChange(), do=[If(IsYou(ControllerOf(SELF)), [Discard(at_random(your("hand")))])]))

LOSSES = Count(Var("destroyed") & Called(Was(Sent(ANY, to=None, from_you=True)), "that was yours"))
card(
    "Kuraz the Light Monarch",
    Optional(
        on=NORMAL_OR_SPECIAL_SUMMONED,
        target=up_to(2, on_field),
        do=[Destroy(TARGET, into="destroyed"), EachPlayer([If(LOSSES >= 1, [May([Draw(LOSSES)])])])],
    ),
    WhileFaceUp([Cannot("attack", while_=this(Was(Summon(ANY, NORMAL_OR_SPECIAL))))]),
)
card(
    "Kuriboh",
    Quick(
        where=HAND,
        during="during_calculation",
        when=Exists(ATTACKER & theirs) & MAY_TAKE_BATTLE_DAMAGE,
        cost=[Discard(SELF)],
        do=[Impose(Prevent(Damage(YOU, battle=True)), "damage_step")],
    ),
)
card(
    "Kuribon",
    Quick(
        during="during_calculation",
        when=this(DEFENDER) & ((DAMAGE_DUE > 0) | this(in_defense)),
        limit="battle",
        do=[
            Impose(Prevent(Damage(YOU, battle=True)), "damage_step"),
            Gain(ATK(ATTACKER), OPPONENT),
            # It still loses the battle, and so goes home only once that is over.
            Impose(Divert(would_lose_battle(), "hand"), "damage_step"),
            Later("damage_step_end", [ToHand(SELF)]),
        ],
    ),
)
card("Kwagar Hercules", fusion_of("Kuwagata α", "Hercules Beetle"))  # noqa: RUF001 (the name has a Greek letter)
card(
    "Kycoo the Ghost Destroyer",
    Optional(on=DEALS_BATTLE_DAMAGE, target=up_to(2, opponents("graveyard") & monster), do=[Banish(TARGET)]),
    WhileFaceUp([Cannot("be_banished", what=anyones("graveyard"), who=OPPONENT)]),
)
