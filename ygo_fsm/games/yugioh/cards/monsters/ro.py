"""Monsters whose names begin with "Ro"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Road Synchron",
    WhileFaceUp([LowerAsMaterial(2, for_=monster & ~Named("Road Warrior"))]),
    Mandatory(
        on=Battles("damage_step_end", SELF & ATTACKER),
        do=[Give(SELF & face_up, Becomes("level", 1, as_well=True), "turn")],
    ),
)
card(
    "Road Warrior",
    synchro(Named("Road Synchron"), at_least=2),
    Ignition(limit="turn", do=[SpecialSummon(one(your("deck") & of_type("Warrior", "Machine") & (LEVEL <= 2)))]),
)
card("Roaring Ocean Snake", fusion_of("Mystic Lamp", "Hyosube"))
card("Roc from the Valley of Haze", Mandatory(on=Sent(source=HAND), do=[ToDeck(SELF)]))

ONLY_DEFENDERS = ~Exists(theirs & spell_or_trap) & ~Exists(THEIR_MONSTER & in_attack)
card("Rocket Jumper", WhileFaceUp([Can("attack_directly", while_=ONLY_DEFENDERS)]))
card(
    "Rocket Warrior",
    WhileFaceUp(
        [Cannot("be_destroyed_by_battle", while_=YOUR_TURN), Cannot("take_battle_damage", who=YOU, while_=YOUR_TURN)]
    ),
    Mandatory(
        on=Battles("after_calculation", SELF & ATTACKER, foe=ANY),
        when=CALCULATED,
        do=[modify(FOE & ~destroyed_by_battle, -500, until="turn")],
    ),
)
card(
    "Rockstone Warrior",
    WhileFaceUp([Cannot("take_battle_damage", who=YOU)]),
    Mandatory(on=replace(DESTROYED_BY_BATTLE, was=ATTACKER), do=[Tokens("Rockstone Token", 2, FACE_UP)]),
)
card(
    "Rose Fairy",
    OptionalIf(
        where=HAND, on=Sent(source=("deck",), to="hand", cause="effect"), when=~DAMAGE_STEP, do=[SpecialSummon(SELF)]
    ),
)

PLANT = of_type("Plant")
THEIR_PLANTS = Count(theirs & face_up & PLANT)
card(
    "Rose Tentacles",
    NEVER_SPECIAL_SUMMONED,
    Immediate(on=BattlePhaseBegins(), do=[If(THEIR_PLANTS >= 1, [Give(SELF, ExtraAttacks(THEIR_PLANTS), "turn")])]),
    Mandatory(on=Sent(ANY, to=None, destroyed=True, cause="battle", culprit=SELF, was=PLANT), do=[Burn(300)]),
)
card("Rose, Warrior of Revenge", Mandatory(on=DEALS_BATTLE_DAMAGE, do=[Burn(300)]))

ROLLS = ("first roll", "second roll")
WAS_ROLLED = Number("declared").equals(Number(ROLLS[0])) | Number("declared").equals(Number(ROLLS[1]))
card(
    "Roulette Barrel",
    Ignition(
        limit="turn",
        do=[
            RollDice(2, each=ROLLS),
            IfAble([DeclareNumber(6, such_that=WAS_ROLLED), Destroy(one(FACE_UP_MONSTER & Like("level", "declared")))]),
        ],
    ),
)
card(
    "Royal Firestorm Guards",
    Mandatory(
        on=NORMAL_SUMMONED,
        target=exactly(4, your("graveyard") & of_type("Pyro")),
        do=[If(Count(TARGET).equals(4), [ToDeck(TARGET), Then([Draw(2)])])],
    ),
)
card("Royal Keeper", TURNS_ITSELF_DOWN, flip_effect(modify(SELF, 300, 300, until="turn")))
card("Royal Knight", Mandatory(on=DESTROYS_BY_BATTLE, do=[Gain(DEF(THAT))]))
card(
    "Royal Magical Library", *gathers_spell_counters(3), Ignition(cost=[RemoveCounters(SELF, "spell", 3)], do=[Draw(1)])
)
card("Royal Swamp Eel", AsTuner(others=of_type("Fish")))
