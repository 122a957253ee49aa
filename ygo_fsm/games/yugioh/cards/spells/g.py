"""Spells whose names begin with G."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card("Gaia Power", *stays_with(boost(attribute("EARTH"), 500, -400)))

card("Gather Your Mind", Activate(limit="turn_by_name", do=[Search(one(your("deck") & Named("Gather Your Mind")))]))
card(
    "Germ Infection",
    *equip_spell(Stats("added", NoteOf("Standby Phases") * -300), to=~of_type("Machine")),
    Immediate(on=YOUR_STANDBY_PHASE, do=[Note(SELF, "Standby Phases", NoteOf("Standby Phases") + 1)]),
)
card("Giant Trunade", Activate(do=[ToHand(spell_or_trap & other)]))

HEIR = yours & FACE_UP_MONSTER
card(
    "Gift of the Martyr",
    Activate(
        cost=[Send(one(YOUR_MONSTER & Suitable(Exists(HEIR & ~IT))), into="sent")],
        target=one(HEIR),
        do=[modify(TARGET, ORIGINAL_ATK(Var("sent")), until="turn")],
    ),
)
card("Goblin Thief", Activate(do=[Burn(500), Gain(500)]))
card("Goblin's Secret Remedy", Activate(do=[Gain(600)]))

card(
    "Gold Sarcophagus",
    Activate(do=[Banish(one(your("deck"))), Later("standby_phase", [ToHand(THEM)], whose=YOU, nth=2)]),
)
card("Graceful Charity", Activate(do=[Draw(3), Then([Discard(exactly(2, your("hand")))])]))

BLESSING = Number("rolled") * 100
card("Graceful Dice", Activate(do=[RollDice(), modify(YOUR_MONSTER & face_up, BLESSING, BLESSING, "turn")]))
card("Gravedigger Ghoul", Activate(target=up_to(2, opponents("graveyard") & monster), do=[Banish(TARGET)]))
card("Gravekeeper's Servant", *stays_with(Costs("attack", [Mill(1)], what=THEIR_MONSTER)))
card(
    "Gravity Axe - Grarl",
    equips(),
    WhileFaceUp(
        [Stats("added", 500, what=HOST), Cannot("change_position", what=THEIR_MONSTER, while_=Exists(HOST & yours))]
    ),
)
card("Ground Collapse", Activate(cost=[ChooseZones(2)]), WhileFaceUp([BlocksZones()]))
card("Gryphon's Feather Duster", Activate(do=[Destroy(yours & spell_or_trap), Gain(THAT_MANY * 500)]))
card("Gust Fan", *equip_spell(Stats("added", 400, -200), to=attribute("WIND")))
