"""The game's fixed words: players, zones, positions and the times that a chart can name."""

from typing import Literal

PLAYERS = ("A", "B")
OTHER = {"A": "B", "B": "A"}
ZONE_SIZE = 5
STARTING_LIFE = 8000
OPENING_HAND = 5

Zone = Literal["hand", "deck", "monster", "spell", "field_spell", "graveyard", "banished", "extra", "material", "gone"]
"""`material` holds the cards under a monster, and `gone` the tokens that have left the field."""
FIELD: tuple[Zone, ...] = ("monster", "spell", "field_spell")
ZONES: tuple[Zone, ...] = ("hand", "deck", *FIELD, "graveyard", "banished", "extra", "material", "gone")
ZONE_WORDS: dict[Zone, str] = {
    "hand": "hand",
    "deck": "Deck",
    "monster": "Monster Zone",
    "spell": "Spell & Trap Zone",
    "field_spell": "Field Zone",
    "graveyard": "Graveyard",
    "banished": "banished cards",
    "extra": "Extra Deck",
    "material": "materials",
    "gone": "spent tokens",
}

Slot = int | Literal["extra_left", "extra_right"]
"""A zone's number from its controller's left, or one of the two Extra Monster Zones as that player sees them."""
EXTRA_SLOTS: dict[Slot, Slot] = {"extra_left": "extra_right", "extra_right": "extra_left"}
"""Each, and what the other player calls it."""


def slot_answer(slot: Slot) -> str:
    """How a script names a zone among its answers, where a bare number could mean something else."""
    return f"zone {slot}" if isinstance(slot, int) else slot


def slot_words(zone: Zone, slot: Slot) -> str:
    return f"{ZONE_WORDS[zone]} {slot}" if isinstance(slot, int) else f"{slot[6:].title()} Extra Monster Zone"


def counter_name(kind: str) -> str:
    return f"{kind.title()}{'-' if len(kind) == 1 else ' '}Counter"


ARROWS = {
    "top_left": (-1, 1),
    "top": (0, 1),
    "top_right": (1, 1),
    "left": (-1, 0),
    "right": (1, 0),
    "bottom_left": (-1, -1),
    "bottom": (0, -1),
    "bottom_right": (1, -1),
}
"""Each Link Arrow, as columns to its controller's right and rows towards their opponent."""
NewerKind = Literal["xyz", "pendulum", "link"]
NEWER_KINDS: dict[NewerKind, int] = {"xyz": 2011, "pendulum": 2014, "link": 2017}
"""The kinds of monster that the older eras lack, and the year in which each came."""
Verb = Literal["destroy", "send", "discard", "tribute", "banish", "return", "add", "draw", "attach", "detach"]

ATTRIBUTES = ("DARK", "DIVINE", "EARTH", "FIRE", "LIGHT", "WATER", "WIND")
MONSTER_TYPES = (
    *("Aqua", "Beast", "Beast-Warrior", "Creator God", "Cyberse", "Dinosaur", "Divine-Beast", "Dragon", "Fairy"),
    *("Fiend", "Fish", "Illusion", "Insect", "Machine", "Plant", "Psychic", "Pyro", "Reptile", "Rock", "Sea Serpent"),
    *("Spellcaster", "Thunder", "Warrior", "Winged Beast", "Wyrm", "Zombie"),
)
SUBKINDS = (
    *("normal", "effect", "ritual", "fusion", "synchro", "xyz", "pendulum", "link", "token", "special_summon"),
    *("flip", "gemini", "spirit", "toon", "tuner", "union", "continuous", "counter", "equip", "field", "quick_play"),
)

Stance = Literal["attack", "defense", "set", "face_up"]
STANCE_WORDS: dict[Stance | None, str] = {
    "attack": "Attack Position",
    "defense": "Defense Position",
    "set": "face-down Defense Position",
    "face_up": "face-up",
}

Who = Literal["you", "opponent", "either"]
YOU: Who = "you"
OPPONENT: Who = "opponent"
EITHER: Who = "either"

Phase = Literal["draw", "standby", "main_1", "battle", "main_2", "end"]
PHASE_WORDS: dict[Phase, str] = {
    "draw": "Draw Phase",
    "standby": "Standby Phase",
    "main_1": "Main Phase 1",
    "battle": "Battle Phase",
    "main_2": "Main Phase 2",
    "end": "End Phase",
}
Method = Literal["normal", "tribute", "flip", "special", "ritual", "fusion", "synchro", "xyz", "pendulum", "link"]
NORMAL_SUMMON: tuple[Method, ...] = ("normal", "tribute")
SPECIAL_SUMMON: tuple[Method, ...] = ("special", "ritual", "fusion", "synchro", "xyz", "pendulum", "link")

