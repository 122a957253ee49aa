"""Yu-Gi-Oh!: the duel, its rules, the callbacks of its charts, and its cards."""

from ygo_fsm.core.former_names import keep_importable

_FORMER_CARD_FILES = (
    *("damage_step_monsters", "flip_monsters", "frogs", "fusions", "gravekeepers", "graveyard_monsters"),
    *("hand_spells", "lightsworn", "staying_spells", "summoned_monsters", "synchros"),
)
_KINDS_OF_WORD = tuple(f".syntax.{name}" for name in ("filters", "values", "steps", "grants"))
keep_importable(
    __name__,
    {
        **{name: f".model.{name}" for name in ("card", "events", "facts", "scope", "spec", "terms")},
        **{name: f".engine.{name}" for name in ("actions", "triggering")},
        **{name: f"ygo_fsm.bots.games.yugioh_{name}" for name in ("fingerprint", "heuristic", "hidden")},
        **{f"cards.{name}": ".cards.idioms" for name in _FORMER_CARD_FILES},
        "cards.blackwings": ".cards.monsters.blackwing",
        "cards.gladiator_beasts": ".cards.monsters.gladiator_beast",
        "duel": (".model.under_way", ".model.duel"),
        "era": (".model.terms", ".model.era"),
        "combat": (".former.names", ".engine.combat"),
        "settling": (".engine.control", ".engine.frames", ".engine.settling"),
        "continuous": (".model.terms", ".engine.grants", ".engine.zones", ".engine.characteristics"),
        "explaining": ".flow.explaining",
        "vocabulary.base": (*_KINDS_OF_WORD, ".former.names"),
        "vocabulary.word": (".syntax.filters", ".model.word", ".former.names"),
        "vocabulary.english": ".english.grammar",
        "vocabulary.narration": ".english.narration",
        "vocabulary.phrases": (".english.filters", ".former.names"),
        "cdb": ".decks.cdb",
        "deck_files": ".decks.files",
        "deck_format": ".decks.format",
        "deck_limits": ".decks.limits",
        "deck_rules": ".decks.rules",
    },
)
