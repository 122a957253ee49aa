"""How a card describes itself. Importing this gives every bundled word its `str`."""

from ygo_fsm.games.yugioh.english import card_steps as card_steps
from ygo_fsm.games.yugioh.english import cards as cards
from ygo_fsm.games.yugioh.english import choices as choices
from ygo_fsm.games.yugioh.english import clauses as clauses
from ygo_fsm.games.yugioh.english import conditions as conditions
from ygo_fsm.games.yugioh.english import grants as grants
from ygo_fsm.games.yugioh.english import interceptions as interceptions
from ygo_fsm.games.yugioh.english import players as players
from ygo_fsm.games.yugioh.english import rule_grants as rule_grants
from ygo_fsm.games.yugioh.english import steps as steps
from ygo_fsm.games.yugioh.english import triggers as triggers
