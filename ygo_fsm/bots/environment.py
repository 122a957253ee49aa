"""Any game as a PettingZoo AEC environment."""

import operator
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

try:
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv
except ImportError as error:
    raise ImportError('the environment needs PettingZoo: in a clone, run pip install ".[pettingzoo]"') from error

from ygo_fsm.bots.card_ids import names_in_order
from ygo_fsm.bots.full_observation import Extras, Recollection
from ygo_fsm.bots.matchup import MAX_DECISIONS_A_TURN, MAX_TURNS, playable_deck, require_settings
from ygo_fsm.bots.observation import LARGEST, OPTION_COLUMNS, RESERVED, Array, Blank, Encoder
from ygo_fsm.bots.ordering import InOrder
from ygo_fsm.bots.tactics import tactics_of
from ygo_fsm.core.decks import Deck, warn_of_illegal_decks
from ygo_fsm.core.game import Game
from ygo_fsm.core.moves import Move
from ygo_fsm.core.registry import load_rules
from ygo_fsm.core.ruleset import RuleSet
from ygo_fsm.files.errors import InputError, unknown
from ygo_fsm.files.text import printable

ACTIONS = 128
ENCODINGS = ("basic", "full")
RENDER_MODES = ["ansi", "human"]
_ROOM_FOR_TOKENS = 16
_REBUILT = ("rules", "_tactics", "encoder", "state_encoder", "extras", "_mask", "_options")


def env(rules: "str | RuleSet[Any]", decks: Sequence[Deck | str | Path], **terms: Any) -> Any:
    """A `CardGameEnv` in PettingZoo's wrapper that reports calls made out of order."""
    return InOrder(CardGameEnv(rules, decks, **terms))


