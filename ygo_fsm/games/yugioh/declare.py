"""Everything that a card declaration needs, for `from ygo_fsm.games.yugioh.declare import *`.

`docs/vocabulary.md` is generated from the docstrings of these words.
"""

# ruff: noqa: F403
from types import FunctionType
from typing import TYPE_CHECKING

from ygo_fsm.games.yugioh.engine import actions as actions
from ygo_fsm.games.yugioh.engine import characteristics as characteristics
from ygo_fsm.games.yugioh.former import names as _former
from ygo_fsm.games.yugioh.library import card as card
from ygo_fsm.games.yugioh.library import erratum as erratum
from ygo_fsm.games.yugioh.model import events as events
from ygo_fsm.games.yugioh.model.card import Card as Card
from ygo_fsm.games.yugioh.model.card import Cause as Cause
from ygo_fsm.games.yugioh.model.duel import Duel as Duel
from ygo_fsm.games.yugioh.model.events import Summoned as Summoned
from ygo_fsm.games.yugioh.model.facts import Facts as Facts
from ygo_fsm.games.yugioh.model.scope import Scope as Scope
from ygo_fsm.games.yugioh.model.terms import *
from ygo_fsm.games.yugioh.model.word import Word as Word
from ygo_fsm.games.yugioh.syntax.filters import *
from ygo_fsm.games.yugioh.syntax.grants import *
from ygo_fsm.games.yugioh.syntax.steps import *
from ygo_fsm.games.yugioh.syntax.triggers import *
from ygo_fsm.games.yugioh.syntax.values import *
from ygo_fsm.games.yugioh.vocabulary.attaching import *
from ygo_fsm.games.yugioh.vocabulary.battle_steps import *
from ygo_fsm.games.yugioh.vocabulary.battle_triggers import *
from ygo_fsm.games.yugioh.vocabulary.borrowing import *
from ygo_fsm.games.yugioh.vocabulary.card_steps import *
from ygo_fsm.games.yugioh.vocabulary.chain_grants import *
from ygo_fsm.games.yugioh.vocabulary.chain_triggers import *
from ygo_fsm.games.yugioh.vocabulary.choices import *
from ygo_fsm.games.yugioh.vocabulary.clauses import *
from ygo_fsm.games.yugioh.vocabulary.conditions import *
from ygo_fsm.games.yugioh.vocabulary.control_steps import *
from ygo_fsm.games.yugioh.vocabulary.deck_steps import *
from ygo_fsm.games.yugioh.vocabulary.declarations import *
from ygo_fsm.games.yugioh.vocabulary.effects import *
from ygo_fsm.games.yugioh.vocabulary.extra_materials import *
from ygo_fsm.games.yugioh.vocabulary.filters import *
from ygo_fsm.games.yugioh.vocabulary.grants import *
from ygo_fsm.games.yugioh.vocabulary.interceptions import *
from ygo_fsm.games.yugioh.vocabulary.lasting_steps import *
from ygo_fsm.games.yugioh.vocabulary.materials import *
from ygo_fsm.games.yugioh.vocabulary.memories import *
from ygo_fsm.games.yugioh.vocabulary.normal_summons import *
from ygo_fsm.games.yugioh.vocabulary.particulars import *
from ygo_fsm.games.yugioh.vocabulary.pendulums import *
from ygo_fsm.games.yugioh.vocabulary.play_steps import *
from ygo_fsm.games.yugioh.vocabulary.players import *
from ygo_fsm.games.yugioh.vocabulary.relocating import *
from ygo_fsm.games.yugioh.vocabulary.rule_grants import *
from ygo_fsm.games.yugioh.vocabulary.situations import *
from ygo_fsm.games.yugioh.vocabulary.summon_steps import *
from ygo_fsm.games.yugioh.vocabulary.synchro_materials import *
from ygo_fsm.games.yugioh.vocabulary.triggers import *
from ygo_fsm.games.yugioh.vocabulary.values import *
from ygo_fsm.games.yugioh.vocabulary.zone_filters import *

_TERMS = (
    *(
        "YOU",
        "OPPONENT",
        "EITHER",
        "FIELD",
        "NORMAL_SUMMON",
        "SPECIAL_SUMMON",
        "NO_LIMIT",
        "ATTRIBUTES",
        "MONSTER_TYPES",
    ),
    *("FACE_UP", "FACE_DOWN", "ATTACK", "DEFENSE", "card", "erratum", "Facts"),
)
_FOR_WORDS_OF_YOUR_OWN = (
    *("Word", "Card", "Cause", "Duel", "Scope", "Summoned", "actions", "events", "characteristics", "PLAYERS", "OTHER"),
    *("Amount", "Category", "Duration", "Forbidden", "Limit", "Method", "Phase", "Stance", "Timing", "Who", "Zone"),
)


def _is_word(value: object) -> bool:
    if isinstance(value, type):
        return issubclass(value, Word)
    home = str(getattr(value, "__module__", ""))
    return isinstance(value, Word) or (
        isinstance(value, FunctionType) and (".vocabulary." in home or ".syntax." in home)
    )


if not TYPE_CHECKING:  # the type checker follows the imports above, and cannot read a list that is worked out
    __all__ = sorted({*_TERMS, *_FOR_WORDS_OF_YOUR_OWN, *(name for name, value in vars().items() if _is_word(value))})
    _FORMER = sorted(set(_former.__all__) - set(__all__))
    vars().update({name: getattr(_former, name) for name in _FORMER})
    __all__ += _FORMER
