"""One seat of any game as a Gymnasium environment, with a bot in each of the others."""

import operator
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ygo_fsm.bots.environment import RENDER_MODES, CardGameEnv
from ygo_fsm.bots.players import Bot, Player
from ygo_fsm.core.decks import Deck
from ygo_fsm.core.game import Game
from ygo_fsm.core.ruleset import RuleSet
from ygo_fsm.files.errors import InputError, unknown

import gymnasium  # isort: skip (`environment` comes first, for it says how to install what is missing)
import numpy as np  # isort: skip

ID = "CardGame-v0"
_ON_ILLEGAL = ("lose", "raise")
_MOST_DEALS = 100

Observation = dict[str, Any]


class SoloEnv(gymnasium.Env[Observation, Any]):
    """The learner plays the first deck. `first` says whether it begins; None draws that by lot for each game.

    A masked action loses the game, or with `illegal="raise"` raises ValueError. `terms` are those of `CardGameEnv`.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 2}  # noqa: RUF012 (Gymnasium's own form)

    def __init__(
        self,
        rules: "str | RuleSet[Any]",
        decks: Sequence[Deck | str | Path],
        opponent: Bot = "heuristic",
        first: bool | None = None,
        illegal: str = "lose",
        render_mode: str | None = None,
        **terms: Any,
    ) -> None:
        if illegal not in _ON_ILLEGAL:
            raise unknown("way to treat an illegal action", illegal, _ON_ILLEGAL)
        Player(opponent)
        self.table = CardGameEnv(rules, decks, render_mode=render_mode, **terms)
        self.opponent, self.first, self.illegal, self.render_mode = opponent, first, illegal, render_mode
        self.player = self.table.possible_agents[0]
        """The learner's seat in the present game."""
        self.observation_space = self.table.observation_space(self.player)
        self.action_space = self.table.action_space(self.player)
        self.state_space = self.table.state_space
        self._bots: dict[str, Player] = {}
        self._is_playing = False

    @property
    def game(self) -> Game:
        return self.table.game

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """`options` may hold an `opponent`, and `decks` or a `scenario`. They stay for later games.

        In a scenario the learner is the player who decides first.
        """
        super().reset(seed=seed)
        options = options or {}
        if "opponent" in options:
            Player(options["opponent"])
            self.opponent = options["opponent"]
        self.table.set_up(options)
        for _ in range(_MOST_DEALS):
            self._deal()
            if not self._is_over():
                self._is_playing = True
                return self.table.observe(self.player), {}
        raise InputError(f"{_MOST_DEALS} games in a row ended before the learner had a choice to make")

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not self._is_playing:
            raise gymnasium.error.ResetNeeded("no game is under way: call `reset`")
        table, info = self.table, dict[str, Any]()
        if self.illegal == "lose" and not table.allows(operator.index(action)):
            table.concede(self.player)
            info["illegal_action"] = True
        else:
            table.step(action)
        self._let_bots_play()
        self._is_playing = not self._is_over()
        ended, cut_off = table.terminations[self.player], table.truncations[self.player]
        return table.observe(self.player), table.rewards[self.player], ended, cut_off, info

    def action_masks(self) -> Any:
        """The legal actions, under the name and in the form that sb3-contrib's MaskablePPO asks for."""
        return np.array(self.table.observe(self.player)["action_mask"], bool)

    def state(self) -> Any:
        return self.table.state()

    def render(self) -> Any:
        return self.table.render()

    def _deal(self) -> None:
        table, players = self.table, self.table.possible_agents
        seed = int(self.np_random.integers(1 << 48))
        seat = 0 if self.first else int(self.np_random.integers(self.first is False, len(players)))
        table.begin(seed, first_deck=-seat)
        self.player = table.agent_selection if table.starts_from_scenario else players[seat]
        self._bots = {each: Player(self.opponent, f"{seed}/{each}") for each in players if each != self.player}
        self._let_bots_play()

    def _is_over(self) -> bool:
        return bool(self.table.terminations[self.player] or self.table.truncations[self.player])

    def _let_bots_play(self) -> None:
        table = self.table
        while not self._is_over() and table.agent_selection != self.player:
            table.play(self._bots[table.agent_selection].choose(table.game))


gymnasium.register(ID, f"{__name__}:SoloEnv")
