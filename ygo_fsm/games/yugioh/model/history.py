"""What has been done in this turn."""

from ygo_fsm.core.nodes import changed, record
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.events import DuelEvent, LinkEnded
from ygo_fsm.games.yugioh.model.terms import Method, Phase


@record
class SummonMade:
    player: str
    method: Method
    since: int = 0
    """By the duel's clock, if an effect could ask."""


@record
class AttackMade:
    """By the cards' keys. A direct attack has no target."""

    attacker: int
    target: int | None = None


@record
class Use:
    """One use of an effect that has a limit."""

    player: str
    name: str
    key: int
    since: int
    """With `key`, the card as long as it stays face-up."""
    effect: str
    phase: Phase | None = None
    battle_phase: int = 0
    attack: int = 0
    """How many Battle Phases had begun by then, and how many attacks had been declared."""
    card: int = -1
    """Its id, which it keeps in every zone."""


@record
class SpecialBattle:
    """A Battle Phase that an effect calls for, between two monsters and in the middle of another phase."""

    attacker: int
    target: int
    source: Card
    interrupts: Phase | None = None
    """Set once it has begun."""
    battle_phases: int = 0
    """How many had begun before it."""


@record
class History:
    normal_summons: int = 0
    """The turn player's, Sets included."""
    summons: tuple[SummonMade, ...] = ()
    battle_phases: int = 0
    second_battle_phase: bool = False
    """Whether the turn player has chosen one."""
    attacks_declared: int = 0
    attacks: tuple[AttackMade, ...] = ()
    """Those of this Battle Phase that were spent."""
    next_attack: AttackMade | None = None
    """One that an effect allows if it is the very next. Without a target, any will do."""
    uses: tuple[Use, ...] = ()
    events: tuple[DuelEvent, ...] = ()
    """Only of the kinds that some card in the duel asks about."""

    ended: tuple[Phase, ...] = ()
    """The phases that an effect has cut short."""
    has_acted: bool = False
    """Whether a player has made a move in Main Phase 1."""
    draw_is_due: bool = False
    """Whether the draw for the turn waits for the effects that come before it."""

    special_battle: SpecialBattle | None = None
    resumes: Phase | None = None
    """After that battle, the phase that play is going back to."""
    pendulum_summons: int = 0
    """The turn player's, negated ones included."""
    last_turn: tuple[DuelEvent, ...] = ()
    """The `events` of the turn before, if some card in the duel asks about those."""
    direct_attackers: tuple[int, ...] = ()
    """For each direct attack of this Battle Phase that reached the Damage Step, the key of its monster."""

    fight: AttackMade | None = None
    """A battle that an effect has called for while no attack was under way. It is the next move."""
    links: tuple[LinkEnded, ...] = ()
    """Those of the present chain that are over, if some card in the duel asks about those."""
    battle_line: tuple[Card, ...] = ()
    """The monsters as this Battle Phase began, likewise."""

    but = changed

    def __hash__(self) -> int:
        return self.normal_summons  # only a hashable value may be a field's default


NEW_TURN = History()
