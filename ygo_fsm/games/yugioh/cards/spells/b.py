"""Spells whose names begin with B."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card("Back to Square One", Activate(cost=[DISCARD_ONE], target=one(monster), do=[ToDeck(TARGET, on_top=True)]))
card(
    "Bait Doll",
    Activate(
        target=one(anyones("spell") & face_down),
        do=[IfAble([Reveal(TARGET & face_down), ForceActivation(TARGET), ToDeck(SELF)])],
    ),
)
card(
    "Ballista of Rampart Smashing",
    *equip_spell(Stats("added", 1500, while_=CALCULATING & Exists(HOST & ATTACKER) & Exists(ATTACKED_FACE_DOWN))),
)
card(
    "Banner of Courage",
    Activate(),
    WhileFaceUp([Stats("added", 200, what=YOUR_MONSTER, while_=YOUR_TURN & During("battle"))]),
)
card(
    "Battery Charger",
    Activate(
        cost=[Pay(500)], target=one(your("graveyard") & monster & Archetype("Batteryman")), do=[SpecialSummon(TARGET)]
    ),
)
card("Beast Fangs", *equip_spell(Stats("added", 300, 300), to=of_type("Beast")))
card("Big Bang Shot", *equip_spell(Stats("added", 400), PIERCES), Immediate(on=LEAVES_FIELD, do=[Banish(HOST)]))
card(
    "Big Wave Small Wave",
    Activate(
        do=[
            Destroy(yours & face_up & WATER, into="destroyed"),
            IfDone([May([SpecialSummon(up_to(Number("destroyed"), your("hand") & WATER))], later=True)]),
        ]
    ),
)

card("Black Illusion Ritual", ritual_for("Relinquished"))
card("Black Luster Ritual", ritual_for("Black Luster Soldier"))
card("Black Pendant", *equip_spell(Stats("added", 500)), Mandatory(on=SENT_FROM_FIELD, do=[Burn(500)]))
card(
    "Black Whirlwind",
    Activate(),
    Optional(
        on=Summon(FLYING, NORMAL_SUMMON),
        still=Exists(THAT & face_up),
        do=[Search(one(your("deck") & BLACKWING & (ATK < ATK(THAT))))],
    ),
)
card(
    "Blessings of the Nile",
    Activate(),
    Mandatory(on=Sent(ANY, source=HAND, cause="effect", by=OPPONENT, from_you=True, how="discard"), do=[Gain(1000)]),
)
card(
    "Block Attack", Activate(target=one(THEIR_MONSTER & in_attack), do=[ChangePosition(TARGET & in_attack, "defense")])
)
card("Blue Medicine", Activate(do=[Gain(400)]))
card(
    "Book of Life",
    Activate(
        cost=[
            Target(one(your("graveyard") & of_type("Zombie"))),
            Target(one(opponents("graveyard") & monster), into="second"),
        ],
        do=[SpecialSummon(TARGET), Banish(Var("second"))],
    ),
)
card("Book of Moon", Activate(target=one(FACE_UP_MONSTER), do=[ChangePosition(TARGET, "set")]))
card("Book of Secret Arts", *equip_spell(Stats("added", 300, 300), to=of_type("Spellcaster")))
card("Book of Taiyou", Activate(target=one(face_down & monster), do=[ChangePosition(TARGET & face_down, "attack")]))
card(
    "Brain Control",
    Activate(cost=[Pay(800)], target=one(THEIR_FACE_UP), do=[TakeControl(TARGET & face_up, "end_phase")]),
)
erratum(
    "Brain Control",
    MODERN,
    Activate(
        cost=[Pay(800)],
        target=one(THEIR_FACE_UP & can_be_normal_summoned),
        do=[TakeControl(TARGET & face_up, "end_phase")],
    ),
)

BURNS_THE_FIELDS = Destroy(anyones("field_spell"))
BURNS_THE_TURN_PLAYER = (
    Mandatory(id="yours", on=YOUR_STANDBY_PHASE, do=[Burn(500, YOU)]),
    Mandatory(id="theirs", on=THEIR_STANDBY_PHASE, do=[Burn(500)]),
)
card("Burning Land", Activate(do=[BURNS_THE_FIELDS]), *BURNS_THE_TURN_PLAYER)
erratum("Burning Land", MODERN, Activate(do=[IfAble([BURNS_THE_FIELDS])]), *BURNS_THE_TURN_PLAYER)
card("Burning Spear", *equip_spell(Stats("added", 400, -200), to=attribute("FIRE")))

BLUE_EYES = Named("Blue-Eyes White Dragon")
MAY_FIRE = Exists(yours & face_up & BLUE_EYES) & ~Happened(Attack(BLUE_EYES))
GROUNDS_THEM = Impose(Cannot("attack", what=BLUE_EYES))
card("Burst Stream of Destruction", Activate(when=MAY_FIRE, do=[IfAble([Destroy(THEIR_MONSTER)]), GROUNDS_THEM]))
erratum(
    "Burst Stream of Destruction", MODERN, Activate(when=MAY_FIRE, cost=[GROUNDS_THEM], do=[Destroy(THEIR_MONSTER)])
)

GIANT = (in_attack & (ATK >= 2500)) | (in_defense & (DEF >= 2500))
MEETS_A_GIANT = Exists(
    FoeOf(HOST) & Called(GIANT, "with 2500 or more ATK in Attack Position, or DEF in Defense Position")
)
RANCHES, RANCHER = CALCULATING & MEETS_A_GIANT, Named("Buster Rancher")
WEAK_BUT_FOR_IT = Called(
    (ATK <= 1000) | Such(RANCHES & (ATK(IT) <= Count(RANCHER & AttachedTo(IT)) * 2500 + 1000)),
    "with 1000 or less ATK, but for this card's gain",
)
card(
    "Buster Rancher",
    equips(ATK <= 1000, only_on=WEAK_BUT_FOR_IT),
    WhileFaceUp([Stats("added", 2500, what=HOST, while_=RANCHES)]),
    # Of two copies only one can work, since its gain destroys the other.
    Immediate(
        on=Battles("during_calculation", HOST),
        when=MEETS_A_GIANT & Exists(RANCHER & AttachedTo(HOST) & Older()),
        do=[Destroy(SELF)],
    ),
)
# By a ruling it does not come back from the Rod, which negates it as it destroys it.
LOST_WHILE_EQUIPPED = Sent(destroyed=True, cause="effect", culprit=~Named("Rod of Silence - Kay'est"), was=equip_card)
card(
    "Butterfly Dagger - Elma",
    *equip_spell(Stats("added", 300)),
    Optional(on=LOST_WHILE_EQUIPPED, when=~DAMAGE_STEP, do=[ToHand(SELF)]),
)
