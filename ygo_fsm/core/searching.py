"""Finds cards by kind, Type, Attribute and the words of their descriptions."""

import re
from collections.abc import Callable, Sequence

from ygo_fsm.core.ruleset import CardInfo
from ygo_fsm.files.errors import InputError, unknown
from ygo_fsm.files.names import folded


def search(
    cards: Sequence[CardInfo], *, kind: str = "", type: str = "", attribute: str = "", words: str = ""
) -> list[CardInfo]:
    """The cards that fit all that is given. A kind, Type or Attribute that no card has is an error."""
    asked = [("kind", word, _kinds) for word in re.sub(r"(?i)(quick|power)[ _]", r"\1-", kind).split()]
    asked += [each for each in (("Type", type, _types), ("Attribute", attribute, _attributes)) if each[1]]
    found = list(cards)
    for what, word, values_of in asked:
        _refuse_unknown(what, word, cards, values_of)
        found = [card for card in found if folded(word) in map(folded, values_of(card))]
    beginnings = [re.compile(rf"(?<!\w){re.escape(word)}", re.IGNORECASE) for word in words.split()]
    return [card for card in found if all(each.search(" ".join([card.name, *card.text])) for each in beginnings)]


def _refuse_unknown(
    what: str, word: str, cards: Sequence[CardInfo], values_of: Callable[[CardInfo], list[str]]
) -> None:
    known = sorted({value for card in cards for value in values_of(card)})
    if not known:
        raise InputError(f"the cards of this game have no {what}")
    if folded(word) not in map(folded, known):
        raise unknown(what, word, known)


def _kinds(card: CardInfo) -> list[str]:
    if "type_line" in card.facts:
        return _type_line(card).lower().split()
    return [each.replace("_", "-") for each in (card.facts["kind"], *card.facts.get("subkinds", ()))]


def _types(card: CardInfo) -> list[str]:
    return [card.facts["type"]] if card.facts.get("type") else _type_line(card).split()


def _attributes(card: CardInfo) -> list[str]:
    return [card.facts["attribute"]] if card.facts.get("attribute") else []


def _type_line(card: CardInfo) -> str:
    return re.sub(r" [-—] ", " ", card.facts.get("type_line", ""))
