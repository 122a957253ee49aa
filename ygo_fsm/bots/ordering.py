"""PettingZoo's check that calls come in order, without its cost at every step."""

from collections.abc import Iterator
from typing import Any

from pettingzoo.utils import OrderEnforcingWrapper
from pettingzoo.utils.env import AECIterable


class InOrder(OrderEnforcingWrapper):  # type: ignore[misc]
    """The stock wrapper reads eight attributes a step through `__getattr__`. This leaves it only the calls at fault."""

    def step(self, action: Any) -> None:
        if self._has_reset and self.env.agents:
            self._has_updated = True
            self.env.step(action)
        else:
            super().step(action)

    def last(self, observe: bool = True) -> Any:
        return self.env.last(observe) if self._has_reset else super().last(observe)

    def agent_iter(self, max_iter: int = 2**63) -> Any:
        return _Agents(self, max_iter) if self._has_reset else super().agent_iter(max_iter)

    def __str__(self) -> str:
        return str(self.env)


class _Agents(AECIterable):  # type: ignore[misc]
    def __iter__(self) -> Iterator[str]:
        wrapper, table = self.env, self.env.env
        left = self.max_iter
        while left > 0 and table.agents:
            assert wrapper._has_updated, "need to call step() or reset() in a loop over `agent_iter`"
            wrapper._has_updated, left = False, left - 1
            yield table.agent_selection
