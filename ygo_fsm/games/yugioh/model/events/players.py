"""Events of the turn, of Life Points and of chance."""

from ygo_fsm.games.yugioh.model.card import Card, Cause
from ygo_fsm.games.yugioh.model.events.base import DuelEvent


class TurnBegan(DuelEvent):
    topic = "turn"
    player: str
    turn: int

    def tell(self, viewer: str | None = None) -> str:
        return f"Turn {self.turn} is {self.player}'s."


class BattlePhaseBegan(DuelEvent):
    """Left out of the log."""

    topic = "battle phase"
    player: str

    def tell(self, viewer: str | None = None) -> str:
        return f"{self.player}'s Battle Phase begins."


class Drawing(DuelEvent):
    """The turn player is about to draw for the turn. Left out of the log."""

    topic = "drawing"
    player: str

    def tell(self, viewer: str | None = None) -> str:
        return f"{self.player} is about to draw."


class Declared(DuelEvent):
    player: str
    value: int | str

    def tell(self, viewer: str | None = None) -> str:
        return f"{self.player} declares {self.value}."


class CoinTossed(DuelEvent):
    topic = "coin"
    side: str
    called_right_for: Card | None = None
    """The card whose effect it is, if this is the side that its player called."""
    player: str = ""

    def tell(self, viewer: str | None = None) -> str:
        return f"The coin shows {self.side}."


class DieRolled(DuelEvent):
    topic = "die"
    number: int

    def tell(self, viewer: str | None = None) -> str:
        return f"The die shows {self.number}."


class Damaged(DuelEvent):
    topic = "damaged"
    player: str
    amount: int
    life: int
    cause: Cause
    direct: bool = False

    def tell(self, viewer: str | None = None) -> str:
        kind = "battle damage" if self.cause.kind == "battle" else f"damage from {self.cause.card}"
        return f"{self.player} takes {self.amount} {kind} and has {self.life} LP."

    def averted(self, viewer: str | None) -> str:
        return f"{self.player} does not take {self.amount} {'battle ' if self.cause.kind == 'battle' else ''}damage"


class LifeChanged(DuelEvent):
    """A gain, a payment, or a loss that is no damage."""

    topic = "life"
    player: str
    amount: int
    life: int
    is_loss: bool = False

    @property
    def _verb(self) -> str:
        return "gain" if self.amount > 0 else "lose" if self.is_loss else "pay"

    def tell(self, viewer: str | None = None) -> str:
        return f"{self.player} {self._verb}s {abs(self.amount)} LP and has {self.life} LP."

    def averted(self, viewer: str | None) -> str:
        return f"{self.player} does not {self._verb} {abs(self.amount)} LP"