class CardGameEnv(AECEnv):  # type: ignore[misc]
    """Action n is the decision's option n. If there are too many, the last action turns to the next page of them."""

    def __init__(
        self,
        rules: "str | RuleSet[Any]",
        decks: Sequence[Deck | str | Path],
        max_turns: int = MAX_TURNS,
        actions: int = ACTIONS,
        render_mode: str | None = None,
        *,
        encoding: str = "basic",
        card_names: Sequence[str] | None = None,
        **settings: Any,
    ) -> None:
        """`card_names` are those of an earlier `encoder`, whose ids are then kept."""
        super().__init__()
        self.metadata = {"name": "ygo_fsm_v0", "render_modes": RENDER_MODES, "is_parallelizable": False}
        if render_mode not in (None, *RENDER_MODES):
            raise unknown("render mode", render_mode, RENDER_MODES)
        if encoding not in ENCODINGS:
            raise unknown("encoding", encoding, ENCODINGS)
        if actions < 2:
            raise InputError("`actions` must be at least 2: one for a move, and one to turn the page")
        self.rules = load_rules(rules)
        self.decks = [playable_deck(deck, self.rules) for deck in decks]
        require_settings(self.rules, settings)
        self.max_turns, self.actions, self.render_mode, self.settings = max_turns, actions, render_mode, settings
        self._tactics = tactics_of(self.rules.chart.game)
        self._scenario_start: Game | None = None
        self.game = self._deal(0, self.decks)
        """The game itself, hidden cards and all. An agent's share of it is `game.view(agent)`."""
        warn_of_illegal_decks(self.rules, self.decks)
        self.possible_agents = list(self.game.players)
        self.encoding = encoding
        kept = None if card_names is None else [name for name in card_names if name not in RESERVED]
        is_as_released = encoding == "basic" and kept is None
        self._names = sorted(self.rules.card_names()) if is_as_released else names_in_order(self.rules, kept)
        self._build_encoders()
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {agent: self._observation_space() for agent in self.possible_agents}
        self.state_space = _box(self.state_encoder.size)
        self._seeds = Random()

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """`seed` gives the game of `Game.new` with that seed, and fixes those of later resets that have none.

        `options` may hold new `decks`, or a `scenario` whose position each game starts from. They stay for later games.
        """
        self.set_up(options or {})
        if seed is not None:
            self._seeds = Random(int(seed))
        self.begin(self._seeds.getrandbits(48) if seed is None else int(seed))

    def set_up(self, options: Mapping[str, Any]) -> None:
        """Takes the options of `reset`. Others are passed over, as PettingZoo requires."""
        if "decks" in options and "scenario" in options:
            raise InputError("give `decks` or a `scenario`, not both")
        if "decks" in options:
            decks, seats = options["decks"], len(self.possible_agents)
            if not isinstance(decks, list | tuple) or len(decks) != seats:
                raise InputError(f"`decks` must be a list of {seats} decks, one for each player")
            self.decks, self._scenario_start = [playable_deck(deck, self.rules) for deck in decks], None
            warn_of_illegal_decks(self.rules, self.decks)
        elif "scenario" in options:
            self._scenario_start = self._start_of(options["scenario"])

    @property
    def starts_from_scenario(self) -> bool:
        return self._scenario_start is not None

    def begin(self, seed: int, first_deck: int = 0) -> None:
        """Starts a game. The decks sit in their order, going round from `first_deck`."""
        self.game = self._deal(seed, [*self.decks[first_deck:], *self.decks[:first_deck]])
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[0]
        self._page = self._steps_this_turn = 0
        self._is_cut_off = False
        self._turns_before = self.game.turn - 1 if self._scenario_start else 0
        self._recollection = Recollection(self.agents)
        self._take_stock()

    def step(self, action: Any) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        number = -1 if action is None else operator.index(action)
        decision = self.game._decision
        moves = decision.options if decision else ()
        if 0 <= number < len(moves) <= self.actions:
            self.play(moves[number])
        elif self.allows(number):
            self.play(self.moves()[number])
        else:
            raise ValueError(f"{agent} cannot take the action {action}: choose one that `action_mask` allows")

    def allows(self, action: int) -> bool:
        moves = self.moves()
        return 0 <= action < len(moves) and (moves[action] is not None or action == self.actions - 1)

    def play(self, move: Move | None) -> None:
        """`step`, with any of the decision's moves for an action. None turns the page."""
        game = self.game
        turn = game.position.turn
        if move is None:
            self._page += 1
        else:
            game.play(move)
            self._page = 0
            if self.extras:
                self._recollection.note(move, turn, self.encoder)
        self._steps_this_turn = self._steps_this_turn + 1 if game.position.turn == turn else 0
        self._cumulative_rewards[self.agent_selection] = 0.0
        self._take_stock()
        if self.render_mode == "human":
            self.render()

    def concede(self, agent: str) -> None:
        self.game.concede(agent)
        self._take_stock()

    def moves(self) -> list[Move | None]:
        """The move that each action makes now. None is no move: it turns the page if it is the last action."""
        decision = self.game._decision
        options = decision.options if decision else ()
        if len(options) <= self.actions:
            return list(options)
        page = self._page_of(options)
        return [*page, *[None] * (self.actions - len(page))]

    def observe(self, agent: str) -> dict[str, Any]:
        decision = self.game._decision  # only read, so the copy that `decision` makes would be wasted
        if decision and (decision.player != agent or self._is_cut_off):
            decision = None
        moves = decision.options if decision else ()
        if len(moves) <= self.actions:
            mask = b"\1" * len(moves)
        else:
            moves = self._page_of(moves)
            mask = (b"\1" * len(moves)).ljust(self.actions - 1, b"\0") + b"\1"
        observation, rows = self.encoder.observe(self.game, agent, moves, bool(decision and decision.is_question))
        seen = {
            "observation": observation,
            "action_mask": self._mask.filled(mask),
            "options": self._options.filled(rows),
        }
        if self.extras:
            seen |= self.extras.observe(self.game, agent, decision, observation, self._recollection)
        return seen

    def state(self) -> Array:
        """Every card, those of the decks in their order, as `state_encoder` lays them out from the first seat."""
        return self.state_encoder.encode(self.game.view(), self.possible_agents[0], (), False)[0]

    def render(self) -> str | None:
        """A spectator's text: the whole board, and the open decision."""
        from ygo_fsm.scenario.dialect import dialect_of

        game, lines = self.game, [repr(self.game)]
        for heading, below in dialect_of(self.rules.chart.game).board(game.view()):
            lines += [heading, *(f"  {line}" for line in below)]
        if game.decision:
            lines.append(f"{game.decision.player} decides. {game.decision.prompt}")
            lines += [f"  {number}: {move}" for number, move in enumerate(self.moves()) if move]
        text = printable("\n".join(lines))
        if self.render_mode != "human":
            return text
        print(text)
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def __getstate__(self) -> dict[str, Any]:
        """What the game's rule set gives is left out, and found again in the process that unpickles it."""
        return {key: value for key, value in vars(self).items() if key not in _REBUILT}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        self.rules = self.game.rules
        self._tactics = tactics_of(self.rules.chart.game)
        self._build_encoders()

    def _build_encoders(self) -> None:
        is_full, players = self.encoding == "full", self.possible_agents
        layout = self._tactics.layout.in_full() if is_full else self._tactics.layout
        self.encoder = self._tactics.encoder()(self.rules, layout, players, self._names)
        self.extras = Extras(self.encoder) if is_full else None
        self._mask, self._options = Blank(self.actions, dtype=np.int8), Blank(self.actions, len(OPTION_COLUMNS))
        zones = tuple(dict.fromkeys((*layout.zones, "deck")))
        whole = replace(layout, zones=zones, rows_a_player=layout.rows_a_player + _ROOM_FOR_TOKENS)
        self.state_encoder = Encoder(self.rules, whole, players, self._names)

    def _start_of(self, source: Any) -> Game:
        from ygo_fsm.scenario import Scenario, load_scenario

        if not isinstance(source, Scenario | str | Path | Mapping):
            raise InputError("`scenario` must be a file, an example's name, a mapping or a `Scenario`")
        game = (source if isinstance(source, Scenario) else load_scenario(source)).start()
        if game.rules.name != self.rules.name:
            raise InputError(f"the scenario is for {game.rules.name}, and this environment for {self.rules.name}")
        if list(game.players) != self.possible_agents:
            raise InputError(f"the scenario's players must be {', '.join(self.possible_agents)}")
        if game.over:
            raise InputError("the scenario's game is over before anyone has a choice")
        return game

    def _deal(self, seed: int, decks: Sequence[Deck]) -> Game:
        if self._scenario_start:
            position = self._scenario_start.position.clone()
            position.seed = seed
            return Game(position, history=False)
        options = self._tactics.deal_options(self.settings, Random(f"{seed}/deal"))
        return Game.new(self.rules, decks, seed, history=False, check_decks=False, **options)

    def _observation_space(self) -> spaces.Dict:
        parts: dict[str, spaces.Space[Any]] = {
            "observation": _box(self.encoder.size),
            "action_mask": spaces.Box(0, 1, (self.actions,), np.int8),
            "options": _box(self.actions, len(OPTION_COLUMNS)),
        }
        if self.extras:
            parts |= {key: _box(*shape) for key, shape in self.extras.shapes.items()}
        return spaces.Dict(parts)

    def _page_of(self, options: Sequence[Move]) -> Sequence[Move]:
        size = self.actions - 1
        return options[self._page % -(-len(options) // size) * size :][:size]

    def _take_stock(self) -> None:
        game = self.game
        decision = game._decision
        if decision is None:
            self.terminations = dict.fromkeys(self.agents, True)
            if game.winner in self.agents:
                self.rewards = {agent: 1.0 if agent == game.winner else -1.0 for agent in self.agents}
                self._accumulate_rewards()
        else:
            self.agent_selection = decision.player
            turns = game.position.turn - self._turns_before
            if turns > self.max_turns or self._steps_this_turn >= MAX_DECISIONS_A_TURN:
                self.truncations, self._is_cut_off = dict.fromkeys(self.agents, True), True


def _box(*shape: int) -> spaces.Box:
    return spaces.Box(-LARGEST, LARGEST, shape, np.float32)
