"""The typed words in which cards are declared. `ygo_fsm.games.yugioh.declare` gathers them all."""

from ygo_fsm.core.former_names import keep_together

keep_together(
    __name__,
    {
        "card_steps": ("attaching", "deck_steps", "memories"),
        "control_steps": ("declarations",),
        "effects": ("clauses", "interceptions"),
        "filters": ("particulars",),
        "grants": ("interceptions",),
        "play_steps": ("battle_steps",),
        "materials": ("normal_summons",),
        "summon_steps": ("relocating",),
        "triggers": ("battle_triggers", "chain_triggers"),
    },
)
