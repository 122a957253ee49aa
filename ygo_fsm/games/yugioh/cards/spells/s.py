"""Spells whose names begin with S."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Sage's Stone",
    Activate(
        when=Exists(yours & face_up & Named("Dark Magician Girl")),
        do=[SpecialSummon(one(your("hand", "deck") & Named("Dark Magician")))],
    ),
)

card("Salvage", Activate(target=exactly(2, your("graveyard") & WATER & (ATK <= 1500)), do=[ToHand(TARGET)]))


def _scapegoat(when: Condition) -> Activate:
    return Activate(
        when=when,
        cost=[Impose(Cannot("be_summoned", what=ANY, who=YOU))],
        do=[Tokens("Sheep Token", 4), Give(THEM, Cannot("be_tributed_for_summon"))],
    )


card("Scapegoat", _scapegoat(~Did("summon")))
erratum("Scapegoat", EDISON, _scapegoat(~Did("summon") & ~ABOUT_TO_SUMMON))
erratum("Scapegoat", MODERN, _scapegoat(~Did("summon")))
card(
    "Sebek's Blessing",
    Activate(on=Damage(OPPONENT, battle=True, dealer=YOUR_MONSTER, direct=True), do=[Gain(THAT_DAMAGE)]),
)
card(
    "Shifting Shadows",
    Activate(),
    Ignition(
        when=Count(YOUR_MONSTER & face_down) >= 2,
        limit="turn",
        cost=[Pay(300)],
        do=[ShuffleOnField(YOUR_MONSTER & face_down)],
    ),
)
card("Shinato's Ark", ritual_for("Shinato, King of a Higher Plane"))
card(
    "Shrink", Activate(target=one(FACE_UP_MONSTER), do=[Give(TARGET, Stats("original", ORIGINAL_ATK(IT) / 2), "turn")])
)
card("Smashing Ground", Activate(do=[Destroy(one(THEIR_FACE_UP & DEF.equals(Highest(DEF, THEIR_FACE_UP))))]))
card(
    "Snatch Steal",
    Activate(when=FREE_ZONES >= 1, target=one(THEIR_MONSTER & face_up & can_change_sides), do=[Equip(SELF, to=TARGET)]),
    WhileFaceUp([Control(what=HOST, who=YOU)]),
    Mandatory(on=THEIR_STANDBY_PHASE, do=[Gain(1000, OPPONENT)]),
)
card(
    "Solar Recharge",
    Activate(
        when=Count(your("deck")) >= 4, cost=[Discard(one(your("hand") & LIGHTSWORN))], do=[Draw(2), Then([Mill(2)])]
    ),
)
card("Soul of the Pure", Activate(do=[Gain(800)]))
card("Soul Release", Activate(target=up_to(5, anyones("graveyard")), do=[Banish(TARGET)]))
card("Soul Reversal", Activate(target=one(your("graveyard") & subkind("flip")), do=[ToDeck(TARGET, on_top=True)]))
card("Sparks", Activate(do=[Burn(200)]))
card(
    "Spell Reproduction",
    Activate(
        cost=[Send(exactly(2, your("hand") & spell & other))],
        target=one(your("graveyard") & spell),
        do=[ToHand(TARGET)],
    ),
)

CHAMPION = Named("Gaia the Dragon Champion")
GAIA = Named("Gaia The Fierce Knight") | Named("Swift Gaia the Fierce Knight") | CHAMPION
card(
    "Spiral Spear Strike",
    Activate(),
    WhileFaceUp([Can("pierce", what=yours & GAIA)]),
    Mandatory(
        on=Damage(OPPONENT, battle=True, dealer=yours & CHAMPION, through=in_defense), do=[Draw(2), Then([DISCARD_ONE])]
    ),
)
card("Spring of Rebirth", Activate(), Mandatory(on=Sent(monster, source=("monster",), to="hand"), do=[Gain(500)]))


def _stamps(controller: Who) -> list[Step]:
    return [Destroy(TARGET), IfDone([Burn(500, controller)])]


card(
    "Stamping Destruction",
    Activate(
        when=Exists(yours & face_up & of_type("Dragon")),
        target=one(on_field & spell_or_trap),
        do=[If(Exists(TARGET & yours), _stamps(YOU), otherwise=_stamps(OPPONENT))],
    ),
)
card("Stop Defense", Activate(target=one(THEIR_MONSTER & in_defense), do=[ChangePosition(TARGET, "attack")]))
card("Stumbling", Activate(), Mandatory(on=Summon(face_up), do=[ChangePosition(THAT & in_attack, "defense")]))


def _conceals(*more: Step) -> list[Clause]:
    return [
        Activate(cost=[Schedule(SELF, "expires", nth=2)], do=[IfAble([ChangePosition(THEIR_MONSTER, "set"), *more])]),
        WhileFaceUp([Cannot("change_position", what=THEIR_MONSTER)]),
        Immediate(on=YOUR_STANDBY_PHASE, when=this(Marked("expires")), do=[Destroy(SELF)]),
    ]


card("Swords of Concealing Light", *_conceals(ChangePosition(THEIR_MONSTER & subkind("token"), "defense")))
erratum("Swords of Concealing Light", MODERN, *_conceals())
card(
    "Swords of Revealing Light",
    StaysOnField(),
    Activate(do=[IfAble([ChangePosition(THEIR_MONSTER & face_down, "defense")])]),
    WhileFaceUp([Cannot("declare_attack", what=THEIR_MONSTER)]),
    Immediate(
        on=InPhase("end_phase", OPPONENT),
        do=[Note(SELF, "turns", NoteOf("turns") + 1), If(NoteOf("turns") >= 3, [Destroy(SELF)])],
    ),
)
