"""Tokens. What the card that makes one says of it is declared here, so that it holds in a starting position too."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

NO_TRIBUTE = WhileIn(("monster",), [Cannot("be_tributed_for_summon")])

card("Army Ant Token", NO_TRIBUTE)
card("Block Token", WhileIn(("monster",), [Cannot("declare_attack")]))
card(
    "Ceremonial Token",
    WhileIn(
        ("monster",),
        [
            Cannot("be_tributed_except_for_summon"),
            Cannot("be_tributed_for_summon", by=~Archetype("Earthbound Immortal")),
            Cannot("be_synchro_material"),
        ],
    ),
)
card("Clone Token")
card("Cloudian Token", WhileIn(("monster",), [Cannot("be_tributed_for_summon", by=monster & ~Archetype("Cloudian"))]))
card("Doomsday Token", WhileIn(("monster",), [Cannot("be_tributed_for_summon", by=monster & ~attribute("DARK"))]))
card("Double Dude Token")
card("Emissary of Darkness Token")
card("Engine Token")
card("Eva Token")
card("Evil Token")
card("Fireball Token")
card("Fluff Token")
card("Gift Fiend Token")
card("Grinder Token")
card("Ghost Token")
card(
    "Horseytail Token",
    Immediate(
        on=Sent(to=None, destroyed=True, cause="battle", culprit=of_type("Plant")),
        do=[As(ControllerOf(THAT), [Send(one(your("hand")))])],
    ),
)
card("Insect Monster Token")
card("Ivy Token", Immediate(on=DESTROYED, do=[As(ControllerOf(THAT), [Burn(300, YOU)])]))
card("Kuriboh Token", NO_TRIBUTE)
card("Lamb Token")
card("Lekunga Token")
card("Metabo Token", NO_TRIBUTE)
card(
    "Metal Fiend Token",
    WhileIn(("monster",), [Cannot("attack"), AlterDamage(Damage(YOU, battle=True, through=SELF), to=OPPONENT)]),
    upkeep(Pay(1000)),
)
card("Mirage Token")
card("Multi Token")
card("Needle Token")
card("Moon Token")
card("Nightmare Archfiend Token", Immediate(on=DESTROYED, do=[As(ControllerOf(THAT), [Burn(800, YOU)])]))
card("Ojama Token", NO_TRIBUTE, Immediate(on=DESTROYED, do=[As(ControllerOf(THAT), [Burn(300, YOU)])]))
card(
    "Option Token",
    WhileIn(("monster",), [Mirrors()]),
    *(
        Immediate(on=on, when=~Exists(HOST & face_up), do=[Send(SELF)])
        for on in (Sent(other, source=("monster",), to=None), PositionChange(ANY, to=("set",)))
    ),
)
card("Oyster Token")
card("Phantasm Token", WhileIn(("monster",), [Cannot("declare_attack")]))
card("Phantasmal Martyr Token")
card("Plant Token")
card("Poisonous Snake Token", Immediate(on=would_lose_battle(), do=[Burn(500)]))
card("Primal Being Token")
card("Radian Token", WhileIn(("monster",), [Cannot("be_synchro_material")]))
card("Regenerating Rose Token")
card("Reptilianne Token")
card("Rockstone Token", NO_TRIBUTE)
card("Rose Token")
card("Seed Token", NO_TRIBUTE)
card("Sheep Token")
card("Sinister Seed Token")
card("Sky Striker Ace Token", WhileIn(("monster",), [Cannot("be_tributed")]))
card("Skyblaster Token")
card("Slime Token")
card("Soul Token", WhileIn(("monster",), [Cannot("be_tributed_except_for_summon")]))
card("Spider Token")
card("Synthetic Seraphim Token")
card("Thunder Option Token", NO_TRIBUTE)
card("Tricky Token", WhileIn(("monster",), [Cannot("declare_attack")]))
card("Wicked Plant Token")
card("Wicked Token")
card("Wild Fire Token")
card("Worm Token")
