"""The games. None imports another, and each is imported only when one of its charts is loaded."""

from typing import Any

from ygo_fsm.chart.model import Chart
from ygo_fsm.core.names import register_names
from ygo_fsm.core.registry import register_game
from ygo_fsm.core.ruleset import RuleSet
from ygo_fsm.games.nicknames import NICKNAMES, YUGIOH_TODAY


def _yugioh(chart: Chart) -> RuleSet[Any]:
    from ygo_fsm.games.yugioh.ruleset import Yugioh

    return Yugioh(chart)


def _yugioh_names() -> list[str]:
    from ygo_fsm.games.yugioh.model.facts import all_facts

    return list(all_facts())


def _magic(chart: Chart) -> RuleSet[Any]:
    from ygo_fsm.games.magic.ruleset import Magic

    return Magic(chart)


def _roses(chart: Chart) -> RuleSet[Any]:
    from ygo_fsm.games.roses.ruleset import Roses

    return Roses(chart)


register_game("yugioh", _yugioh)
register_game("magic", _magic)
register_game("roses", _roses)
register_names("yugioh", NICKNAMES["yugioh"], _yugioh_names, YUGIOH_TODAY)
register_names("magic", NICKNAMES["magic"])
