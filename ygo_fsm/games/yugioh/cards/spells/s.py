"""Spells whose names begin with S."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

DRAWN_SABERS = YOUR_MONSTER & in_attack & Archetype("X-Saber")
card("Saber Slash", Activate(when=Exists(DRAWN_SABERS), do=[Destroy(exactly(Count(DRAWN_SABERS), on_field & face_up))]))
card(
    "Sage's Stone",
    Activate(
        when=Exists(yours & face_up & Named("Dark Magician Girl")),
        do=[SpecialSummon(one(your("hand", "deck") & Named("Dark Magician")))],
    ),
)
card("Salamandra", *equip_spell(Stats("added", 700), to=attribute("FIRE")))
card(
    "Salamangreat Circle",
    Activate(mode=1, limit="activation_by_name", do=[to_hand_from_deck(SALAMANGREAT & monster)]),
    Activate(
        mode=2,
        limit="activation_by_name",
        target=one(SALAMANGREAT_LINK & REINCARNATED),
        do=[Give(TARGET, Unaffected(monster & ~TARGET), "turn")],
    ),
)
card(
    "Salamangreat Sanctuary",
    Activate(),
    WhileFaceUp([Can("be_whole_link_material", what=SALAMANGREAT_LINK)]),
    OptionalIf(
        on=Battles("during_calculation", YOUR_MONSTER),
        limit="turn_by_name",
        cost=[Pay(1000)],
        target=one(YOUR_MONSTER & LINK & (ATK >= 1)),
        do=[fix(TARGET & (ATK >= 1), 0), IfDone([Gain(ORIGINAL_ATK(TARGET))])],
    ),
)
card("Salvage", Activate(target=exactly(2, your("graveyard") & WATER & (ATK <= 1500)), do=[ToHand(TARGET)]))

OFFERED_IN_A_RITUAL = Sent(
    ANY, to=None, how="tribute", cause="summon", culprit=spell & subkind("ritual"), was=anyones("hand", "monster")
)
card("Samsara", *stays_with(Divert(OFFERED_IN_A_RITUAL, "deck", order=1)))
card(
    "Saqlifice",
    *equip_spell(Stats("added", 300), Cannot("be_destroyed_by_battle"), Can("count_as_two_tributes", for_=QLI), to=QLI),
    OptionalIf(on=SENT_FROM_FIELD, do=[to_hand_from_deck(QLI & monster)]),
)

IDLE = in_attack & Called(~Marked("attacked") | Was(AttackNegated(ANY)), "that has made no attack this turn")
card(
    "Savage Colosseum",
    Activate(),
    Mandatory(on=Battles("damage_step_end", ATTACKER & on_field), do=[As(ControllerOf(THAT), [Gain(300)])]),
    WhileFaceUp([MustAttack(what=FACE_UP_MONSTER)]),
    Mandatory(
        on=END_PHASE, do=[If(YOUR_TURN, [Destroy(YOUR_MONSTER & IDLE)], otherwise=[Destroy(THEIR_MONSTER & IDLE)])]
    ),
)


card(
    "Scapegoat",
    Activate(
        when=~Did("summon"),
        cost=[Impose(Cannot("be_summoned", what=ANY, who=YOU))],
        do=[Tokens("Sheep Token", 4), Give(THEM, Cannot("be_tributed_for_summon"))],
    ),
)
card(
    "Scroll of Bewitchment",
    equips(cost=[Declare("Attribute")]),
    WhileFaceUp([Becomes("attribute", AS_DECLARED, what=HOST)]),
)
card("Seal of the Ancients", Activate(cost=[Pay(1000)], do=[Look(theirs & face_down)]))
card(
    "Sebek's Blessing",
    Activate(on=Damage(OPPONENT, battle=True, dealer=YOUR_MONSTER, direct=True), do=[Gain(THAT_DAMAGE)]),
)
card("Second Coin Toss", *stays_with(Retry("coin", "turn", who=YOU)))
erratum("Second Coin Toss", MODERN, *stays_with(Retry("coin", "turn_by_name", who=YOU)))

SNEAKING = Called(ATTACKER & Such(~Exists(DEFENDER) & Exists(THEIR_MONSTER)), "that is attacking past a monster")
# By the rulings, nothing takes it above 1000 ATK for such an attack.
card(
    "Secret Pass to the Treasures",
    Activate(
        when=BATTLE_IS_TO_COME,
        target=one(yours & face_up & (ATK <= 1000) & free_to_attack_directly),
        do=[
            Give(TARGET & face_up, Can("attack_directly", while_=Exists(TARGET & (ATK <= 1000))), "turn"),
            IfDone(
                [
                    Impose(Stats("at_most", 1000, what=TARGET & SNEAKING, while_=DAMAGE_STEP)),
                    Give(TARGET, Cannot("activate_effects", while_=Exists(TARGET & SNEAKING) & CALCULATING), "turn"),
                ]
            ),
        ],
    ),
)

SPELLCASTER = face_up & monster & of_type("Spellcaster")
card(
    "Secret Village of the Spellcasters",
    *stays_with(
        Cannot(
            "be_activated", what=spell, who=OPPONENT, while_=Exists(yours & SPELLCASTER) & ~Exists(theirs & SPELLCASTER)
        ),
        Cannot("be_activated", what=spell, who=YOU, while_=~Exists(yours & SPELLCASTER)),
    ),
)
card(
    "Seed Cannon",
    Activate(),
    HoldsCounters("plant", 5),
    Immediate(on=Summon(face_up & of_type("Plant")), together=True, do=[AddCounters(SELF, "plant")]),
    Ignition(
        when=Counters("plant") >= 1,
        cost=[Remember("counters", Counters("plant")), Send(SELF)],
        do=[Burn(Number("counters") * 500)],
    ),
)
card("Seed of Deception", Activate(do=[SpecialSummon(one(your("hand") & of_type("Plant") & (LEVEL <= 2)))]))


def _steps_aside(what: Selection) -> ChangeZone:
    return ChangeZone(what, adjacent=True, to=Number("declared"))


# By a ruling the zone is named on activation.
card(
    "Senet Switch",
    Activate(),
    Ignition(
        limit="turn",
        cost=[DeclareNumber(MonsterZones(), such_that=Possible(_steps_aside(one(YOUR_MONSTER))))],
        target=one(YOUR_MONSTER & Suitable(Possible(_steps_aside(IT)))),
        do=[_steps_aside(TARGET & yours)],
    ),
)
card("Senri Eye", Activate(), Optional(on=YOUR_STANDBY_PHASE, cost=[Pay(100)], do=[Look(TopOfDeck(1, OPPONENT))]))
card(
    "Serial Spell",
    Activate(
        on=Activation(spell & subkind("normal"), YOU, of_card=True),
        cost=[Discard(your("hand") & other, to_graveyard=True), CopyLink()],
        do=[CopyLink()],
    ),
)
card(
    "Silent Doom",
    Activate(
        target=one(your("graveyard") & monster & subkind("normal")),
        do=[SpecialSummon(TARGET, DEFENSE), Give(THEM, Cannot("attack"))],
    ),
)
card("Silver Bow and Arrow", *equip_spell(Stats("added", 300, 300), to=of_type("Fairy")))

# The count is kept on the monster, since by a ruling a second copy adds nothing.
SAVES_ITS_HOST = If(
    Exists(HOST & Marked("was spared")), [Mark(HOST, "was spared twice")], otherwise=[Mark(HOST, "was spared")]
)
card(
    "Silver Wing",
    equips(of_type("Dragon") & subkind("synchro") & (LEVEL >= 8)),
    WhileFaceUp(
        [
            Instead(would_lose_battle(HOST), [SAVES_ITS_HOST], while_=~Exists(HOST & Marked("was spared twice"))),
            MayInstead(replace(would_be_destroyed(HOST), cause="effect"), [Destroy(SELF & ~Var("doomed"))]),
        ]
    ),
)

card(
    "Six Samurai United",
    Activate(),
    HoldsCounters("bushido", 2),
    Immediate(on=Summon(face_up & SIX_SAMURAI, NORMAL_OR_SPECIAL), together=True, do=[AddCounters(SELF, "bushido")]),
    Ignition(
        when=(Counters("bushido") >= 1) & Possible(Draw(Counters("bushido"))),
        cost=[Remember("counters", Counters("bushido")), Send(SELF)],
        do=[Draw(Number("counters"))],
    ),
)
card(
    "Six Scrolls of the Samurai",
    Activate(
        cost=[Tribute(exactly(2, yours & face_up & SIX_SAMURAI))],
        do=[SpecialSummon(one(your("deck") & Named("Great Shogun Shien")))],
    ),
)

card(
    "Skyscraper",
    *stays_with(
        Stats(
            "added", 1000, what=ATTACKER & ELEMENTAL_HERO, while_=CALCULATING & Exists(DEFENDER & (ATK > ATK(ATTACKER)))
        )
    ),
)
card(
    "Skyscraper 2 - Hero City",
    Activate(),
    Ignition(limit="turn", target=one(your("graveyard") & ELEMENTAL_HERO & fell_in_battle), do=[SpecialSummon(TARGET)]),
)
card("Smashing Ground", Activate(do=[Destroy(one(THEIR_FACE_UP & DEF.equals(Highest(DEF, THEIR_FACE_UP))))]))
card(
    "Smoke Grenade of the Thief",
    equips(),
    Mandatory(
        on=Sent(source=FIELD, to=None, destroyed=True, cause="effect", was=equip_card & ~negated),
        do=[LOOKS_AT_THEIR_HAND, Discard(one(opponents("hand")))],
    ),
)
card("Snake Rain", Activate(cost=[DISCARD_ONE], do=[Send(exactly(4, your("deck") & of_type("Reptile")))]))
card(
    "Snatch Steal",
    Activate(when=FREE_ZONES >= 1, target=one(THEIR_MONSTER & face_up & can_change_sides), do=[Equip(SELF, to=TARGET)]),
    WhileFaceUp([Control(what=HOST, who=YOU)]),
    Mandatory(on=THEIR_STANDBY_PHASE, do=[Gain(1000, OPPONENT)]),
)
