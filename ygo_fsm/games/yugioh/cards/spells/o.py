"""Spells whose names begin with O."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "O - Oversoul",
    Activate(
        target=one(your("graveyard") & Archetype("Elemental HERO") & subkind("normal") & monster),
        do=[SpecialSummon(TARGET)],
    ),
)
card(
    "Offerings to the Doomed",
    Activate(target=one(FACE_UP_MONSTER), do=[Destroy(TARGET & face_up), SkipNext("draw_phase")]),
)

OJAMA = Archetype("Ojama")
card(
    "Ojama Country",
    *stays_with(
        Exchanged(
            "original",
            ORIGINAL_DEF(IT),
            ORIGINAL_ATK(IT),
            what=monster & ~subkind("link"),
            while_=Exists(YOUR_MONSTER & face_up & OJAMA),
        )
    ),
    Ignition(
        limit="turn",
        cost=[Send(one(your("hand") & OJAMA))],
        target=one(your("graveyard") & monster & OJAMA),
        do=[SpecialSummon(TARGET)],
    ),
)

GREEN, YELLOW, BLACK = (Exists(yours & face_up & Named(f"Ojama {hue}")) for hue in ("Green", "Yellow", "Black"))
card("Ojama Delta Hurricane!!", Activate(when=GREEN & YELLOW & BLACK, do=[Destroy(theirs)]))

TRIO = tuple(your("deck") & Named(f"Ojama {hue}") for hue in ("Green", "Yellow", "Black"))
card("Ojamagic", Mandatory(on=Sent(source=(*HAND, *FIELD)), do=[Search(OneOfEach(TRIO))]))
card(
    "Ojamuscle",
    Activate(
        target=one(face_up & Named("Ojama King") & Suitable(Exists(FACE_UP_MONSTER & OJAMA & ~IT))),
        do=[Destroy(FACE_UP_MONSTER & OJAMA & ~TARGET), modify(TARGET, THAT_MANY * 1000)],
    ),
)
card(
    "Omega Goggles",
    equips(yours, only_on=ANY),
    Ignition(
        limit="turn",
        when=~Exists(HOST & Marked("attacked")),
        cost=[Mark(SELF, "was used")],
        do=[Look(at_random(opponents("hand")))],
    ),
    WhileFaceUp([Cannot("attack", what=HOST, while_=this(Marked("was used")))]),
)

LEVEL_ONE = your("hand", "deck") & LEVEL.equals(1)
card(
    "One for One",
    Activate(
        cost=[Send(one(your("hand") & monster & Suitable(Exists(LEVEL_ONE & ~IT & summonable()))))],
        do=[SpecialSummon(one(LEVEL_ONE))],
    ),
)
card("Ookazi", Activate(do=[Burn(800)]))
card("Opti-Camouflage Armor", *equip_spell(Can("attack_directly"), to=LEVEL.equals(1)))
card(
    "Orb of Yasaka",
    equips(subkind("spirit")),
    Mandatory(on=replace(DESTROYS_BY_BATTLE, culprit=HOST, was=theirs), do=[Gain(PRINTED_ATK(THAT))]),
    Mandatory(
        on=Sent(source=FIELD, cause="rule"),
        when=Exists(
            FORMER_HOST
            & Called(Was(Sent(ANY, to="hand", from_you=True)), "that was returned from your field to the hand")
        ),
        do=[ToHand(SELF)],
    ),
)
card(
    "Order to Charge",
    Activate(
        when=Exists(THEIR_MONSTER),
        target=one(yours & FACE_UP_MONSTER & subkind("normal") & ~subkind("token")),
        do=[Tribute(TARGET & face_up), IfDone([Destroy(one(THEIR_MONSTER))])],
    ),
)
card(
    'Otherworld - The "A" Zone',
    *stays_with(Stats("added", -300, -300, what=theirs & FoeOf(yours & Archetype("Alien")), while_=CALCULATING)),
)


def _half_of(hero: Filter) -> Pick:
    return one(your("deck") & Archetype("Destiny HERO") & (LEVEL <= LEVEL(hero) // 2))


card(
    "Over Destiny",
    Activate(
        target=one(
            your("graveyard") & monster & Archetype("Destiny HERO") & Suitable(Possible(SpecialSummon(_half_of(IT))))
        ),
        do=[
            If(
                Exists(TARGET),
                [
                    SpecialSummon(_half_of(TARGET), into="Summoned"),
                    Later("end_phase", [Destroy(StayedFaceUp("Summoned"))]),
                ],
            )
        ],
    ),
)
card(
    "Overload Fusion",
    Activate(do=fuses(your("monster", "graveyard") & monster, "banished", attribute("DARK") & of_type("Machine"))),
)

AWAY_FROM_HOME = Called((yours & OwnedBy(OPPONENT)) | (theirs & OwnedBy(YOU)), "that its owner does not control")
card("Owner's Seal", Activate(do=[Give(monster & AWAY_FROM_HOME, OwnersControl(), "chain")]))
