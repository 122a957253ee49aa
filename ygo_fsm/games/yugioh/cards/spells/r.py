"""Spells whose names begin with R."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

HEROES = Count(yours & face_up & Archetype("Elemental HERO"))
card("R - Righteous Justice", Activate(when=HEROES >= 1, do=[Destroy(exactly(HEROES, spell_or_trap & other))]))

PLANT = of_type("Plant")
BURIED_PLANTS = your("graveyard") & PLANT
card(
    "Raging Mad Plants",
    Activate(
        when=Exists(BURIED_PLANTS),
        do=[
            modify(yours & face_up & PLANT, Count(BURIED_PLANTS) * 300, until="turn"),
            Later("end_phase", [Destroy(yours & face_up & PLANT)]),
        ],
    ),
)
card("Raigeki", Activate(do=[Destroy(THEIR_MONSTER)]))
card("Raimei", Activate(do=[Burn(300)]))
card("Rain of Mercy", Activate(do=[Gain(1000, EITHER)]))
card(
    "Rainbow Veil",
    equips(),
    Immediate(on=Attacked(ANY), do=[Tag(FoeOf(HOST) & theirs), Mark(THEM, "met the veil")]),
    WhileFaceUp(
        [
            Negate(
                what=on_field
                & face_up
                & Called(tagged & Marked("met the veil"), "that has battled the equipped monster this turn"),
                while_=During("battle"),
            )
        ]
    ),
)
card("Raise Body Heat", *equip_spell(Stats("added", 300, 300), to=of_type("Dinosaur")))
card("Raptor Wing Strike", Activate(cost=[ToDeck(one(FLYING))], do=[to_hand_from_deck(BLACKWING)]))

SET_CRYSTALS = your("spell") & face_up & CRYSTAL_BEAST
card(
    "Rare Value",
    Activate(
        when=(Count(SET_CRYSTALS) >= 2) & Possible(Draw(2)),
        do=[Send(one(SET_CRYSTALS, by=OPPONENT)), If(Exists(THEM & anyones("graveyard")), [Draw(2)])],
    ),
)
card(
    "Raregold Armor",
    equips(),
    WhileFaceUp([Cannot("be_attacked", what=YOUR_MONSTER & ~HOST, while_=Exists(HOST & yours))]),
)
card(
    "Re-Fusion",
    Activate(
        cost=[Pay(800)],
        target=one(your("graveyard") & subkind("fusion")),
        do=[SpecialSummon(TARGET), IfAble([Equip(SELF, to=THEM)])],
    ),
    Immediate(on=Sent(source=FIELD, to=None, destroyed=True), do=[Banish(HOST)]),
)
card(
    "Realm of Light",
    Activate(),
    Immediate(on=Sent(ANY, source=("deck",), from_you=True), together=True, do=[AddCounters(SELF, "shine")]),
    WhileFaceUp(
        [
            boost(LIGHTSWORN, Counters("shine") * 100),
            Instead(Sent(source=FIELD, to=None, destroyed=True, cause="effect"), [RemoveCounters(SELF, "shine", 2)]),
        ]
    ),
)


def _reasoning(when: Condition) -> Activate:
    found = EXCAVATED & can_be_normal_summoned
    # The others go first, since the monster's effects do not apply until it is all over.
    outcome = [
        Send(EXCAVATED & ~can_be_normal_summoned),
        SpecialSummon(EXCAVATED & ~LEVEL.equals(Number("declared"))),
        Send(EXCAVATED),
    ]
    return Activate(
        when=when & (FREE_ZONES >= 1) & CAN_SPECIAL_SUMMON,
        do=[
            Declare("Level", by=OPPONENT),
            Excavate(until=can_be_normal_summoned, to_send=True),
            If(Exists(found), outcome, [ShuffleDecks(YOU)]),
        ],
    )


card("Reasoning", _reasoning(Exists(your("deck"))))
erratum("Reasoning", EDISON, _reasoning(Exists(your("deck") & can_be_normal_summoned)))
card("Recurring Nightmare", Activate(target=exactly(2, your("graveyard") & DARK & DEF.equals(0)), do=[ToHand(TARGET)]))


def _recycle(limit: Limit | None) -> list[Clause]:
    spent, back = one(your("graveyard") & spell_or_trap), ToDeck(TARGET, on_bottom=True)
    return [Activate(), Optional(on=YOUR_STANDBY_PHASE, limit=limit, cost=[Pay(300)], target=spent, do=[back])]


card("Recycle", *_recycle("unlimited"))
erratum("Recycle", MODERN, *_recycle(None))
card(
    "Recycling Batteries",
    Activate(target=exactly(2, your("graveyard") & of_type("Thunder") & (ATK <= 1500)), do=[ToHand(TARGET)]),
)
card("Red Medicine", Activate(do=[Gain(500)]))
card("Reinforcement of the Army", Activate(do=[Search(one(your("deck") & of_type("Warrior") & (LEVEL <= 4)))]))
card(
    "Rekindling",
    Activate(
        do=[
            SpecialSummon(your("graveyard") & attribute("FIRE") & DEF.equals(200), into="Summoned"),
            Later("end_phase", [Banish(StayedFaceUp("Summoned"))]),
        ]
    ),
)
UNBINDS = SpecialSummon(one(your("hand", "deck") & Named("Gearfried the Swordmaster")))
RELEASE = Activate(cost=[Tribute(one(yours & Named("Gearfried the Iron Knight")))], do=[UNBINDS])
card("Release Restraint", RELEASE)
# Its own ruling still allows a search in vain, which the rules of 2010 do not.
PROVES_IT = [Reveal(your("hand", "deck")), ShuffleDecks(YOU)]
erratum(
    "Release Restraint",
    EDISON,
    replace(RELEASE, when=CAN_SPECIAL_SUMMON, do=[If(Possible(UNBINDS), [UNBINDS], otherwise=PROVES_IT)]),
)
erratum("Release Restraint", MODERN, RELEASE)

THEIR_SET_CARDS = theirs & face_down & spell_or_trap
card(
    "Release Restraint Wave",
    Activate(
        when=Exists(THEIR_SET_CARDS),
        target=one(yours & face_up & spell & subkind("equip")),
        do=[
            If(
                Exists(TARGET),
                [
                    Destroy(
                        Called(TARGET | THEIR_SET_CARDS, "among the target and your opponent's Set Spells and Traps")
                    )
                ],
            )
        ],
    ),
)
card("Reload", Activate(do=[ToDeck(your("hand") & other), Then([Draw(THAT_MANY)])]))
card("Remove Trap", Activate(target=one(face_up & trap), do=[Destroy(TARGET & face_up)]))

REPTILIANNE = Archetype("Reptilianne") & monster
card(
    "Reptilianne Poison",
    Activate(
        when=Exists(yours & face_up & REPTILIANNE),
        target=one(THEIR_MONSTER & in_defense),
        do=[ChangePosition(TARGET & in_defense, "attack"), fix(THEM, 0)],
    ),
)
card(
    "Reptilianne Rage",
    *equip_spell(Becomes("type", "Reptile"), Stats("added", 800)),
    Mandatory(on=Sent(destroyed=True), target=one(THEIR_FACE_UP), do=[modify(TARGET, -800)]),
)
card(
    "Reptilianne Spawn",
    Activate(cost=[Banish(one(your("graveyard") & REPTILIANNE))], do=[Tokens("Reptilianne Token", 2, FACE_UP)]),
)
card("Restructer Revolution", Activate(when=Exists(opponents("hand")), do=[Burn(Count(opponents("hand")) * 200)]))

FELL_IN_BATTLE = your("graveyard") & monster & Was(Sent(ANY, destroyed=True, cause="battle"))
card(
    "Return of the Doomed",
    Activate(
        cost=[Discard(one(your("hand") & monster), to_graveyard=True)],
        do=[Later("end_phase", [ToHand(one(FELL_IN_BATTLE))])],
    ),
)
card(
    "Reversal Quiz",
    Activate(
        when=Exists(your("deck")),
        cost=[Send((your("hand") | yours) & other)],
        do=[Declare("kind of card"), Excavate(1), If(Exists(EXCAVATED & Like("kind", "declared")), [SwapLife()])],
    ),
)

EXPIRES = Later("end_phase", [Destroy(StayedFaceUp("Summoned"))])
card(
    "Reverse of Neos",
    Activate(
        on=Sent(ANY, FIELD, None, destroyed=True, from_you=True, was=face_up & Archetype("Neos") & subkind("fusion")),
        in_damage_step=True,
        do=[
            SpecialSummon(one(your("deck") & Named("Elemental HERO Neos")), ATTACK, into="Summoned"),
            modify(THEM, 1000),
            EXPIRES,
        ],
    ),
)
card("Revival of Dokurorider", ritual_for("Dokurorider"))


def _calls_material(fusion: Filter) -> SpecialSummon:
    return SpecialSummon(one(your("hand") & monster & ListedOn(fusion)), into="Summoned")


card(
    "Revoke Fusion",
    Activate(
        cost=[Discard(one(your("hand") & Named("Polymerization")), to_graveyard=True)],
        do=[
            Send(one(your("extra") & subkind("fusion") & Suitable(Possible(_calls_material(IT)))), into="sent"),
            IfDone([_calls_material(Var("sent")), Later("end_phase", [Send(StayedFaceUp("Summoned"))])]),
        ],
    ),
)
card(
    "Ribbon of Rebirth",
    equips(),
    Immediate(
        on=LEAVES_FIELD,
        when=Exists(FORMER_HOST & anyones("graveyard") & fell_in_battle),
        do=[Tag(FORMER_HOST), Mark(SELF, "lost its monster")],
    ),
    Mandatory(
        on=END_PHASE,
        where=("graveyard", "banished"),
        when=this(Marked("lost its monster")),
        do=[SpecialSummon(anyones("graveyard") & monster & tagged)],
    ),
)
card(
    "Ring of Defense",
    Activate(
        on=Activation(trap, damaging=EITHER), do=[Impose(Prevent(Damage(EITHER, battle=False, dealer=THAT)), "chain")]
    ),
)

ANOTHER_RING = Exists(yours & Named("Ring of Magnetism") & AttachedTo(yours & ~HOST))
card(
    "Ring of Magnetism",
    equips(yours, only_on=ANY),
    WhileFaceUp(
        [
            Stats("added", -500, -500, what=HOST),
            DrawsAttacks(what=HOST, overrides=True),
            Can("choose_attack_targets", what=ANY, who=YOU, while_=ANOTHER_RING),
        ]
    ),
)

# With Gradius' Option, whose ATK nothing changes, at either end it does nothing at all.
BOTH_CAN_CHANGE = Count(TARGET & face_up & ~Named("Gradius' Option")).equals(2)


def _riryoku(until: Duration) -> Activate:
    drains = [
        Choose(one(TARGET), into="drained"),
        Remember("half", ATK(THEM) / 2),
        fix(THEM, Number("half"), until=until),
        IfDone([modify(TARGET & ~Var("drained"), Number("half"), until=until)]),
    ]
    return Activate(target=exactly(2, FACE_UP_MONSTER), do=[If(BOTH_CAN_CHANGE, drains)])


card("Riryoku", _riryoku("end_phase"))
erratum("Riryoku", MODERN, _riryoku("turn"))
card("Rising Air Current", *stays_with(boost(attribute("WIND"), 500, -400)))

RITUAL_MONSTER = monster & subkind("ritual")
YOUR_RITUAL_MONSTER = yours & face_up & RITUAL_MONSTER
card(
    "Ritual Cage",
    *stays_with(
        Cannot("take_battle_damage", what=YOUR_RITUAL_MONSTER, who=YOU),
        Cannot("be_targeted", by=monster, what=YOUR_RITUAL_MONSTER),
        Prevent(Sent(YOUR_RITUAL_MONSTER, to=None, destroyed=True, cause="effect", culprit=monster)),
    ),
)
card(
    "Ritual Foregone",
    Activate(
        limit="activation_by_name",
        cost=[Pay(1000)],
        do=[
            SpecialSummon(
                one(your("hand") & RITUAL_MONSTER & Suitable(Exists(IT & summonable("ritual")))),
                ignoring_conditions=True,
                into="Summoned",
            ),
            Give(THEM, Cannot("attack")),
            EXPIRES,
        ],
    ),
)
card(
    "Ritual of Destruction",
    ritual_for("Garlandolf, King of Destruction"),
    Ignition(
        where=GRAVEYARD,
        when=BATTLE_IS_TO_COME,
        cost=[Banish(SELF)],
        do=[
            Impose(
                Divert(
                    Sent(monster, destroyed=True, cause="battle", culprit=yours & RITUAL_MONSTER), "deck", on_top=True
                )
            )
        ],
    ),
)
card(
    "Ritual of Grace",
    ritual_for("Divine Grace - Northwemko"),
    Ignition(
        where=GRAVEYARD,
        cost=[Banish(SELF)],
        target=one(YOUR_RITUAL_MONSTER),
        do=[Give(TARGET & face_up, Cannot("be_targeted"), "turn")],
    ),
)
card("Ritual Weapon", *equip_spell(Stats("added", 1500, 1500), to=subkind("ritual") & (LEVEL <= 6)))
card(
    "Rocket Pilder",
    equips(),
    WhileFaceUp([Cannot("be_destroyed_by_battle", what=HOST & ATTACKER)]),
    Mandatory(
        on=Battles("damage_step_end", HOST & ATTACKER, foe=ANY), do=[modify(DEFENDER, 0 - ATK(HOST), until="end_phase")]
    ),
)
card("Rod of Silence - Kay'est", *equip_spell(Stats("added", defense=500), Repels(spell & other)))
card(
    "Rod of the Mind's Eye",
    equips(),
    WhileFaceUp([AlterDamage(Damage(OPPONENT, battle=True, dealer=HOST), 1000, order=9)]),
)
card(
    "Rose Bud",
    Activate(
        cost=[Tribute(one(yours & Named("Elemental HERO Knospe")))],
        do=[SpecialSummon(one(your("hand", "deck") & Named("Elemental HERO Poison Rose")))],
    ),
)
IN_THE_VALLEY = Exists(yours & face_up & Named("Necrovalley"))
DISCARD_ALL_MONSTERS = IfAble([Discard(anyones("hand") & monster)])
card("Royal Tribute", Activate(when=IN_THE_VALLEY, do=[Reveal(anyones("hand") & other), DISCARD_ALL_MONSTERS]))
erratum(
    "Royal Tribute", MODERN, Activate(when=IN_THE_VALLEY & Exists(anyones("hand") & other), do=[DISCARD_ALL_MONSTERS])
)
card("Rush Recklessly", Activate(target=one(FACE_UP_MONSTER), do=[modify(TARGET, 700, until="turn")]))
card(
    "Ruthless Denial",
    Activate(
        still=Exists(opponents("hand")),
        target=one(YOUR_MONSTER),
        do=[Send(TARGET), IfDone([Send(at_random(opponents("hand")))])],
    ),
)
