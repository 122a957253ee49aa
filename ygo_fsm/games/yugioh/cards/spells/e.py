"""Spells whose names begin with E."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card("E - Emergency Call", Activate(do=[Search(one(your("deck") & ELEMENTAL_HERO))]))
card("Earth Chant", ritual_for(attribute("EARTH"), exactly=True))
card(
    "Earthbound Immortal Revival",
    Activate(
        cost=[DISCARD_ONE],
        target=OneOfEach(
            (your("graveyard") & monster & Archetype("Earthbound Immortal"), your("graveyard") & subkind("field"))
        ),
        do=[ToHand(TARGET)],
    ),
)

CONTROLS_AN_IMMORTAL = Exists(yours & FACE_UP_MONSTER & Archetype("Earthbound Immortal"))
card("Earthbound Whirlwind", Activate(when=CONTROLS_AN_IMMORTAL, do=[Destroy(theirs & spell_or_trap)]))
card("Earthquake", Activate(do=[ChangePosition(FACE_UP_MONSTER, "defense")]))
card(
    "Ectoplasmer",
    Activate(),
    Mandatory(
        on=END_PHASE,
        do=[As(TURN_PLAYER, [Tribute(one(YOUR_MONSTER & face_up & affected)), IfDone([Burn(ORIGINAL_ATK(THEM) / 2)])])],
    ),
)

HOSTS_TURN = Exists(
    HOST
    & Called(
        Such((YOUR_TURN & Exists(IT & yours)) | (THEIR_TURN & Exists(IT & theirs))),
        "that is on the turn player's field",
    )
)
SICK_FOR = NoteOf("turns of sickness")
COUNTS_ON = If(HOSTS_TURN, [Note(SELF, "turns of sickness", SICK_FOR + 1)])
COUNTS_ANEW = [Note(SELF, "turns of sickness", 0), COUNTS_ON]
HAS_KILLED = Exists(FORMER_HOST & Was(Sent(ANY, to=None, destroyed=True, culprit=Named("Ekibyo Drakmord"))))
card(
    "Ekibyo Drakmord",
    *equip_spell(Cannot("attack")),
    Immediate(on=Equipping(SELF, to=ANY), despite_negation=True, do=COUNTS_ANEW),
    Immediate(on=ControlChange(HOST), despite_negation=True, do=COUNTS_ANEW),
    Immediate(on=TurnBegins(EITHER), despite_negation=True, do=[COUNTS_ON]),
    Mandatory(on=END_PHASE, when=HOSTS_TURN & SICK_FOR.equals(2), do=[Destroy(HOST)]),
    Mandatory(on=SENT_FROM_FIELD, when=HAS_KILLED, do=[ToHand(SELF)]),
)
card(
    "El Shaddoll Fusion",
    Activate(limit="activation_by_name", do=fuses(your("hand", "monster") & monster, kind=Archetype("Shaddoll"))),
)
card("Electro-Whip", *equip_spell(Stats("added", 300, 300), to=of_type("Thunder")))
card(
    "Elegant Egotist",
    Activate(
        when=Exists(face_up & Named("Harpie Lady")),
        do=[SpecialSummon(one(your("hand", "deck") & (Named("Harpie Lady") | Named("Harpie Lady Sisters"))))],
    ),
)
card("Elf's Light", *equip_spell(Stats("added", 400, -200), to=attribute("LIGHT")))
card("Emblem of Dragon Destroyer", Activate(do=[Search(one(your("deck", "graveyard") & Named("Buster Blader")))]))
card("Emblem of the Awakening", ritual_for("Cú Chulainn the Awakened"))
card(
    "Emergency Assistance",
    Activate(
        when=During("main_2"),
        target=one(your("graveyard") & LEVEL.equals(4) & Was(Sent(ANY, destroyed=True, cause="effect"))),
        do=[SpecialSummon(TARGET)],
    ),
)
card(
    "Emergency Provisions",
    Activate(cost=[Send(any_number(yours & spell_or_trap & other), into="sent")], do=[Gain(Number("sent") * 1000)]),
)
card(
    "Emergency Teleport",
    Activate(
        do=[
            SpecialSummon(one(your("hand", "deck") & of_type("Psychic") & (LEVEL <= 3))),
            Later("end_phase", [Banish(StayedFaceUp("them"))]),
        ]
    ),
)

SMALL_FRY = EXCAVATED & subkind("normal") & (LEVEL <= 3)
card(
    "Enchanting Fitting Room",
    Activate(
        when=(Count(your("deck")) >= 4) & CAN_SPECIAL_SUMMON,
        cost=[Pay(800)],
        do=[
            Excavate(4),
            IfAble([SpecialSummon(SMALL_FRY), As(YOU, [Send(SMALL_FRY)], compelled=True)]),
            ShuffleDecks(YOU),
        ],
    ),
)
card(
    "End of the World", ritual_for(Named("Ruin, Queen of Oblivion") | Named("Demise, King of Armageddon"), exactly=True)
)


def _controls(target: Filter) -> list[Clause]:
    aim = one(theirs & FACE_UP_MONSTER)
    return [
        Activate(mode=1, target=aim, do=[ChangePosition(target)]),
        Activate(mode=2, cost=[Tribute(one(YOUR_MONSTER))], target=aim, do=[TakeControl(target, "end_phase")]),
    ]


card("Enemy Controller", *_controls(TARGET & face_up))
erratum("Enemy Controller", EDISON, *_controls(TARGET & face_up & theirs))
card(
    "Eternal Rest",
    Activate(do=[Destroy(monster & Called(Such(Exists(equip_card & AttachedTo(IT))), "with an Equip Card"))]),
)
card(
    "Everliving Underworld Cannon",
    Activate(),
    Mandatory(on=Summon(yours & face_up & of_type("Zombie"), SPECIAL_SUMMON), limit="turn", do=[Burn(800)]),
)

CYBER_DRAGON = Named("Cyber Dragon")
card(
    "Evolution Burst",
    Activate(
        when=Exists(yours & face_up & CYBER_DRAGON) & ~Happened(Attack(yours & CYBER_DRAGON)),
        cost=[Impose(Cannot("attack", what=CYBER_DRAGON))],
        target=one(theirs),
        do=[Destroy(TARGET)],
    ),
)
card(
    "Exchange",
    Activate(
        still=Exists(your("hand") & other) & Exists(opponents("hand")),
        do=[
            *EACH_PICKS_FROM_THE_OTHER,
            Take(Var("first")),
            As(OPPONENT, [Take(Var("other"))]),
        ],
    ),
)
card("Exile of the Wicked", Activate(do=[Destroy(face_up & of_type("Fiend"))]))