Timing = Literal[
    "standby_phase",
    "end_of_battle_phase",
    "end_phase",
    "damage_step_start",
    "before_calculation",
    "instead_of_calculation",
    "during_calculation",
    "after_calculation",
    "flip_effects",
    "recoil",
    "damage_step_end",
    "after_chain",
]
"""A time that a trigger names. Each era's chart says in which state it comes."""
PHASE_TIMINGS = frozenset({"standby_phase", "end_of_battle_phase", "end_phase"})
TIMING_WORDS: dict[str, str] = {
    "standby_phase": "in the Standby Phase",
    "end_of_battle_phase": "at the end of the Battle Phase",
    "end_phase": "in the End Phase",
    "damage_step_start": "at the start of the Damage Step",
    "before_calculation": "before damage calculation",
    "instead_of_calculation": "in place of damage calculation",
    "during_calculation": "during damage calculation",
    "before_battle_damage": "just before battle damage",
    "after_calculation": "after damage calculation",
    "flip_effects": "when Flip Effects activate",
    "recoil": "once the battle's damage is dealt",
    "after_chain": "once this chain and what it triggers are over",
    "damage_step_end": "at the end of the Damage Step",
}

Category = Literal[
    "spell_speed_1",
    "fast_effects",
    "counter_traps",
    "negating_monsters",
    "negating_spells_and_traps",
    "atk_def_spells_and_traps",
    "atk_def_monster_effects",
    "before_calculation",
    "during_calculation",
    "before_battle_damage",
]
"""A kind of effect that a state of the chart may allow."""
CATEGORY_WORDS: dict[str, str] = {
    "spell_speed_1": "Spell Speed 1 effects",
    "fast_effects": "fast effects",
    "counter_traps": "Counter Traps",
    "negating_monsters": "monster effects that negate an activation",
    "negating_spells_and_traps": "Spells and Traps that negate an activation",
    "atk_def_spells_and_traps": "Spells and Traps that change ATK or DEF",
    "atk_def_monster_effects": "monster effects that change ATK or DEF",
    "before_calculation": "cards used before damage calculation",
    "during_calculation": "cards used during damage calculation",
    "before_battle_damage": "cards used just before battle damage",
}

Duration = Literal[
    "always",
    "turn",
    "end_phase",
    "next_turn",
    "your_next_turn",
    "their_next_turn",
    "their_turn",
    "battle_phase",
    "damage_step",
    "calculation",
    "chain",
    "its_next_battle",
    "your_next_standby_phase",
]
"""`their_turn` is the present turn if that is the opponent's, which `their_next_turn` never is."""
DURATION_WORDS: dict[str, str] = {
    "always": "",
    "turn": " this turn",
    "end_phase": " until the End Phase",
    "next_turn": " until the end of the next turn",
    "your_next_turn": " until the end of your next turn",
    "their_next_turn": " until the end of your opponent's next turn",
    "their_turn": " until the end of your opponent's turn",
    "battle_phase": " until the end of the Battle Phase",
    "damage_step": " until the end of the Damage Step",
    "calculation": " for this damage calculation",
    "chain": " in this chain",
    "your_next_standby_phase": " until your next Standby Phase",
    "its_next_battle": " until the end of its next Damage Step",
}

Limit = Literal[
    "turn",
    "turn_on_field",
    "turn_by_name",
    "turn_shared",
    "turn_shared_by_name",
    "activation_by_name",
    "battle",
    "chain",
    "face_up",
    "turn_by_card",
    "chain_by_name",
    "duel_by_card",
    "duel_by_name",
    "unlimited",
]
LIMIT_WORDS: dict[str, str] = {
    "turn": "once a turn",
    "turn_on_field": "once a turn, even if it is turned face-down and up again",
    "turn_by_name": "once a turn for all cards of this name",
    "turn_shared": "only one of these effects a turn",
    "turn_shared_by_name": "only one of these effects a turn for all cards of this name",
    "activation_by_name": "one activation a turn for all cards of this name, a negated one aside",
    "battle": "once a battle",
    "chain": "once a chain",
    "face_up": "once while face-up",
    "turn_by_card": "once a turn, even if it leaves and comes back",
    "chain_by_name": "once a chain for all cards of this name",
    "duel_by_card": "once a duel for each copy",
    "duel_by_name": "once a duel",
    "unlimited": "as often as you like",
}
NO_LIMIT = 99
"""Stands for "any number"."""


SIDES: dict[Who, dict[str, tuple[str, ...]]] = {
    "you": {player: (player,) for player in PLAYERS},
    "opponent": {player: (OTHER[player],) for player in PLAYERS},
    "either": {player: (player, OTHER[player]) for player in PLAYERS},
}
"""The players that a word means to each player."""
