"""Plays a series of games, here or on workers. The result does not depend on where."""

import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Any

from ygo_fsm.bots.matchup import Matchup, Outcome
from ygo_fsm.bots.tally import Tally
from ygo_fsm.files.errors import InputError

if TYPE_CHECKING:
    from ygo_fsm.bots.workers import Workers

INTERRUPTED = "interrupted"
BATCH_SECONDS = 0.2
"""Long enough to pay for handing a batch over, and short enough to lose little at Ctrl-C."""
MAX_BATCH = 200
_RECOUNT_SECONDS = 2.0


class WorkersFailed(Exception):
    pass


def simulate(
    matchup: Matchup,
    games: int | range,
    jobs: int = 1,
    scheduler: Any = None,
    on_game: Callable[[Outcome], object] | None = None,
) -> Tally:
    """Plays games 1 to `games`, or those of a range. `scheduler` is a Dask scheduler's address, or a client.

    At Ctrl-C, or if the workers fail, it gives the games so far and says why in `stopped`.
    """
    tell = (lambda _, outcome: on_game(outcome)) if on_game else None
    return simulate_all([matchup], games, jobs, scheduler, tell)[0]


def simulate_all(
    matchups: Sequence[Matchup],
    games: int | range,
    jobs: int = 1,
    scheduler: Any = None,
    on_game: Callable[[int, Outcome], object] | None = None,
) -> list[Tally]:
    """As `simulate`, for several series on one set of workers. `on_game` is also given the series' place.

    The series advance side by side, so that an early stop leaves each with about as many games.
    """
    numbers = games if isinstance(games, range) else range(1, games + 1)
    tallies, stopped = [Tally.of(matchup) for matchup in matchups], None
    jobs = min(jobs, len(numbers) * len(matchups))

    def count(series: int, outcome: Outcome) -> None:
        tallies[series].add(outcome)
        if on_game:
            on_game(series, outcome)

    try:
        if scheduler is None and jobs <= 1:
            for prepare in (prepare for matchup in matchups for prepare in matchup.preparations):
                prepare()
            for number in numbers:
                for series, matchup in enumerate(matchups):
                    count(series, matchup.play(number))
        else:
            with _hire(jobs, scheduler) as workers:
                for series, outcome in _share_out(matchups, numbers, workers, tallies):
                    count(series, outcome)
    except KeyboardInterrupt:
        stopped = INTERRUPTED
    except WorkersFailed as failure:
        if not any(tally.games for tally in tallies):
            raise InputError(str(failure)) from failure
        stopped = str(failure)
    for tally in tallies:
        tally.stopped = stopped
    return tallies


def _hire(jobs: int, scheduler: Any) -> "AbstractContextManager[Workers]":
    from ygo_fsm.bots.workers import cluster, processes

    return processes(jobs) if scheduler is None else cluster(scheduler)


def _share_out(
    matchups: Sequence[Matchup], numbers: range, workers: "Workers", tallies: Sequence[Tally]
) -> Iterator[tuple[int, Outcome]]:
    """Keeps two batches with each worker, so that neither memory nor a lost worker's debt grows with the series."""
    running: dict[Future[list[Outcome]], int] = {}
    waiting = deque((series, numbers) for series in range(len(matchups)) if numbers)
    hands, counted_at = 1, -_RECOUNT_SECONDS
    try:
        while waiting or running:
            if time.monotonic() - counted_at >= _RECOUNT_SECONDS:
                hands, counted_at = max(workers.capacity(), 1), time.monotonic()
            while waiting and len(running) < 2 * hands:
                series, left = waiting.popleft()
                by_time = int(BATCH_SECONDS * tallies[series].games / (tallies[series].cpu_seconds or 1))
                size = max(1, min(by_time, len(left) * (len(waiting) + 1) // (2 * hands), MAX_BATCH))
                running[workers.executor.submit(matchups[series].play_all, left[:size])] = series
                if left[size:]:
                    waiting.append((series, left[size:]))
            for batch in wait(running, _RECOUNT_SECONDS, FIRST_COMPLETED).done:
                series = running.pop(batch)
                yield from ((series, outcome) for outcome in batch.result())
    except Exception as error:
        raise WorkersFailed(f"the workers failed: {type(error).__name__}: {error}") from error
