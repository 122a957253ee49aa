"""Compares what a scenario expects with what came of it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from ygo_fsm.files.errors import folded
from ygo_fsm.scenario.checked import CheckedScenario

Values = Mapping[str, Any]


def mismatches(scenario: CheckedScenario, outcome: Values) -> Iterator[str]:
    """A sentence, with its file and line, for each expectation but `illegal` that does not hold."""
    if scenario.file.expect is None:
        return
    players = outcome["players"]
    for key, value in scenario.file.expect.model_dump(by_alias=True, exclude_unset=True, exclude={"illegal"}).items():
        checks: list[tuple[tuple[str, ...], Any, Any]] = [((key,), value, outcome.get(key))]
        if key in scenario.dialect.players:
            checks = [((key, part), wanted, players.get(key, {}).get(part)) for part, wanted in (value or {}).items()]
        for path, wanted, found in checks:
            if not _holds(scenario, path[-1], wanted, found):
                shown = f"expected {_words(wanted)}, found {_words(found, _keys(wanted))}"
                yield f"{scenario.where('expect', *path)}: {'.'.join(path)}: {shown}"


def _holds(scenario: CheckedScenario, key: str, wanted: Any, found: Any) -> bool:
    def entry_holds(entry: Values, card: Values) -> bool:
        known = {**scenario.dialect.as_printed(card["card"]), **card} if "card" in card else card
        return all(_holds(scenario, name, value, known.get(name)) for name, value in entry.items())

    if key == "counters":
        return bool(wanted == (found or {}))
    if key == "materials":
        return sorted(map(folded, wanted or ())) == sorted(map(folded, found or ()))
    if wanted is None or found is None:
        return wanted is found
    if key == "at":
        return scenario.is_at(found, wanted)
    if key == "card":
        return scenario.names.same(wanted, found)
    if key == "activations":
        return len(wanted) == len(found) and all(map(entry_holds, wanted, found))
    if isinstance(wanted, Mapping):
        return entry_holds(wanted, found)
    if isinstance(wanted, tuple):
        return _pair_off(wanted, found, entry_holds)
    return bool(wanted == found)


def _pair_off(entries: Sequence[Values], cards: Sequence[Values], fits: Callable[[Values, Values], bool]) -> bool:
    """Whether each entry can have a card of its own. Taking the first fit could rob a stricter entry."""
    holder: dict[int, Values] = {}

    def seat(entry: Values, tried: set[int]) -> bool:
        fitting = [index for index, card in enumerate(cards) if index not in tried and fits(entry, card)]
        tried.update(fitting)
        for index in sorted(fitting, key=holder.__contains__):
            if index not in holder or seat(holder[index], tried):
                holder[index] = entry
                return True
        return False

    return len(entries) == len(cards) and all(seat(entry, set()) for entry in entries)


def _keys(wanted: Any) -> set[str]:
    return {key for entry in wanted for key in entry} if isinstance(wanted, tuple) else set()


def _words(value: Any, keys: set[str] | None = None) -> str:
    """A value in brief. Of a card's properties, only `keys` are shown, if given."""
    if isinstance(value, list | tuple):
        return f"[{', '.join(_words(entry, keys) for entry in value)}]"
    if isinstance(value, Mapping):
        shown = [f"{key}: {part}" for key, part in value.items() if key != "card" and (keys is None or key in keys)]
        return f"{value.get('card', 'a card')} ({', '.join(shown)})" if shown else str(value.get("card"))
    return "null" if value is None else str(value)
