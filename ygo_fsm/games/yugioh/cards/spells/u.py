"""Spells whose names begin with U."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Ultra Evolution Pill",
    Activate(
        cost=[Tribute(one(yours & of_type("Reptile")))], do=[SpecialSummon(one(your("hand") & of_type("Dinosaur")))]
    ),
)
card(
    "Umi",
    *stays_with(
        boost(of_type("Fish", "Sea Serpent", "Thunder", "Aqua"), 200, 200),
        boost(of_type("Machine", "Pyro"), -200, -200),
    ),
)
card("Umiiruka", *stays_with(boost(attribute("WATER"), 500, -400)))
card(
    "Union Attack",
    Activate(
        when=BEFORE_BATTLE,
        target=one(yours & FACE_UP_MONSTER),
        do=[
            Give(TARGET, Stats("added", ATK(yours & in_attack & ~TARGET), while_=During("battle")), "turn"),
            Impose(Prevent(Damage(OPPONENT, battle=True, dealer=TARGET))),
            Impose(Cannot("attack", what=yours & in_attack & ~TARGET)),
        ],
    ),
)

ALLIES = Count(yours & FACE_UP_MONSTER) * 800
card("United We Stand", *equip_spell(Stats("added", ALLIES, ALLIES)))
card(
    "Unity",
    Activate(
        target=one(yours & FACE_UP_MONSTER),
        do=[fix(TARGET, defense=ORIGINAL_DEF(yours & FACE_UP_MONSTER), until="turn")],
    ),
)
card(
    "Unleash Your Power!",
    Activate(
        cost=[Choose(yours & face_up & subkind("gemini") & ~summoned_again, into="chosen")],
        do=[
            Give(Var("chosen") & face_up, Awakened()),
            Later("end_phase", [ChangePosition(StayedFaceUp("them"), "set")]),
        ],
    ),
)
card(
    "Unstable Evolution",
    *equip_spell(
        Stats("original", 2400, while_=YOUR_LIFE < THEIR_LIFE), Stats("original", 1000, while_=YOUR_LIFE > THEIR_LIFE)
    ),
)
card("Upstart Goblin", Activate(do=[Draw(1), Then([Gain(1000, OPPONENT)])]))
card(
    "Urgent Synthesis",
    Activate(
        cost=[ToDeck(one(your("graveyard") & IRON_CORE))],
        do=[SpecialSummon(one(your("hand", "graveyard") & Archetype("Koa'ki Meiru") & (LEVEL <= 4)))],
    ),
)
