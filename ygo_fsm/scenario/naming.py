"""Puts whole names in the place of the nicknames and parts of names in a scenario."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ygo_fsm.core.names import names_of, whole_name
from ygo_fsm.core.ruleset import RuleSet
from ygo_fsm.files.documents import locate
from ygo_fsm.files.errors import InputError, Origin, folded
from ygo_fsm.scenario.dialect import dialect_of
from ygo_fsm.scenario.schema import ZONES

_MENTIONS = ("target", "choose", "blockers", "equipped_to", "attached_to", "chance", "activations")
_Slot = tuple[Any, str | int]


def with_whole_names(data: dict[str, Any], rules: RuleSet[Any], origin: Origin, in_play: Sequence[str] = ()) -> None:
    """A word that means no card is left as it is, for the usual error or because it is some other kind of answer."""
    dialect, names = dialect_of(rules.chart.game), names_of(rules)
    placed = list(_slots(data.get("players"), ("card", *ZONES, "materials")))
    own = {folded(str(holder[key])) for holder, key in _slots(data.get("players"), ("id",))}
    own |= {folded(holder[key]) for holder, key in placed if isinstance(holder, Mapping) and "monster" in holder}

    def mend(holder: Any, key: str | int, at_hand: Sequence[str] | None) -> None:
        player, slash, name = holder[key].partition("/")
        prefix, word = (f"{player}/", name) if slash and player in dialect.players else ("", holder[key])
        is_plain = names.playable_named(word) and not names.is_lookalike(word)
        if folded(word) in own or is_plain or (at_hand is not None and dialect.is_answer(word)):
            return
        meanings = names.meanings(word, at_hand or ())
        if meanings and (at_hand is None or meanings[0] in at_hand or names.is_nickname(folded(word))):
            try:
                holder[key] = prefix + whole_name(word, rules, at_hand or ())
            except InputError as error:
                raise error.at(locate(holder, [key], origin)) from None

    for holder, key in placed:
        mend(holder, key, None)
    at_hand = [*in_play, *(names.playable_named(holder[key]) or holder[key] for holder, key in placed)]
    own |= {folded(name) for name in in_play}
    rest = {key: value for key, value in data.items() if key != "players"}
    mentions = [
        *_slots(data.get("players"), _MENTIONS),
        *_slots(rest, ("card", *ZONES, *_MENTIONS, *dialect.line_model.verbs)),
    ]
    for holder, key in mentions:
        mend(data if holder is rest else holder, key, at_hand)


def _slots(data: Any, keys: Sequence[str], is_wanted: bool = False) -> Iterator[_Slot]:
    """Where there is a text under one of some keys, or in a list under one."""
    entries = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    for key, value in entries:
        wanted = key in keys if isinstance(data, dict) else is_wanted
        if not isinstance(value, str):
            yield from _slots(value, keys, wanted)
        elif wanted:
            yield data, key
