"""Everything that can happen in a duel. The same event is first proposed, then heard by triggers, and logged."""

# ruff: noqa: F403
from ygo_fsm.games.yugioh.model.events.base import *
from ygo_fsm.games.yugioh.model.events.battle import *
from ygo_fsm.games.yugioh.model.events.cards import *
from ygo_fsm.games.yugioh.model.events.effects import *
from ygo_fsm.games.yugioh.model.events.players import *
