"""Spells whose names begin with V."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Valhalla, Hall of the Fallen",
    Activate(),
    Ignition(limit="turn", still=NO_MONSTERS, do=[SpecialSummon(one(your("hand") & of_type("Fairy")))]),
)

BURIED_TUNER = your("graveyard") & subkind("tuner") & summonable()
card(
    "Variety Comes Out",
    Activate(
        when=~Happened(Summon(ANY, ("synchro",), YOU)),
        cost=[
            Choose(
                one(yours & face_up & subkind("synchro") & Suitable(Possible(Choose(Summing(BURIED_TUNER, LEVEL(IT))))))
            ),
            Remember("Level", LEVEL(THEM)),
            ToExtraDeck(THEM),
            Impose(Cannot("be_synchro_material", what=YOUR_MONSTER)),
        ],
        target=Summing(BURIED_TUNER, Number("Level")),
        do=[SpecialSummon(TARGET)],
    ),
)
card(
    "Vehicroid Connection Zone",
    Activate(
        do=[
            *fuses(your("hand", "monster") & monster, kind=Archetype("Vehicroid")),
            IfDone(
                [
                    Give(THEM, Prevent(Sent(to=None, destroyed=True, cause="effect"))),
                    Give(THEM, Cannot("be_negated")),
                    Give(THEM, Unnegatable(Activation(THEM))),
                ]
            ),
        ]
    ),
)
card(
    "Veil of Darkness",
    Activate(),
    OptionalIf(
        on=Sent(your("hand") & DARK, to="hand", how="draw"),
        when=YOUR_TURN & During("draw"),
        cost=[Reveal(any_number(THAT & ~shown), into="shown")],
        do=[Send(Var("shown")), If(Exists(THEM & anyones("graveyard")), [May([Draw(1)], later=True)])],
    ),
)

card("Vengeful Bog Spirit", *stays_with(Cannot("attack", what=Was(Summon(ANY)))))
card(
    "Vengeful Servant",
    equips(),
    Mandatory(on=ControlChange(HOST), do=[As(ControllerOf(HOST), [Burn(ORIGINAL_ATK(HOST), YOU)])]),
)

SERPENT = (
    (Archetype("Venom") & monster)
    | Named("Vennominaga the Deity of Poisonous Snakes")
    | Named("Vennominon the King of Poisonous Snakes")
)
card(
    "Venom Shot",
    Activate(
        when=Exists(yours & face_up & SERPENT),
        target=one(THEIR_FACE_UP),
        do=[Send(one(your("deck") & of_type("Reptile"))), AddCounters(TARGET, "venom", 2)],
    ),
)
card(
    "Venom Swamp",
    Activate(),
    Mandatory(on=END_PHASE, do=[AddCounters(FACE_UP_MONSTER & ~Archetype("Venom"), "venom")]),
    WhileFaceUp([boost(ANY, Counters("venom", IT) * -500), SelfDestructs(what=FACE_UP_MONSTER & drained)]),
)


def _next_of_kin(fallen: Filter) -> Filter:
    return your("deck") & of_type("Insect") & LEVEL.equals(ORIGINAL_LEVEL(fallen))


card(
    "Verdant Sanctuary",
    Activate(),
    Optional(
        either_player=True,
        in_damage_step=True,
        on=Sent(
            ANY, source=("monster",), destroyed=True, from_you=True, was=face_up & IN_THE_OPEN, now=of_type("Insect")
        ),
        when=Exists(_next_of_kin(THAT)),
        do=[ForEach(THAT, [Search(one(_next_of_kin(EACH)))])],
    ),
)

CLAW_STRIKES = [
    Destroy(one(monster & ~FoeOf(Var("saved")))),
    IfDone([Burn(600), Afterwards([Tokens("Evil Token", positions=FACE_UP, to=OPPONENT)])]),
]
HELD_CLAW = your("hand") & Named("Vicious Claw")
card(
    "Vicious Claw",
    *equip_spell(Stats("added", 300)),
    WhileFaceUp(
        [
            Instead(
                would_lose_battle(HOST),
                [Choose(HOST, into="saved"), Later("damage_step_end", [ToHand(SELF), Then(CLAW_STRIKES)])],
            )
        ]
    ),
    Immediate(
        on=Sent(to="hand", was=on_field),
        do=[Impose(Cannot(act, what=HELD_CLAW, who=YOU)) for act in ("be_activated", "be_set", "be_discarded_as_cost")],
    ),
)
card("Vile Germs", *equip_spell(Stats("added", 300, 300), to=of_type("Plant")))
card("Violet Crystal", *equip_spell(Stats("added", 300, 300), to=of_type("Zombie")))
card(
    "Viper's Rebirth",
    Activate(
        when=~Exists(your("graveyard") & monster & ~of_type("Reptile")),
        target=one(your("graveyard") & monster & ~subkind("tuner")),
        do=[SpecialSummon(TARGET), Later("end_phase", [Destroy(StayedFaceUp("them"))])],
    ),
)
