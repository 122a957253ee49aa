"""Spells whose names begin with F."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Factory of 100 Machines",
    Activate(
        target=one(yours & face_up & of_type("Machine")),
        do=[
            Banish(your("graveyard") & monster & Archetype("Morphtronic"), into="banished"),
            modify(TARGET, Number("banished") * 200, until="end_phase"),
        ],
    ),
)
card("Fairy Meteor Crush", *equip_spell(PIERCES))
card(
    "Fairy of the Spring",
    Activate(
        target=one(your("graveyard") & spell & subkind("equip")),
        do=[ToHand(TARGET), IfDone([Give(THEM, Cannot("be_activated"), "turn")])],
    ),
)
card(
    "Fake Hero",
    Activate(
        do=[
            SpecialSummon(one(your("hand") & Archetype("Elemental HERO")), into="Summoned"),
            Give(THEM, Cannot("attack")),
            Later("end_phase", [ToHand(StayedFaceUp("Summoned"))]),
        ]
    ),
)

HAS_AN_ARCHFIEND = Exists(yours & face_up & ARCHFIEND)
card(
    "Falling Down",
    Activate(
        when=FREE_ZONES >= 1,
        target=one(THEIR_FACE_UP & can_change_sides),
        do=[If(HAS_AN_ARCHFIEND, [Equip(SELF, to=TARGET)], [Destroy(SELF)])],
    ),
    WhileFaceUp([Control(what=HOST, who=YOU), SelfDestructs(while_=~HAS_AN_ARCHFIEND)]),
    Mandatory(on=THEIR_STANDBY_PHASE, do=[Burn(800, YOU)]),
)

SMALL_NORMAL = your("hand") & monster & subkind("normal") & (LEVEL <= 4)
card(
    "Faustian Bargain",
    Activate(
        when=Exists(SMALL_NORMAL & summonable()),
        target=one(monster & WAS_SPECIAL_SUMMONED & Suitable(Exists(IT & yours) | (FREE_ZONES >= 1))),
        do=[Send(TARGET), If(Exists(THEM & anyones("graveyard")), [SpecialSummon(one(SMALL_NORMAL))])],
    ),
)

AVIAN = yours & face_up & Named("Elemental HERO Avian")
card(
    "Feather Shot",
    Activate(
        target=one(AVIAN),
        do=[
            Give(TARGET & face_up, AttacksMonsters(Count(YOUR_MONSTER)), "turn"),
            Give(THEM, Cannot("attack_directly"), "turn"),
            Impose(Cannot("attack", what=YOUR_MONSTER & ~TARGET)),
        ],
    ),
)
card(
    "Fengsheng Mirror",
    Activate(do=[LOOKS_AT_THEIR_HAND, IfAble([Discard(one(opponents("hand") & subkind("spirit")))])]),
)

FIELD_SPELL = spell & subkind("field")
LIES_THERE = anyones("field_spell")
card(
    "Field Barrier",
    Activate(when=~Exists(yours & face_up & Named("Field Barrier") & other)),
    WhileFaceUp(
        [
            Prevent(Sent(ANY, source=("field_spell",), to=None, destroyed=True, was=ANY)),
            Cannot("be_targeted_to_destroy", what=LIES_THERE),
            Cannot("be_activated", what=FIELD_SPELL),
            *(
                Cannot("be_set", what=FIELD_SPELL, who=who, while_=Exists(In(("field_spell",), who)))
                for who in (YOU, OPPONENT)
            ),
        ]
    ),
)
card("Fiend's Sanctuary", Activate(do=[Tokens("Metal Fiend Token", positions=FACE_UP)]))
card(
    "Fifth Hope",
    Activate(
        cost=[Remember("alone", 1 - Count(your("hand", *FIELD) & other).capped(1))],
        target=exactly(5, your("graveyard") & Archetype("Elemental HERO")),
        do=[If(Count(TARGET).equals(5), [ToDeck(TARGET), Then([Draw(Number("alone") + 2)])])],
    ),
)

# By a ruling it goes only when its monster would have been sent to the Graveyard.
card(
    "Fighting Spirit",
    *equip_spell(Stats("added", Count(THEIR_MONSTER) * 300)),
    WhileFaceUp([MayInstead(would_lose_battle(HOST), [Later("damage_step_end", [Destroy(SELF)])])]),
)
card(
    "Final Countdown",
    Activate(
        cost=[Pay(2000)], do=[Later("end_phase", [Impose(Wins(), "next_turn", waits=True)], nth=20, is_a_count=True)]
    ),
)
card("Final Destiny", Activate(cost=[Discard(exactly(5, your("hand") & other))], do=[Destroy(on_field)]))
card("Final Flame", Activate(do=[Burn(600)]))
card("Final Ritual of the Ancients", ritual_for("Reshef the Dark Being"))
card(
    "Fire Formation - Tenki",
    Activate(limit="activation_by_name", do=[May([to_hand_from_deck(of_type("Beast-Warrior") & (LEVEL <= 4))])]),
    WhileFaceUp([boost(yours & of_type("Beast-Warrior"), 100)]),
)
card(
    "Fires of Doomsday",
    Activate(
        when=~Did("summon"), cost=[Impose(Cannot("be_summoned", what=ANY, who=YOU))], do=[Tokens("Doomsday Token", 2)]
    ),
)
card("Fissure", Activate(do=[Destroy(one(THEIR_FACE_UP & ATK.equals(Lowest(ATK, THEIR_FACE_UP))))]))
card(
    "Flash of the Forbidden Spell",
    Activate(when=Count(THEIR_MONSTER & in_main_zone) >= MonsterZones(), do=[Destroy(THEIR_MONSTER)]),
)

HOST_WAS_DESTROYED = Exists(FORMER_HOST & Was(Sent(ANY, to=None, destroyed=True)))
card(
    "Flint",
    *equip_spell(Stats("added", -300), Cannot("change_position"), Cannot("declare_attack")),
    Mandatory(
        on=Sent(destroyed=True, cause="rule"),
        when=HOST_WAS_DESTROYED,
        target=one(FACE_UP_MONSTER),
        do=[Equip(SELF, to=TARGET)],
    ),
)
card(
    "Flint Missile",
    Activate(
        target=one(monster & Called(Such(Exists(Named("Flint") & AttachedTo(IT))), 'that is equipped with "Flint"')),
        do=[Destroy(TARGET), May([ToDeck(SELF)])],
    ),
)
card(
    "Fog Control",
    Activate(
        cost=[Tribute(one(YOUR_MONSTER & face_up & Archetype("Cloudian") & Suitable(Exists(FACE_UP_MONSTER & ~IT))))],
        target=one(FACE_UP_MONSTER),
        do=[AddCounters(TARGET, "fog", 3)],
    ),
)
card("Follow Wind", *equip_spell(Stats("added", 300, 300), to=of_type("Winged Beast")))
card("Foolish Burial", Activate(do=[Send(one(your("deck") & monster))]))
card("Foolish Burial Goods", Activate(limit="activation_by_name", do=[Send(one(your("deck") & spell_or_trap))]))
card(
    "Forbidden Chalice",
    Activate(target=one(FACE_UP_MONSTER), do=[modify(TARGET, 400, until="turn"), IfDone([loses_effects(THEM)])]),
)

DAMPENED = theirs & face_up & EFFECT_MONSTER
card(
    "Forbidden Droplet",
    Activate(
        limit="activation_by_name",
        cost=[
            Send(up_to(Count(DAMPENED), your("hand", *FIELD) & other), into="sent"),
            Impose(
                NoResponse(what=Called(Printed(Like("kind", "sent")), "of a kind that was sent"), who=OPPONENT), "chain"
            ),
        ],
        do=[
            Choose(exactly(Number("sent"), DAMPENED), into="chosen"),
            fix(Var("chosen"), ATK(IT) / 2, until="turn"),
            loses_effects(Var("chosen")),
        ],
    ),
)
card(
    "Forbidden Lance",
    Activate(
        target=one(FACE_UP_MONSTER),
        do=[modify(TARGET, -800, until="turn"), IfDone([Give(THEM, Unaffected(spell_or_trap & other), "turn")])],
    ),
)
card("Forest", *stays_with(boost(of_type("Insect", "Beast", "Plant", "Beast-Warrior"), 200, 200)))
card("Fortress Whale's Oath", ritual_for("Fortress Whale"))
card(
    "Fortune's Future",
    Activate(
        target=one(your("banished") & monster & Archetype("Fortune Lady")),
        do=[Send(TARGET), Then([Draw(2)], needed=True)],
    ),
)
card("Fossil Dig", Activate(do=[to_hand_from_deck(of_type("Dinosaur") & (LEVEL <= 6))]))
card(
    "Fragrance Storm",
    Activate(
        target=one(face_up & of_type("Plant")),
        do=[
            Destroy(TARGET & face_up),
            IfDone([Draw(1), May([Reveal(THEM & of_type("Plant")), Draw(1)], later=True)], needed=True),
        ],
    ),
)
card(
    "Frontline Base",
    Activate(),
    Ignition(limit="turn", do=[SpecialSummon(one(your("hand") & subkind("union") & (LEVEL <= 4)))]),
)
card(
    "Fuhma Shuriken",
    *equip_spell(Stats("added", 700), to=Archetype("Ninja")),
    Mandatory(on=SENT_FROM_FIELD, do=[Burn(700)]),
)
card(
    "Fulfillment of the Contract",
    Activate(
        cost=[Pay(800)],
        target=one(your("graveyard") & monster & subkind("ritual")),
        do=[SpecialSummon(TARGET), IfAble([Equip(SELF, to=THEM)])],
    ),
    Immediate(on=DESTROYED, do=[Banish(HOST)]),
)
card(
    "Fusion Gate", Activate(), Ignition(either_player=True, do=fuses(your("hand", "monster") & monster, to="banished"))
)
card(
    "Fusion Recovery",
    Activate(
        target=OneOfEach((your("graveyard") & Named("Polymerization"), your("graveyard") & monster & used_for_fusion)),
        do=[ToHand(TARGET)],
    ),
)
card("Fusion Sage", Activate(do=[Search(one(your("deck") & Named("Polymerization")))]))
card(
    "Fusion Sword Murasame Blade",
    *equip_spell(Stats("added", 800), to=of_type("Warrior")),
    WhileFaceUp([Prevent(Sent(to=None, destroyed=True, cause="effect"))]),
)
card("Fusion Weapon", *equip_spell(Stats("added", 1500, 1500), to=subkind("fusion") & (LEVEL <= 6)))

BEGINS = Schedule(SELF, "is due to Summon", nth=2)
IN_THE_DECK = your("deck") & monster
FORESEES = [
    Reveal(
        one(
            your("extra")
            & subkind("fusion")
            & Suitable(
                Possible(UseForSummon(FusionMaterials(IT, IN_THE_DECK)))
                & Exists(IT & summonable("fusion", despite_effects=True))
            )
        ),
        into="shown",
    ),
    UseForSummon(FusionMaterials(Var("shown"), IN_THE_DECK)),
    Note(SELF, "materials", Number("materials")),
    NoteName(SELF, of=Var("shown")),
]
FULFILS = Mandatory(
    on=YOUR_STANDBY_PHASE,
    when=this(Marked("is due to Summon")),
    do=[
        SpecialSummon(
            one(your("extra") & monster & noted_name), method="fusion", notes={"materials": NoteOf("materials")}
        ),
        Bind(SELF, to=THEM),
    ],
)
card("Future Fusion", Activate(do=[*FORESEES[:2], IfAble([*FORESEES[2:], BEGINS])]), FULFILS, *BOUND_TO_ITS_MONSTER)
erratum(
    "Future Fusion",
    MODERN,
    Activate(do=[IfAble([Schedule(SELF, "is due to send materials"), BEGINS])]),
    Mandatory(on=YOUR_STANDBY_PHASE, when=this(Marked("is due to send materials")), do=FORESEES),
    FULFILS,
    *BOUND_TO_ITS_MONSTER,
)

DUE_BACK = anyones("banished") & Called(tagged & Marked("is due to return"), "that is due to return by this card")
card(
    "Future Visions",
    Activate(),
    Mandatory(
        on=Summon(ANY, NORMAL_SUMMON),
        target=one(THAT),
        do=[Banish(TARGET), Tag(THEM), As(THAT_PLAYER, [Schedule(THEM, "is due to return")])],
    ),
    Mandatory(on=YOUR_STANDBY_PHASE, either_player=True, when=Exists(DUE_BACK), do=[ReturnToField(DUE_BACK)]),
)
