"""Traps whose names begin with B."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Backfire",
    Activate(),
    Mandatory(
        on=Sent(
            yours & face_up & attribute("FIRE"), source=("monster",), destroyed=True, now=Printed(attribute("FIRE"))
        ),
        do=[Burn(500)],
    ),
)
card(
    "Backup Soldier",
    Activate(
        when=Count(your("graveyard") & monster) >= 5,
        target=up_to(3, your("graveyard") & monster & ~subkind("effect") & (ATK <= 1500)),
        do=[ToHand(TARGET)],
    ),
)
card("Bad Reaction to Simochi", *stays_with(Instead(LifeChange("gain", OPPONENT), [Burn(THAT_DAMAGE)])))

FIENDS_FOE = FoeOf(yours & face_up & of_type("Fiend")) & face_up
NOT_TOO_MUCH = (Number("declared") <= ATK(FIENDS_FOE)) | (Number("declared") <= DEF(FIENDS_FOE))
card(
    "Bark of Dark Ruler",
    Activate(
        when=DAMAGE_STEP,
        cost=[DeclareNumber(PAYABLE_LIFE, in_steps_of=100, such_that=NOT_TOO_MUCH), Pay(Number("declared"))],
        target=one(FIENDS_FOE),
        do=[modify(TARGET, 0 - Number("declared"), 0 - Number("declared"), "turn")],
    ),
)

ONE_SHOT = ~(spell_or_trap & subkind("continuous", "equip", "field"))
TURNS_THE_BARREL = Impose(AlterDamage(Damage(YOU, battle=False, dealer=THAT), to=OPPONENT, limit="once"), "chain")
card("Barrel Behind the Door", Activate(on=Activation(ONE_SHOT, damaging=YOU), do=[TURNS_THE_BARREL]))
erratum("Barrel Behind the Door", MODERN, Activate(on=Activation(damaging=YOU), do=[TURNS_THE_BARREL]))
card(
    "Battle-Scarred",
    Activate(target=one(yours & FACE_UP_MONSTER & ARCHFIEND), do=[Bind(SELF, to=TARGET & face_up)]),
    WhileFaceUp([Label("has its monster's upkeep paid again")]),
    Immediate(on=LEAVES_FIELD, do=[Destroy(HOST)]),
    Immediate(on=Sent(ANY, source=FIELD, to=None), when=this(bound_to_that), do=[Destroy(SELF)]),
)

BEAST = of_type("Beast")
card(
    "Beast Soul Swap",
    Activate(
        when=CAN_SPECIAL_SUMMON,
        target=one(yours & face_up & BEAST & ~subkind("token", "fusion", "synchro")),
        do=[ToHand(TARGET), IfDone([SpecialSummon(one(your("hand") & BEAST & Like("level", "them")))])],
    ),
)
card(
    "Beckoning Light",
    Activate(
        still=Count(your("graveyard") & LIGHT) >= Count(your("hand")),
        do=[
            Discard(your("hand"), into="discarded"),
            Then([ToHand(exactly(Count(Var("discarded") & anyones("graveyard")), your("graveyard") & LIGHT))]),
        ],
    ),
)
card("Begone, Knave!", Activate(), Mandatory(on=Damage(EITHER, battle=True), do=[ToHand(CULPRIT & on_field)]))
card(
    "Big Burn",
    Activate(
        on=Activation(by=OPPONENT, targeting=anyones("graveyard") & monster),
        do=[Banish(anyones("graveyard") & monster)],
    ),
)


def _blast(tributed_for: Filter) -> Activate:
    return Activate(on=Attack(THEIR_MONSTER & tributed_for), do=[Destroy(theirs & in_attack), IfDone([Burn(1000)])])


card("Blast Held by a Tribute", _blast(CameBy(("tribute",))))
erratum("Blast Held by a Tribute", MODERN, _blast(SummonedAs(("tribute",))))
card(
    "Blast with Chain",
    replace(equips(yours), also=("atk_def_spells_and_traps",)),
    WhileFaceUp([Stats("added", 500, what=HOST)]),
    Mandatory(
        on=Sent(source=FIELD, to=None, destroyed=True, cause="effect", was=equip_card),
        target=one(on_field),
        do=[Destroy(TARGET)],
    ),
)
card("Blasting the Ruins", Activate(when=Count(your("graveyard")) >= 30, do=[Burn(3000)]))
card(
    "Blind Destruction",
    Activate(),
    Mandatory(
        on=YOUR_STANDBY_PHASE,
        do=[
            RollDice(),
            If(ROLLED < 6, [Destroy(face_up & LEVEL.equals(ROLLED))], otherwise=[Destroy(face_up & (LEVEL >= 6))]),
        ],
    ),
)
card(
    "Bottomless Shifting Sand",
    Activate(),
    Mandatory(on=InPhase("end_phase", OPPONENT), do=[Destroy(face_up & ATK.equals(Highest(ATK, FACE_UP_MONSTER)))]),
    Immediate(on=YOUR_STANDBY_PHASE, when=Count(your("hand")) <= 4, do=[Destroy(SELF)]),
)

BIG = face_up & (ATK >= 1500)
# In 2005 it also catches what the opponent Summons in answer to it, and a Lava Golem that you have given them.
card(
    "Bottomless Trap Hole",
    Activate(
        on=Summon(BIG),
        when=~IsYou(THAT_PLAYER) | Exists(THAT & theirs),
        do=[
            Destroy(THAT & BIG & (theirs | Such(~Exists(THAT & theirs))), "banished"),
            IfAble([Destroy(theirs & BIG & summoned_in_this_chain, "banished")]),
        ],
    ),
)
erratum("Bottomless Trap Hole", EDISON, Activate(on=Summon(BIG, by=OPPONENT), do=[Destroy(THAT & BIG, "banished")]))
card(
    "Breakthrough Skill",
    Activate(target=one(theirs & NEGATABLE), do=[loses_effects(TARGET & face_up & theirs)]),
    Quick(
        where=GRAVEYARD,
        when=YOUR_TURN & HERE_SINCE_EARLIER,
        cost=[Banish(SELF)],
        target=one(theirs & NEGATABLE),
        do=[loses_effects()],
    ),
)

HOLDING = your("hand", *FIELD)
PICKS_THE_EXCESS = exactly(Count(HOLDING) - 5, HOLDING & other)
card(
    "Bubble Crash",
    Activate(
        when=(Count(HOLDING) >= 6) | (Count(opponents("hand", *FIELD)) >= 6),
        do=[
            Choose(PICKS_THE_EXCESS, into="chosen"),
            As(OPPONENT, [Choose(PICKS_THE_EXCESS, into="opponent's chosen")]),
            Send(Var("chosen") | Var("opponent's chosen")),
        ],
    ),
)
card(
    "Burst Breath",
    Activate(
        cost=[Tribute(one(yours & of_type("Dragon"))), Remember("ATK", ATK_ON_FIELD(THEM))],
        do=[Destroy(face_up & (DEF <= Number("ATK")))],
    ),
)
