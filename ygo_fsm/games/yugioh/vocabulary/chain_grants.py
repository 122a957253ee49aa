"""Continuous effects on what may be done to a chain link."""

from dataclasses import field

from ygo_fsm.games.yugioh.syntax.filters import ANY, Filter
from ygo_fsm.games.yugioh.syntax.grants import Grant
from ygo_fsm.games.yugioh.vocabulary.chain_triggers import Activation


class NoResponse(Grant):
    """`who` cannot chain cards that fit, or their effects, directly `to` such an activation.

    With none named it is for a cost's `Impose`, and means that very activation.
    """

    topic = "no response"
    to: Activation | None = None
    what: Filter = field(default=ANY, kw_only=True)


class Unnegatable(Grant):
    """Such a link cannot be negated; or, with `effect_too=False`, its activation cannot.

    An effect that tries may still be activated.
    """

    topic = "unnegatable"
    link: Activation
    effect_too: bool = True
