"""Monsters whose names begin with "Sk"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card("Skelengel", flip_effect(Draw(1)))


def _apprenticed_to(master: str) -> list[Clause]:
    call = SpecialSummon(one(your("hand", "deck", "graveyard") & Named(master)))
    return [*gathers_spell_counters(3), Ignition(when=Counters("spell") >= 3, cost=[Tribute(SELF)], do=[call])]


card("Skilled Dark Magician", *_apprenticed_to("Dark Magician"))
card("Skilled White Magician", *_apprenticed_to("Buster Blader"))
card("Skreech", Mandatory(on=would_lose_battle(), do=[Send(exactly(2, your("deck") & WATER))]))
card("Skull Archfiend of Lightning", archfiend_upkeep(500), WhileFaceUp([rolls_against_targeting(1, 3, 6)]))

ZOMBIE = of_type("Zombie")
MUSTERED = your("hand") & ZOMBIE & other & summonable()
LEADS = Suitable(
    Exists(IT & ATK.equals(2000)) | ((FREE_ZONES >= 2) & Exists(MUSTERED & ~IT & ATK.equals(2000 - ATK(IT))))
)
FOLLOWS = (
    your("hand")
    & ZOMBIE
    & Called(summonable() & ~Var("first") & ATK.equals(2000 - ATK(Var("first"))), "that brings their total ATK to 2000")
)
card(
    "Skull Conductor",
    Mandatory(on=END_OF_BATTLE_PHASE, do=[Destroy(SELF & face_up)]),
    Ignition(
        where=HAND,
        when=FREE_ZONES >= 1,
        cost=[Send(SELF)],
        do=[
            Choose(one(MUSTERED & (ATK >= 1) & LEADS), into="first"),
            IfDone(
                [
                    If(
                        ATK(Var("first")) < 2000,
                        [Choose(one(FOLLOWS), into="second")],
                        otherwise=[If(FREE_ZONES >= 2, [May([Choose(one(FOLLOWS), into="second")])])],
                    ),
                    SpecialSummon(Var("first") | Var("second")),
                ]
            ),
        ],
    ),
)

SKULL_HEAD = Named("Burning Skull Head")
card(
    "Skull Flame",
    Ignition(
        limit="turn", when=BEFORE_BATTLE, cost=[NO_BATTLE_PHASE], do=[SpecialSummon(one(your("hand") & SKULL_HEAD))]
    ),
    Optional(
        on=WouldDraw(),
        limit="turn_by_name",
        cost=[Impose(Cannot("normal_draw", what=ANY, who=YOU))],
        do=[ToHand(one(your("graveyard") & SKULL_HEAD))],
    ),
)
card("Skull Guardian")
card("Skull Knight", fusion_of("Tainted Wisdom", "Ancient Brain"))

YOU_OFFERED_IT = this(UsedFor(THAT)) & this(Called(Was(Sent(ANY, from_you=True)), "that left your field"))
ANOTHER_KNIGHT = SpecialSummon(one(your("deck") & Named("Skull Knight #2")))
YOUR_FIEND = yours & of_type("Fiend")
# By the rulings a Tribute Set will do, and the effect is that of the player who controlled and Tributed it.
card(
    "Skull Knight #2",
    *(
        Mandatory(where=GRAVEYARD, on=on, either_player=True, when=YOU_OFFERED_IT, do=[ANOTHER_KNIGHT])
        for on in (Summon(YOUR_FIEND, ("tribute",)), Setting(YOUR_FIEND))
    ),
)
erratum(
    "Skull Knight #2",
    MODERN,
    Mandatory(
        where=GRAVEYARD, on=Summon(of_type("Fiend"), ("tribute",)), when=this(UsedFor(THAT)), do=[ANOTHER_KNIGHT]
    ),
)
card("Skull-Mark Ladybug", Mandatory(on=Sent(), do=[Gain(1000)]))

LIGHT_FAIRY, DARK_FIEND = LIGHT & of_type("Fairy"), DARK & of_type("Fiend")


def _scourge(fairies: int, fiends: int) -> list[Clause]:
    price = [
        Banish(exactly(fairies, your("graveyard") & LIGHT_FAIRY)),
        Banish(exactly(fiends, your("graveyard") & DARK_FIEND)),
    ]
    return [NoNormalSummon(), NEVER_SPECIAL_SUMMONED, SummonsItself(cost=price)]


card(
    "Sky Scourge Enrise",
    *_scourge(3, 1),
    BANISHES_INSTEAD_OF_ATTACKING,
)
card(
    "Sky Scourge Invicil",
    NEVER_SPECIAL_SUMMONED,
    Immediate(
        id="Fairy",
        on=Summon(SELF, ("tribute",), using=LIGHT_FAIRY),
        despite_negation=True,
        do=[Mark(SELF, "had a LIGHT Fairy as its Tribute")],
    ),
    Immediate(
        id="Fiend",
        on=Summon(SELF, ("tribute",), using=DARK_FIEND),
        despite_negation=True,
        do=[Mark(SELF, "had a DARK Fiend as its Tribute")],
    ),
    WhileFaceUp(
        [
            Negate(what=on_field & spell, while_=this(Noted("had a LIGHT Fairy as its Tribute"))),
            Negate(what=on_field & trap, while_=this(Noted("had a DARK Fiend as its Tribute"))),
        ]
    ),
)
card(
    "Sky Scourge Norleras",
    *_scourge(1, 3),
    Ignition(cost=[Pay(1000)], do=[Send(anyones("hand", *FIELD)), IfDone([Draw(1)], needed=True)]),
)
